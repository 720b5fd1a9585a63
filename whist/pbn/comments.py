"""Finding the end of a comment in braces: the next "}", as in the standard, unless that was plainly not meant."""

import re

# Comments do not nest, but a "}" that would be left over shows that this one was meant to.
_BALANCED = re.compile(r"\{ [^{}]*+ (?: \{ [^{}]*+ \} [^{}\[;%]*+ )*+ \}", re.VERBOSE)
_REST_OF_LINE = re.compile(r"\{[^{\n]*+")
_PART_OF_A_RECORD = re.compile(r"\n *+(?:\n *+(?:%.*+\n)*+\[|\[ *+(?:deal|play)\b)", re.IGNORECASE)
_WORD = re.compile(r"\b(?!pass)[a-z]{3}", re.IGNORECASE)


class Comments:
    """A finder of the ends of one text's comments, which must be asked in order. Its time is linear in the text."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._unclosed_before = 0

    def end(self, start: int) -> int:
        """The place after the comment that opens at `start`. One that is never closed ends with its line."""
        text = self._text
        if start >= self._unclosed_before:
            if balanced := _BALANCED.match(text, start):
                return balanced.end()
            close = text.find("}", start)
            last_open = text.rfind("{", start, close) if close > 0 else len(text)
            if close > 0 and not _left_open(text[start:last_open]):
                return close + 1
            self._unclosed_before = last_open
        rest = _REST_OF_LINE.match(text, start)
        return rest.end() if rest else start + 1


def _left_open(hidden: str) -> bool:
    """Whether a comment would swallow records, on its way to a "{" that opens a comment of theirs."""
    last_line = hidden.rstrip().rpartition("\n")[2]
    in_prose = _WORD.search(last_line) and not last_line.endswith("]") and not last_line.startswith("%")
    return not in_prose and bool(_PART_OF_A_RECORD.search(hidden))

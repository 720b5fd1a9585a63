"""Plain text: from the bytes of a file that somebody brings, and for a terminal."""

import re
from math import inf

# Given every encoding that it knows, charset-normalizer takes French for Central European.
_NARROW = ["utf_8", "cp1252", "cp1251", "cp1253"]  # Windows' Western European, Cyrillic and Greek
_ENCODINGS = [*_NARROW, "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_INVISIBLE = dict.fromkeys(map(ord, "\0\x1a\u200b\u200e\u200f\u2060\ufeff"), "")
_SPACES = dict.fromkeys(map(ord, "\t\v\f\xa0\u2007\u2009\u202f\u3000"), " ")
_LINE_ENDS = dict.fromkeys(map(ord, "\r\x85\u2028\u2029"), "\n")
_PLAIN = _INVISIBLE | _SPACES | _LINE_ENDS
_COLOURS = re.compile(r"\x1b\[[0-9;]*+m")  # from text that was captured off a terminal
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def decode(data: bytes) -> str | None:
    """The text of a file that a person typed or saved, with plain spaces and line ends. None if it is not text."""
    from charset_normalizer import from_bytes  # only a command that reads such a file pays for the import

    may_be_wide = b"\0" in data  # UTF-16 and UTF-32 have zeros in every ASCII character, and cannot be cut into lines
    sample = data if may_be_wide else _sample(data)
    fitting = from_bytes(sample, cp_isolation=_ENCODINGS if may_be_wide else _NARROW, threshold=inf)
    ranked = sorted(sorted(fitting, key=lambda each: _ENCODINGS.index(each.encoding)))  # a tie goes to the commoner
    # The library ranks by how ordinary the text looks, and would misread a name such as 李 in a file of the game's own.
    match = max(ranked, key=lambda each: each.encoding == "utf_8" and "\0" not in str(each), default=None)
    if match is None:
        return None
    text = _COLOURS.sub("", data.decode(match.encoding, "replace"))
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").translate(_PLAIN)


def _sample(data: bytes) -> bytes:
    """The lines that are not ASCII, repeated. The library scores by proportions, in which one name would be lost."""
    lines = b"".join(line + b"\n" for line in data.splitlines() if not line.isascii())
    return lines * 16 if len(lines) < 10_000 else lines


def printable(text: str) -> str:
    """`text` on one line, with nothing in it that a terminal would obey."""
    return _CONTROLS.sub(" ", text)

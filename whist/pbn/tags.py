"""The syntax of PBN: text becomes boards, each a set of tags. Nothing here refuses anything."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from whist.pbn.notation import is_card

# Every repeat is possessive, and a failed scan stops where the next could start, so the time is linear.
_TOKEN = re.compile(
    r"""
      (?P<gap>    \n (?:[ ]*+\n)++ )
    | ^[ ]*+% .*+
    | ; .*+
    | \{ [^{}]*+ \}
    | \{ [^{\n]*+                # a comment that is never closed ends with its line
    | \[ \s*+ (?P<name> [A-Za-z]\w*+ )
      (?: \s*+ " (?P<string> (?:[^"\\\n]++|\\.)*+ ) " \s*+ \]
        | [ ]*+ " (?P<wrapped> [NESWnesw]: [^"\[\]]*+ ) " \]   # a deal that a mail program broke over lines
        | (?P<loose> [^\[\]\n]*+ ) \]?   # curly, single, missing or unescaped quotes; no bracket
      )
    | (?P<words>  [^\s;{\[] [^\n;{\[]*+ )
    """,
    re.MULTILINE | re.VERBOSE,
)
_ESCAPE = re.compile(r'\\(["\\])')
_QUOTES = "\"'“”„‟«»\u2018’"
_CLOSE_SET = re.compile(r"[^\n ] *+\n *+[^\n ]|\] *+\[")
_READ = {"north", "east", "south", "west", "dealer", "deal", "turnup", "declarer", "contract", "play"}
_LONGEST_VALUE = 1000  # the standard allows 255, and "#" must not be able to multiply a vast one
_SEQUELS = {"turnup", "auction", "play"}


class Line(NamedTuple):
    number: int
    text: str


@dataclass(slots=True)
class Tag:
    line: int
    name: str  # in lower case
    value: str
    section: list[Line] = field(default_factory=list)  # what follows it, up to the next tag


@dataclass(frozen=True, slots=True)
class Board:
    line: int
    tags: dict[str, Tag]

    def value(self, name: str) -> str:
        """The tag's value, or "" if it is absent or unknown."""
        value = self.tags[name].value.strip() if name in self.tags else ""
        return "" if value in ("?", "-") else value


def boards(text: str) -> Iterator[Board]:
    """Each record of `text`. Of a repeated tag the first counts, and "#" repeats an earlier record's value."""
    latest: dict[str, str] = {}
    standing: dict[str, str] = {}  # "##value" holds for the later records too
    for paragraph in _rejoined(_paragraphs(text)):
        for record in _parted(paragraph):
            tags = {tag.name: tag for tag in reversed(record)}
            for name, tag in tags.items():
                if tag.value in ("#", "##"):
                    tag.value = latest.get(name, "")
                elif tag.value.startswith("##") and name in _READ:
                    tag.value = standing[name] = tag.value[2:]
                latest[name] = tag.value
            line = record[0].line
            yield Board(line, {name: Tag(line, name, value) for name, value in standing.items()} | tags)


def starts_with_cards(text: str, count: int) -> bool:
    words = text.split(maxsplit=count)[:count]
    return len(words) == count and all(map(is_card, words))


def _paragraphs(text: str) -> Iterator[list[Tag]]:
    """The tags between blank lines. Titles, signatures and other prose between records are passed over."""
    double_spaced = not _CLOSE_SET.search(text)
    tags: list[Tag] = []
    line, counted, ended = 1, 0, False
    for token in _TOKEN.finditer(text):
        line += text.count("\n", counted, token.start())
        counted = token.start()
        if token["gap"]:
            ended = ended or not double_spaced or token["gap"].count("\n") > 2
        elif tag := token["name"] and _tag(line, token):
            if ended and tags:
                yield tags
                tags = []
            tags.append(tag)
            ended = False
        elif token["words"] and tags and (not ended or _goes_on(token["words"])):
            tags[-1].section.append(Line(line, token["words"]))
    if tags:
        yield tags


def _goes_on(text: str) -> bool:
    """Whether this is more of the play after a stray blank line, and not prose."""
    words = [word.strip("!?,-") for word in text.split(maxsplit=4)[:4]]
    return 2 * sum(not word or is_card(word) for word in words) > len(words)


def _tag(line: int, token: re.Match[str]) -> Tag | None:
    name, value = token["name"].lower(), token["wrapped"] or token["string"]
    if value is None:
        value = token["loose"].strip().lstrip("=: ")
        if value[:1] and value[0] in _QUOTES:
            value = value[1:-1] if value[-1] in _QUOTES else value[1:]
        elif name not in _READ:
            return None  # prose in brackets
    return Tag(line, name, _ESCAPE.sub(r"\1", value[:_LONGEST_VALUE]))


def _rejoined(paragraphs: Iterator[list[Tag]]) -> Iterator[list[Tag]]:
    """Mend a record that has a blank line before its turn-up, auction or play."""
    record: list[Tag] = []
    names: set[str] = set()
    for paragraph in paragraphs:
        more = {tag.name for tag in paragraph}
        if not ("deal" in names and "deal" not in more and paragraph[0].name in _SEQUELS - names):
            if record:
                yield record
            record, names = [], set()
        record += paragraph
        names |= more
    if record:
        yield record


def _parted(paragraph: list[Tag]) -> Iterator[list[Tag]]:
    """Part records that have no blank line between them: a second deal's record began at the first repeated tag."""
    start, repeat = 0, None
    seen: set[str] = set()
    for place, tag in enumerate(paragraph):
        if "deal" in seen and tag.name in seen and tag.name != "note":
            before = paragraph[place - 1]
            if (tag.name, tag.value) == (before.name, before.value):
                continue  # merely a line typed twice
            repeat = repeat or place
            if tag.name == "deal":
                yield paragraph[start:repeat]
                start, repeat = repeat, None
                seen = {tag.name for tag in paragraph[start:place]}
        seen.add(tag.name)
    yield paragraph[start:]

"""The syntax of PBN: text becomes paragraphs of tags. Nothing here refuses anything."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from whist.pbn.comments import Comments
from whist.pbn.notation import is_card

# Every repeat is possessive, and a failed scan stops where the next could start, so the time is linear.
_TOKEN = re.compile(
    r"""
      (?P<gap>    \n (?:[ ]*+\n)++ )
    | ^[ ]*+% .*+
    | ; .*+
    | (?P<comment> \{ )
    | \[ \s*+ (?P<name> (?i:turn[-_ ]up) | [A-Za-z]\w*+ )
      (?: \s*+ " (?P<string> (?:[^"\\\n]++|\\.)*+ ) " \s*+ \]
        | [ ]*+ " (?P<wrapped> [NESWnesw]: [^"\[\]]*+ ) " \]   # a deal that a mail program broke over lines
        | (?P<loose> [^\[\]\n]*+ ) \]?   # curly, single, missing or unescaped quotes; no bracket
      )
    | (?P<words>  [^\s;{\[] [^\n;{\[]*+ )
    """,
    re.MULTILINE | re.VERBOSE,
)
_ESCAPE = re.compile(r'\\(["\\])')
_TURN_UP = re.compile("turn[-_ ]up")
_QUOTES = "\"'“”„‟«»\u2018’"
_CLOSE_SET = re.compile(r"[^\n ] *+\n *+[^\n ]|\] *+\[")
STAKES = ("whisttarget", "whisthonours", "whistlength", "whisttrumps", "whistscore")
_PLAYERS = ("north", "east", "south", "west", "whistplayers")
READ = {"dealer", "deal", "turnup", "declarer", "contract", "play", "board", *_PLAYERS, *STAKES}
_LONGEST_VALUE = 1000  # the standard allows 255, and "#" must not be able to multiply a vast one


class NumberedLine(NamedTuple):
    """A line of text, with its number in the file."""

    number: int
    text: str


@dataclass(slots=True)
class Tag:
    """One tag of a record, such as [Dealer "N"], with the line that it is on."""

    line: int
    name: str  # in lower case
    value: str
    section: list[NumberedLine] = field(default_factory=list)  # what follows it, up to the next tag


def starts_with_cards(text: str, count: int) -> bool:
    """Whether the first `count` words of `text` are all cards."""
    words = text.split(maxsplit=count)[:count]
    return len(words) == count and all(map(is_card, words))


def paragraphs(text: str) -> Iterator[list[Tag]]:
    """The tags between blank lines. Titles, signatures and other prose between records are passed over."""
    double_spaced = not _CLOSE_SET.search(text)
    tags: list[Tag] = []
    line = 1
    counted = 0
    ended = False
    for token in _tokens(text):
        line += text.count("\n", counted, token.start())
        counted = token.start()
        tag = _tag(line, token) if token["name"] else None
        if token["gap"]:
            ended = ended or not double_spaced or token["gap"].count("\n") > 2
        elif tag:
            if ended and tags:
                yield tags
                tags = []
            tags.append(tag)
            ended = False
        elif token["words"] and tags and (not ended or _continues_the_play(token["words"])):
            tags[-1].section.append(NumberedLine(line, token["words"]))
    if tags:
        yield tags


def _tokens(text: str) -> Iterator[re.Match[str]]:
    comments = Comments(text)
    place = 0
    while token := _TOKEN.search(text, place):
        place = comments.end(token.start()) if token["comment"] else token.end()
        yield token


def _continues_the_play(text: str) -> bool:
    """Whether this is more of the play after a stray blank line, and not prose."""
    words = [word.strip("!?,-") for word in text.split(maxsplit=4)[:4]]
    return 2 * sum(not word or is_card(word) for word in words) > len(words)


def _tag(line: int, token: re.Match[str]) -> Tag | None:
    name = _TURN_UP.sub("turnup", token["name"].lower())
    value = token["wrapped"] or token["string"]
    if value is None:
        value = token["loose"].strip().lstrip("=: ")
        if value[:1] and value[0] in _QUOTES:
            value = value[1:-1] if value[-1] in _QUOTES else value[1:]
        elif name not in READ or (name == "board" and not value.isdigit()):
            return None  # prose in brackets
    return Tag(line, name, _ESCAPE.sub(r"\1", value[:_LONGEST_VALUE]))

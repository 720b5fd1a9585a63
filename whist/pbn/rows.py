"""The words of a Play section: a row of four for each trick, and whose each of them is."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from whist.engine import PACK, Card, Seat
from whist.pbn.notation import card_in, plain
from whist.pbn.tags import NumberedLine

_ASIDES = re.compile(
    r"""
      =\d{1,3}= | \$\d{1,3} | \^R | [!?,>|]       # notes, glyphs and the mark of a revoke
    | ^ (?:trick[ ]*+)? \d\d? [.:) ]              # the number of a trick
    | \b [NESW]: | ^ (?:[NESW][ ]++){3} [NESW][ ]*+ $    # a seat before a card, or seats above the columns
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SUIT = "[SHDC♠♥♦♣♤♡♢♧][\ufe0e\ufe0f]?"
_RANK = "(?:10|[2-9TJQKA])"
_CARD = f"(?:{_SUIT} ?{_RANK}|{_RANK}{_SUIT})"
_WORD = re.compile(rf"({_CARD})(?:[-/.]?(?={_CARD})|\.?(?![^\s*]))|(\*|(?:\^L *+)?[^\s*]+)", re.IGNORECASE)


class Word(NamedTuple):
    """One word of a Play section, with the card that it names, if any."""

    line: int
    text: str
    card: Card | None

    @property
    def blank(self) -> bool:
        """A "-" is a card unknown or not yet played, and a "+" the next to be played."""
        return not self.card and not plain(self.text).strip("-+")


class PlayRow(NamedTuple):
    """The words of one trick, in the order written."""

    words: list[Word]
    short: int  # its own words, if it had to take the rest from the start of the next trick's line; else 0

    def in_columns(self, first: Seat, holders: Mapping[Card | None, Seat]) -> bool:
        """Whether each card is in its holder's column, when the columns run clockwise from `first`."""
        return self._held(first, holders) == sum(not word.blank for word in self.words)

    def seated(self, first: Seat, leader: Seat, holders: Mapping[Card | None, Seat]) -> dict[Seat, Word]:
        """Each seat's word. A card has one holder, so the order matters only to a row with a blank or a fault."""
        by_holder = {holders[word.card]: word for word in self.words if word.card}
        if len(by_holder) == 4:
            return by_holder
        # A lone card fits some rotation even if it is the wrong one, so it must be in its column or lead.
        starts = [first, leader, *Seat] if len(by_holder) > 1 else [first, leader]
        start = max(starts, key=lambda seat: self._held(seat, holders))
        return {start.after(column): word for column, word in enumerate(self.words)}

    def _held(self, start: Seat, holders: Mapping[Card | None, Seat]) -> int:
        return sum(holders.get(word.card) == start.after(column) for column, word in enumerate(self.words))


def read_rows(section: list[NumberedLine]) -> tuple[list[PlayRow], Word | None]:
    """The rows of the tricks that were begun, and the first card beyond the thirteenth, if there is one."""
    rest = _words(section)
    words = list(islice(rest, len(PACK)))
    on_line = Counter(word.line for word in words)
    last_card = max((place for place, word in enumerate(words) if word.card), default=0)
    rows = []
    for start in range(0, len(words), 4):
        row = words[start : start + 4]
        own = on_line[row[0].line]
        next_line = on_line[row[-1].line]
        spills = own < len(row) and row[own - 1].line == row[0].line and next_line > len(row) - own
        rows.append(PlayRow(row, own if spills else 0))
        if start + 4 > last_card and any(word.blank for word in row):
            break
    return rows, next((word for word in rest if word.card), None)


def _words(section: list[NumberedLine]) -> Iterator[Word]:
    for number, text in section:
        for found in _WORD.finditer(_ASIDES.sub(" ", text)):
            word = found[1] or found[2]
            if word == "*":
                return
            yield Word(number, word, card_in(word))

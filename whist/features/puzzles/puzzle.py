"""A puzzle: the end of a hand, and the tricks that North and South are to take from it."""

from __future__ import annotations

import json
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from zlib import crc32

from whist.engine import Card, Deal, Hand, Seat, Side, Suit
from whist.features.puzzles.solver import Ending

US = Side.NORTH_SOUTH


class Theme(StrEnum):
    """The idea that a puzzle turns on. They are in the order in which to learn them."""

    DRAWING_TRUMPS = auto()
    RUFFING = auto()
    FINESSE = auto()
    LONG_SUIT = auto()
    DISCARDS = auto()
    CROSS_RUFF = auto()
    ENTRIES = auto()
    UNBLOCKING = auto()
    DUCKING = auto()
    TRUMP_COUP = auto()
    THROW_IN = auto()
    SQUEEZE = auto()


class Grade(StrEnum):
    """How hard a puzzle is."""

    EASY = auto()
    MIDDLING = auto()
    HARD = auto()

    @classmethod
    def of(cls, tries: float) -> Grade:
        if tries < 16:
            return cls.EASY
        return cls.MIDDLING if tries < 100 else cls.HARD


@dataclass(frozen=True)
class Puzzle:
    """The end of a hand with all the cards open, and how many tricks North and South are to take."""

    theme: Theme
    goal: int  # of the tricks that are left; no more can be taken against the best defence
    tries: float  # how many a fallible player needs, on average: see tools/puzzles/__main__.py
    obvious: Card  # what the book plays, which fails
    deal: Deal
    opening: tuple[Card, ...]  # the cards already played. South is next

    @cached_property
    def ending(self) -> Ending:
        return Ending.of(Hand.start(self.deal, self.opening))

    @property
    def left(self) -> int:
        """The tricks still to be played."""
        return 13 - len(self.opening) // 4

    @property
    def grade(self) -> Grade:
        return Grade.of(self.tries)

    @cached_property
    def key(self) -> str:
        return key_for(write_cards(self.deal.hands[Seat.SOUTH]), write_cards(self.opening))

    @classmethod
    def read(cls, line: str) -> Puzzle:
        plain = json.loads(line)
        trump = Suit(plain["trump"]) if plain["trump"] else None
        deal = Deal(tuple(map(read_cards, plain["hands"])), Seat.parse(plain["dealer"]), trump, None)
        obvious = Card.parse(plain["obvious"])
        opening = read_cards(plain["opening"])
        return cls(Theme(plain["theme"]), plain["goal"], plain["tries"], obvious, deal, opening)

    def write(self) -> str:
        deal = {
            "trump": self.deal.trump,
            "dealer": self.deal.dealer.letter,
            "hands": list(map(write_cards, self.deal.hands)),
        }
        task = {"theme": self.theme, "goal": self.goal, "tries": self.tries, "obvious": str(self.obvious)}
        return json.dumps({**task, **deal, "opening": write_cards(self.opening)})


def key_for(south: str, opening: str) -> str:
    """A puzzle's name in the records. It goes by the cards, so a new collection cannot inherit another's ticks."""
    cards = f"{south} {opening}".strip()
    return f"{crc32(cards.encode()):08x}"


def read_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split()))


def write_cards(cards: tuple[Card, ...]) -> str:
    return " ".join(map(str, cards))

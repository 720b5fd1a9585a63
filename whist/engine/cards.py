"""Suits, cards and the pack of 52. A card is written suit then rank: SA, HT, C2."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

TEN, KNAVE, QUEEN, KING, ACE = range(10, 15)
NO_TRUMPS = "N"  # written in place of a suit's letter, where `trump` is None
RANK_LETTERS = "23456789TJQKA"
_RANK_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "knave", "queen", "king", "ace")


class Suit(StrEnum):
    """One of the four suits. Its value is its letter."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def plural(self) -> str:
        return self.name.lower()

    @property
    def singular(self) -> str:
        return self.plural[:-1]


class Card(NamedTuple):
    """A playing card. Ranks run from 2 to 14, the ace."""

    suit: Suit
    rank: int

    @classmethod
    def parse(cls, text: str) -> Card:
        """The card written as `text`, or a ValueError that quotes it."""
        if not isinstance(text, str) or text not in _BY_TEXT:
            raise ValueError(f"{text!r} is not a card: write the suit and then the rank, as in SA or HT")
        return _BY_TEXT[text]

    @property
    def rank_word(self) -> str:
        return _RANK_WORDS[self.rank - 2]

    @property
    def name(self) -> str:
        return f"{self.rank_word} of {self.suit.plural}"

    def __str__(self) -> str:
        return self.suit + RANK_LETTERS[self.rank - 2]

    def __repr__(self) -> str:
        return str(self)


PACK = tuple(Card(suit, rank) for suit in Suit for rank in range(2, ACE + 1))
_BY_TEXT = {str(card): card for card in PACK}

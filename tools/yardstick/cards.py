"""Cards as two letters, suit then rank ("SA", "HT", "C2"), and the rules of a trick."""

from collections.abc import Sequence

SUITS = "SHDC"
RANKS = "23456789TJQKA"
PACK = tuple(suit + rank for suit in SUITS for rank in RANKS)


def rank(card: str) -> int:
    return RANKS.index(card[1])


def power(card: str, trump: str) -> tuple[bool, int]:
    """A key that sorts cards by rank, with trumps above the rest."""
    return card[0] == trump, rank(card)


def legal(hand: Sequence[str], trick: Sequence[str]) -> list[str]:
    return [card for card in hand if trick and card[0] == trick[0][0]] or list(hand)


def best(trick: Sequence[str], trump: str) -> int:
    """The index of the card that is winning `trick`."""
    led = trick[0][0]
    return max(range(len(trick)), key=lambda i: (trick[i][0] == trump, trick[i][0] == led, rank(trick[i])))

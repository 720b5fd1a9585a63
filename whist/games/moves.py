"""The moves of every kind of whist, and how each is written in a save or a message."""

from dataclasses import dataclass

from whist.engine import Card, Suit

MOST_TRICKS = 13


@dataclass(frozen=True)
class Bid:
    """A promise to take exactly so many tricks."""

    tricks: int

    def __str__(self) -> str:
        return f"bid {self.tricks}"


@dataclass(frozen=True)
class NameTrumps:
    """The choice of a suit as trumps."""

    suit: Suit

    def __str__(self) -> str:
        return f"trumps {self.suit}"


@dataclass(frozen=True)
class Knock:
    """Letting a trick go by, on a dog's life, to keep the one card for a later trick."""

    def __str__(self) -> str:
        return "knock"


Move = Card | Bid | NameTrumps | Knock

_NOT_CARDS: tuple[Move, ...] = (*map(Bid, range(MOST_TRICKS + 1)), *map(NameTrumps, Suit), Knock())
_BY_TEXT = {str(move): move for move in _NOT_CARDS}


def parse_move(text: str) -> Move:
    """The move that `str` writes as `text`: "SA", "bid 2", "trumps H" or "knock". Raises ValueError."""
    return _BY_TEXT.get(text) or Card.parse(text)

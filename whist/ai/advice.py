"""What a computer player is asked for, and what it answers."""

from enum import StrEnum
from typing import NamedTuple

from whist.engine import Card


class Level(StrEnum):
    NOVICE = "novice"
    BOOK = "book"
    EXPERT = "expert"


class Value(NamedTuple):
    """The tricks that the side can expect from the whole hand after `card`.

    `error` is the 95% margin of the gap between this card and the one advised. For the advised card
    itself it is the margin of `tricks`.
    """

    card: Card
    tricks: float
    error: float


class Advice(NamedTuple):
    """A card and one line that is true of the position. The expert adds the cards it weighed, its choice first."""

    card: Card
    reason: str
    values: tuple[Value, ...] = ()

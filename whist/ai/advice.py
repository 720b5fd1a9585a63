"""The levels of computer player, and the types in which they answer."""

from enum import StrEnum
from typing import NamedTuple

from whist.engine import Card
from whist.words.characters import Habitually
from whist.words.reasons import Reason
from whist.words.why import Why


class Level(StrEnum):
    """The strength of a computer player."""

    NOVICE = "novice"
    BOOK = "book"
    EXPERT = "expert"


class Skill(StrEnum):
    """A way of choosing cards that characters build on: a level, or the expert's instinct without its search."""

    NOVICE = "novice"
    BOOK = "book"
    INSTINCT = "instinct"
    EXPERT = "expert"

    @property
    def uses_networks(self) -> bool:
        return self in (Skill.INSTINCT, Skill.EXPERT)


class Value(NamedTuple):
    """The expert's estimate of a card: the tricks that the side can expect from the whole hand after it.

    `error` is the 95% margin of the gap between this card and the one advised. For the advised card
    itself it is the margin of `tricks`.
    """

    card: Card
    tricks: float
    error: float


class Advice(NamedTuple):
    """A recommended card, with its reason as text. The expert adds the cards that it weighed, its choice first."""

    card: Card
    reason: str
    values: tuple[Value, ...] = ()


class Decision(NamedTuple):
    """A chosen card, with its reason as data that can be put into any language. `advice` is its public form."""

    card: Card
    reason: Reason
    values: tuple[Value, ...] = ()
    edge: float | None = None  # in a second opinion, its lead in chances of the game: an ordinary trick is 1
    is_stand_in: bool = False  # the book's, because the player who was asked is unavailable

    @property
    def as_good(self) -> bool:
        """Whether the card played was as good for the game, whatever it did to the average."""
        return self.edge is not None and self.edge <= 0

    @property
    def advice(self) -> Advice:
        return Advice(self.card, self.reason.say(), () if self.as_good else self.values)


def because(why: Why | Habitually, card: Card, *others: Card) -> Decision:
    """A decision to play `card`, with a reason of one sentence that may name `others`."""
    return Decision(card, Reason(why, card, others))

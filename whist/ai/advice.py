"""What a computer player is asked for, and what it answers."""

from enum import StrEnum
from typing import NamedTuple

from whist.engine import Card
from whist.words.characters import Habitually
from whist.words.reasons import Reason
from whist.words.why import Why


class Level(StrEnum):
    NOVICE = "novice"
    BOOK = "book"
    EXPERT = "expert"


class Skill(StrEnum):
    """The shared players: the three levels, and the expert's instinct without its search."""

    NOVICE = "novice"
    BOOK = "book"
    INSTINCT = "instinct"
    EXPERT = "expert"

    @property
    def uses_networks(self) -> bool:
        return self in (Skill.INSTINCT, Skill.EXPERT)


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


class Decision(NamedTuple):
    """Advice as the game holds it: the reason is a kind and its facts, and not yet in any language."""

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
    return Decision(card, Reason(why, card, others))

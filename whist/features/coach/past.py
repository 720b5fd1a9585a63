"""Finished hands and their judged cards, as the records give them back."""

from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from whist.ai.situations import AVERAGE_STRENGTH, Situation
from whist.engine import Card, Hand, Rules, Seat, SeatView
from whist.engine.seats import Pair
from whist.model.player import Player
from whist.model.save import SavedHand
from whist.model.stakes import Stakes
from whist.table.for_tricks import engine_rules


class PastHand(NamedTuple):
    """A finished hand from the records, with its cards, as one person played it."""

    id: int  # of its result
    date: str
    seat: Seat
    stakes: Stakes
    players: tuple[Player, ...]
    saved: SavedHand
    not_theirs: frozenset[int] = frozenset()  # the places of the cards that somebody else played from their seat

    def own(self, play: int) -> bool:
        """Whether that card of their seat was played by them."""
        return play not in self.not_theirs

    @property
    def rules(self) -> Rules:
        """For the engine and the expert. Show the player the `stakes`."""
        return engine_rules(self.stakes)

    @property
    def score(self) -> Pair:
        """Before it was played."""
        return self.saved.result.before if self.saved.result else (0, 0)


class JudgedCard(NamedTuple):
    """One card that a person chose, and the expert's judgement of it."""

    play: int  # its place among the hand's 52, from 0
    situation: Situation
    played: Card
    better: Card  # the expert's choice
    cost: float  # the tricks given away against that, on what the seat could know
    costly: bool  # beyond doubt, and by enough to speak of


class CostlyCard(NamedTuple):
    """A card that was judged costly, with the hand in which it was played."""

    hand: PastHand
    card: JudgedCard

    @property
    def before(self) -> Hand:
        """The hand as it stood, with every card. Show the player only `view`."""
        return Hand.start(self.hand.saved.deal, self.hand.saved.plays[: self.card.play])

    @property
    def view(self) -> SeatView:
        return SeatView.of(self.before, self.hand.seat, self.hand.score, self.hand.rules)


class SortOrder(StrEnum):
    """An order for the list of past hands."""

    NEWEST = auto()
    COSTLIEST = auto()  # of those that have been judged
    MARKED = auto()


class DateSpan(IntEnum):
    """A month or a day. Its value is the length of the part of an ISO date that names it."""

    MONTH = 7
    DAY = 10


class Listed(NamedTuple):
    """A line of the list of past hands."""

    id: int
    date: str
    tricks: int
    helped: bool
    marked: bool
    cost: float | None  # None until it is judged
    hand: PastHand | None  # None if its cards were not kept


class Listing(NamedTuple):
    """One page of the list of past hands, out of `total`."""

    total: int = 0
    start: int = 0  # the place of the first line, from 0
    lines: tuple[Listed, ...] = ()
    waiting: int = 0  # hands that are left out because they are still to be judged


class JudgedHand(NamedTuple):
    """The judgement of one hand, summed by kind of decision."""

    date: str
    costs: dict[Situation, float]  # the tricks given away in each
    strength: float = AVERAGE_STRENGTH  # of the cards dealt

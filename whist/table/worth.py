"""What a card is worth beside the expert's choice, on what its seat could know. Hints, the review and the records
all ask here, so that they give one figure.

A card is valued in the same layouts as the expert's choice.
"""

from collections.abc import Callable
from typing import NamedTuple

from whist.ai import Level, Value
from whist.ai.memory import Memory
from whist.ai.reasons import reason_for
from whist.engine import Card, SeatView
from whist.thinking.jobs import Work
from whist.thinking.thinker import Thinker
from whist.words.coach.review import CardStanding, tricks_in_words
from whist.words.names import card_sign
from whist.words.reasons import Caveat, Reason

WORTH_MENTIONING = 0.1  # tricks
A_CLEAR_RISK = 0.35  # of an edge, whose margin is not known, and is wider than that of the tricks


class Worth(NamedTuple):
    """The value of one card beside the expert's choice, with the reason for each."""

    card: Card
    reason: Reason  # for this card
    best: Reason  # for the expert's, which it names
    is_equal: bool = False  # it is the expert's card, or does just the same
    tricks: float | None = None  # that the side can expect. None if there was no choice, or no expert
    gap: float = 0.0  # how many more the expert's card is worth
    error: float = 0.0  # the 95% margin of the gap
    edge: float = 0.0  # the same gap in chances of the game, which near its end are another matter
    is_forced: bool = False

    @property
    def is_known(self) -> bool:
        return self.tricks is not None

    @property
    def cost(self) -> float:
        """The tricks given away."""
        return max(0.0, self.gap) if self.edge > 0 else 0.0

    @property
    def is_clear(self) -> bool:
        """Whether the gap is beyond doubt, and large enough to speak of."""
        return abs(self.gap) > max(self.error, WORTH_MENTIONING)

    @property
    def is_costly(self) -> bool:
        return self.cost > 0 and self.is_clear

    @property
    def is_doubtful(self) -> bool:
        """Whether the card is worse than the expert's, or may well be, so that nothing should be said in its favour."""
        return self.standing in (CardStanding.COSTS, CardStanding.RISKY, CardStanding.CLOSE)

    @property
    def standing(self) -> CardStanding:
        if self.is_forced:
            return CardStanding.FORCED
        if not self.is_known:
            return CardStanding.UNKNOWN
        if self.is_equal:
            return CardStanding.BEST if self.card == self.best.card else CardStanding.EQUAL
        if self.is_clear and self.gap > 0:
            return CardStanding.COSTS if self.edge > 0 else CardStanding.SAFE
        if self.edge > A_CLEAR_RISK:
            return CardStanding.RISKY
        if self.is_clear and self.edge <= 0:
            return CardStanding.BETTER
        return CardStanding.CLOSE if self.gap > WORTH_MENTIONING else CardStanding.AS_GOOD

    def say(self, spell: Callable[[Card], str] = card_sign) -> str:
        return self.standing(card=spell(self.card), best=spell(self.best.card), tricks=tricks_in_words(abs(self.gap)))


def choices(view: SeatView) -> list[list[Card]]:
    """The legal cards, with those that do just the same together, high to low."""
    memory = Memory(view)
    groups = []
    for card in reversed(view.legal):
        equals = memory.equals(card)
        if card == equals[0]:
            groups.append(equals)
    return groups


def weigh(thinker: Thinker, view: SeatView, card: Card) -> Worth | None:
    """The worth of `card`, or None until the expert has answered. Equal cards are one question."""
    equals = Memory(view).equals(card)
    decision = thinker.decision(view, Level.EXPERT, equals[-1])
    if not decision:
        return None
    is_equal = decision.card in equals
    reason = decision.reason if card == decision.card else reason_for(view, card)
    worth = Worth(card, reason, decision.reason, is_equal, is_forced=len(view.legal) == 1)
    match decision.values:
        case (Value() as best, Value() as this):
            gap = round(best.tricks - this.tricks, 2)
            return worth._replace(tricks=this.tricks, gap=gap, error=this.error, edge=decision.edge or 0.0)
    return worth


def weigh_if_possible(thinker: Thinker, view: SeatView, card: Card) -> Worth | None:
    """The same for somebody who waits at a table. If the expert is unavailable, the worth says that it is unknown."""
    worth = weigh(thinker, view, card)
    if worth or not thinker.is_unavailable:
        return worth
    reason = reason_for(view, card)
    return Worth(card, reason, reason)


def advice(thinker: Thinker, view: SeatView) -> Reason | None:
    """The expert's card and why, once it has answered. If it is unavailable, the book's, which says so."""
    decision = thinker.decision_or_book(view, Level.EXPERT)
    if decision and decision.is_stand_in:
        return decision.reason.then(Reason(Caveat.BY_THE_BOOK, decision.card))
    return decision.reason if decision else None


def weighing(thinker: Thinker, view: SeatView, card: Card) -> Work[Worth]:
    """`weigh`, as work that asks at most one question a step. It waits for as long as the expert is unavailable."""
    while not (worth := weigh(thinker, view, card)):
        yield
    yield
    return worth

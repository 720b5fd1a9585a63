"""What a card is worth beside the expert's choice, on what its seat could know. Hints, the review and the records
all ask here, so that they give one figure.
"""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

from whist.ai import Level, Value
from whist.ai.memory import Memory
from whist.ai.reasons import describe
from whist.engine import Card, SeatView
from whist.thinking.thinker import Thinker
from whist.words.reasons import Reason

WORTH_MENTIONING = 0.1  # tricks
T = TypeVar("T")
Work = Generator[None, None, T]  # it yields whenever it would have to wait for the worker


class Worth(NamedTuple):
    card: Card
    reason: Reason  # for this card
    best: Reason  # for the expert's, which it names
    is_equal: bool = False  # it is the expert's card, or does just the same
    tricks: float | None = None  # that the side can expect. None if there was no choice, or no expert
    gap: float = 0.0  # how many more the expert's card is worth
    error: float = 0.0  # the 95% margin of the gap
    as_good: bool = True  # for winning the game, which near its end is not the same as taking tricks

    @property
    def is_known(self) -> bool:
        return self.tricks is not None

    @property
    def cost(self) -> float:
        """The tricks given away."""
        return 0.0 if self.as_good else max(0.0, self.gap)

    @property
    def is_clear(self) -> bool:
        """Whether the gap is beyond doubt, and large enough to speak of."""
        return abs(self.gap) > max(self.error, WORTH_MENTIONING)

    @property
    def is_costly(self) -> bool:
        return self.cost > 0 and self.is_clear


def choices(view: SeatView) -> list[list[Card]]:
    """The legal cards, with those that do just the same together, high to low."""
    memory = Memory(view)
    return [equals for card in reversed(view.legal) if (equals := memory.equals(card))[0] == card]


def weigh(thinker: Thinker, view: SeatView, card: Card) -> Worth | None:
    """None until the expert has answered: ask again on the next tick. Equal cards are one question."""
    memory = Memory(view)
    equals = memory.equals(card)
    decision = thinker.decision(view, Level.EXPERT, equals[-1])
    if not decision:
        return None
    is_equal = decision.card in equals
    worth = Worth(card, decision.reason if is_equal else describe(memory, card).reason, decision.reason, is_equal)
    match decision.values:
        case (Value() as best, Value() as this):
            gap = round(best.tricks - this.tricks, 2)
            return worth._replace(tricks=this.tricks, gap=gap, error=this.error, as_good=decision.as_good)
    return worth


def weighing(thinker: Thinker, view: SeatView, card: Card) -> Work[Worth]:
    """The same, as work that asks at most one question a step."""
    while not (worth := weigh(thinker, view, card)):
        yield
    yield
    return worth


def finished(work: Work[T]) -> T:
    """For a thinker that answers at once."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result

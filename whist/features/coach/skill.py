"""A measure of skill: the tricks given away a hand against the expert's choice, on what the seat could know.

The expert is asked with the player's own cards, and allowance is made for their strength, to keep luck out of it.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from math import ceil, hypot, sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from whist.ai.situations import AVERAGE_STRENGTH, Situation
from whist.features.coach.past import JudgedHand
from whist.model.cast import CHARACTERS

FEWEST = 5  # hands, below which no figure is given
LATEST = 100  # hands that make today's figure
MOST_PERIODS = 10
MOST_COUNTED = 1.0  # tricks, for one kind of decision in one hand, so that a single blunder cannot swamp the rest
IN_ANY_HAND = 4  # what is given away grows as the cards' strength plus this, since strong cards have more to decide
YARDSTICKS = Path(__file__).with_name("yardsticks.json")  # made by tools.skill


def counted(hand: JudgedHand) -> dict[Situation, float]:
    """What the hand adds to the measure: its costs as they would be with cards of average strength."""
    scale = (AVERAGE_STRENGTH + IN_ANY_HAND) / (hand.strength + IN_ANY_HAND)
    return {each: min(MOST_COUNTED, scale * hand.costs.get(each, 0.0)) for each in Situation}


class Estimate(NamedTuple):
    """A mean, with its margin of error."""

    mean: float  # tricks a hand
    margin: float  # at 95%

    @classmethod
    def of(cls, costs: Sequence[float]) -> "Estimate":
        """The estimate from two or more hands' costs."""
        student = 1.96 + 2.4 / (len(costs) - 1) + 3.4 / (len(costs) - 1) ** 2  # within 1% of t from five hands
        return cls(fmean(costs), student * stdev(costs) / sqrt(len(costs)))


class Measure(NamedTuple):
    """A player's skill over some hands: the tricks given away a hand, in all and by kind of decision."""

    hands: int
    overall: Estimate
    situations: Mapping[Situation, Estimate]  # their means add up to the overall one

    @classmethod
    def of(cls, hands: Sequence[JudgedHand]) -> "Measure":
        costs = list(map(counted, hands))
        situations = {each: Estimate.of([cost[each] for cost in costs]) for each in Situation}
        return cls(len(hands), Estimate.of([sum(cost.values()) for cost in costs]), situations)


class Period(NamedTuple):
    """A run of consecutive hands, which is one point on the chart over time."""

    until: str  # the date of its last hand
    hands: int
    estimate: Estimate


def periods(hands: Sequence[JudgedHand]) -> list[Period]:
    """Equal runs of ten hands or a multiple, counted back from the latest. A short run at the start is left out."""
    length = 10 * max(1, ceil(len(hands) / (10 * MOST_PERIODS)))
    runs = [hands[max(0, end - length) : end] for end in range(len(hands), 0, -length)]
    return [Period(run[-1].date, len(run), Measure.of(run).overall) for run in reversed(runs) if len(run) >= FEWEST]


def trend(runs: Sequence[Period]) -> int:
    """-1 or 1 if the last gives away less or more than the first, beyond their margins, and otherwise 0."""
    first = runs[0].estimate
    last = runs[-1].estimate
    change = last.mean - first.mean
    if abs(change) <= hypot(first.margin, last.margin):
        return 0
    return -1 if change < 0 else 1


def weakest(measure: Measure) -> Situation:
    """The kind of decision to practise: the furthest behind the book, or else the costliest."""
    book = yardsticks()["book"].situations
    own = measure.situations
    return max(Situation, key=lambda each: (max(0, own[each].mean - book[each].mean), own[each].mean))


def ladder() -> list[str]:
    """The characters' keys, from the one who gives away most to the one who gives away least."""
    return sorted(CHARACTERS, key=lambda key: -yardsticks()[key].overall.mean)


def peer(measure: Measure) -> str | None:
    """The key of the character whose measure is nearest. None for somebody clearly below them all."""
    if measure.overall.mean - measure.overall.margin > sum(yardsticks()[ladder()[0]].overall):
        return None
    return min(ladder(), key=lambda key: abs(yardsticks()[key].overall.mean - measure.overall.mean))


def rung(measure: Measure) -> int:
    """How many of the ladder's characters give away more."""
    return sum(yardsticks()[key].overall.mean > measure.overall.mean for key in ladder())


@cache
def yardsticks() -> dict[str, Measure]:
    """The same measure of each character, by its key, and of the levels `novice` and `book`."""
    return {
        key: Measure(plain["hands"], Estimate(*plain["overall"]), {each: Estimate(*plain[each]) for each in Situation})
        for key, plain in json.loads(YARDSTICKS.read_bytes()).items()
    }

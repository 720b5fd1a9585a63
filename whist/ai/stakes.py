"""What each number of tricks is worth at this score: the chance of going on to win the game."""

from functools import cache
from math import comb, exp

from whist.engine import Rules, score_hand
from whist.engine.seats import Pair

_BELL = [exp(-(((tricks - 6.5) / 2.1) ** 2) / 2) for tricks in range(14)]  # tricks between equal sides
TRICK_ODDS = [height / sum(_BELL) for height in _BELL]
HONOUR_ODDS = [comb(26, held) * comb(26, 4 - held) / comb(52, 4) for held in range(5)]


def chances(rules: Rules, score: Pair) -> tuple[tuple[float, ...], ...]:
    """The first side's chance of the game after this hand, by the honours it holds and then the tricks it takes."""
    return tuple(
        tuple(_chance(rules, score_hand(rules, score, (won, 13 - won), (held, 4 - held)).after) for won in range(14))
        for held in range(5)
    )


@cache  # there are a few hundred scores in all
def _chance(rules: Rules, score: Pair) -> float:
    if max(score) >= rules.target:
        return float(score[0] > score[1])
    return sum(
        honour_odds * trick_odds * chance
        for honour_odds, row in zip(HONOUR_ODDS, chances(rules, score), strict=True)
        for trick_odds, chance in zip(TRICK_ODDS, row, strict=True)
    )

"""What chance predicts of the trumps and honours in a hand. The dealer fares better, having the turn-up."""

from collections.abc import Sequence
from math import comb, sqrt


def trumps_expected(hands: int, as_dealer: float) -> list[float]:
    """How many of `hands` should hold no trumps, one, and so on."""
    return [as_dealer * _chance(held - 1, 12, 12) + (hands - as_dealer) * _chance(held, 12, 13) for held in range(14)]


def honours_expected(hands: int, as_dealer: float) -> list[float]:
    """The same for honours. The turn-up is itself an honour four times in thirteen."""

    def dealer(held: int) -> float:
        return (4 * _chance(held - 1, 3, 12) + 9 * _chance(held, 4, 12)) / 13

    def other(held: int) -> float:
        return (4 * _chance(held, 3, 13) + 9 * _chance(held, 4, 13)) / 13

    return [as_dealer * dealer(held) + (hands - as_dealer) * other(held) for held in range(5)]


def mean(hands: Sequence[float]) -> float:
    """The average number held, given how many hands held each number."""
    return sum(held * count for held, count in enumerate(hands)) / sum(hands)


def margin(hands: Sequence[float]) -> float:
    """How far that average may stray by chance, 19 times in 20."""
    spread = sum(count * (held - mean(hands)) ** 2 for held, count in enumerate(hands)) / sum(hands)
    return 1.96 * sqrt(spread / sum(hands))


def luck(dealt: Sequence[float], expected: Sequence[float]) -> int:
    """0 if the average held is what a fair pack gives 19 players in 20. Otherwise 1 if it is higher, or -1."""
    difference = mean(dealt) - mean(expected)
    if abs(difference) <= margin(expected):
        return 0
    return 1 if difference > 0 else -1


def _chance(held: int, wanted: int, drawn: int) -> float:
    """Of getting `held` of `wanted` cards in `drawn` from the 51 that are not turned up."""
    return comb(wanted, held) * comb(51 - wanted, drawn - held) / comb(51, drawn) if 0 <= held <= drawn else 0

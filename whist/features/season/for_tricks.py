"""Play for tricks alone, as on most evenings, at a drive and in today's deals."""

from collections.abc import Iterable

from whist.engine import Honours, Rules

FOR_TRICKS = Rules(10, Honours.OFF)  # no one hand can win this game, so the score sways nobody's play


def place_among(totals: Iterable[int], total: int) -> int:
    """From 1. Equal totals share a place."""
    return 1 + sum(other > total for other in totals)

"""Play for tricks alone, as on most evenings, at a drive and in today's deals."""

from collections.abc import Iterable

from whist.engine import Honours, Rules

# The rules of a match that stops after one hand. No hand can win this game, so each trick is worth a point and no more.
FOR_TRICKS = Rules(10, Honours.OFF)


def place_among(totals: Iterable[int], total: int) -> int:
    """The place of `total` among `totals`, from 1. Equal totals share a place."""
    return 1 + sum(other > total for other in totals)

"""Play for tricks alone, as on most evenings, at a drive and in today's deals."""

from collections.abc import Iterable

from whist.engine import Honours, Rules
from whist.model.stakes import ForTricks, Stakes


def engine_rules(stakes: Stakes) -> Rules:
    """The rules that the engine and the computer players are given for `stakes`. They are never shown or compared.

    The engine scores every hand under some rules. For tricks alone it gets a game that no one hand can win, without
    honours. The expert gets the same, so that a past day's rivals and an evening's par play the cards that they did.
    """
    if isinstance(stakes, ForTricks):
        return Rules(10, Honours.OFF, trumps=stakes.trumps)
    return stakes


def place_among(totals: Iterable[int], total: int) -> int:
    """The place of `total` among `totals`, from 1. Equal totals share a place."""
    return 1 + sum(other > total for other in totals)

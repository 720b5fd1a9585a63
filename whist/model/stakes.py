"""What a match is played for: a game under some rules, or tricks alone."""

from dataclasses import dataclass

from whist.engine import Rules, Trumps
from whist.words.names import Name, RulesWithTrumps, rules_in_full, rules_title


@dataclass(frozen=True)
class ForTricks:
    """The stakes of a single hand in which only tricks count, as in today's deals: no honours, and no game to win."""

    trumps: Trumps = Trumps.TURNED


Stakes = Rules | ForTricks


def stakes_title(stakes: Stakes) -> str:
    if isinstance(stakes, ForTricks):
        return RulesWithTrumps[stakes.trumps.name](rules=Name.FOR_TRICKS())
    return rules_title(stakes)


def stakes_in_full(stakes: Stakes) -> str:
    return stakes_title(stakes) if isinstance(stakes, ForTricks) else rules_in_full(stakes)

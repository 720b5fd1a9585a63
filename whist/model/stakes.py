"""What a match is played for: a game under some rules, or tricks alone."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from whist.engine import Rules, Trumps
from whist.words.games.names import variant_title
from whist.words.games.options import ChoosingGame, OptionValue
from whist.words.names import Name, RulesWithTrumps, rules_in_full, rules_title
from whist.words.new_game import TrumpsName

if TYPE_CHECKING:
    from whist.games.variant import Variant


@dataclass(frozen=True)
class ForTricks:
    """The stakes of a single hand in which only tricks count, as in today's deals: no honours, and no game to win."""

    trumps: Trumps = Trumps.TURNED


Stakes = Rules | ForTricks


def stakes_title(stakes: Stakes) -> str:
    if isinstance(stakes, ForTricks):
        return RulesWithTrumps[stakes.trumps.name](rules=Name.FOR_TRICKS())
    return rules_title(stakes)


def game_title(rules: Rules | Variant) -> str:
    """The name of classic whist's rules, or of another game."""
    return rules_title(rules) if isinstance(rules, Rules) else variant_title(rules.name)


def game_in_full(rules: Rules | Variant) -> str:
    """The same, with classic whist's rules spelt out."""
    return rules_in_full(rules) if isinstance(rules, Rules) else variant_title(rules.name)


def option_value(option: str, value: Any) -> str:
    """One of the values that a `Variant`'s option may have, in words."""
    if isinstance(value, bool):
        return OptionValue[f"{option}_{'on' if value else 'off'}".upper()]()
    if isinstance(value, Trumps):
        return TrumpsName[value.name]()
    if option == "target":
        return ChoosingGame.GAME_TO(value) if value > 1 else ChoosingGame.ONE_HAND()
    return str(value)


def stakes_in_full(stakes: Stakes) -> str:
    return stakes_title(stakes) if isinstance(stakes, ForTricks) else rules_in_full(stakes)

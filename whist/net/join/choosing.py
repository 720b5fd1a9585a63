"""Telling a new served table which game to play."""

from dataclasses import replace

from whist.engine import Rules, Trumps
from whist.games.variant import Variant
from whist.net.messages import ChooseMessage


def choices_for(rules: Rules | Variant) -> list[ChooseMessage]:
    """The maker's messages that choose these rules. A server has only the named sets of classic whist's."""
    if isinstance(rules, Rules):
        preset = replace(rules, trumps=Trumps.TURNED).preset
        chosen = {"rules": preset or "short", "trumps": str(rules.trumps)}
    else:
        options = [option for option, values in rules.choices.items() if len(values) > 1]
        chosen = {"game": rules.name} | {option: str(getattr(rules, option)).lower() for option in options}
    return [ChooseMessage(key, value) for key, value in chosen.items()]

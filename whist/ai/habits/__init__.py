"""A character's habits, which overrule the shared player beneath them. None can overrule the manners.

A habit is given the seat's memory, the sensible cards and the `usual` card that the shared player chose. It answers
with a card and its reason, or with None where it has nothing to say.
"""

from collections.abc import Callable

from whist.ai.advice import Decision
from whist.ai.characters import Character, Habit
from whist.ai.habits import following, leading
from whist.ai.manners import sensible
from whist.ai.memory import Memory
from whist.ai.reasons import describe, discarding
from whist.engine import Card
from whist.words.characters import PREFACES

Rule = Callable[[Memory, list[Card], Card], Decision | None]

_ON_LEAD: dict[Habit, Rule] = {Habit(rule.__name__): rule for rule in leading.RULES}
_FOLLOWING: dict[Habit, Rule] = {Habit(rule.__name__): rule for rule in following.RULES}


def in_character(memory: Memory, character: Character, usual: Decision) -> Decision:
    """Where a habit agrees with the shared player, that player's reason stands, as it says more of the position."""
    cards, rules = sensible(memory), _FOLLOWING if memory.position else _ON_LEAD
    for habit in character.habits:
        if habit in rules and (decision := rules[habit](memory, cards, usual.card)) and decision.card in cards:
            return usual if decision.card == usual.card else _in_full(memory, decision)
    return usual


def _in_full(memory: Memory, decision: Decision) -> Decision:
    if decision.reason.kind not in PREFACES:
        return decision
    more = discarding.throw(memory, decision.card) if memory.position else describe(memory, decision.card).reason
    return decision._replace(reason=decision.reason.then(more))

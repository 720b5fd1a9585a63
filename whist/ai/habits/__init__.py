"""The habits that overrule a character's skill. None can choose a card that `manners` rules out.

A habit is given the seat's memory, the sensible cards and the `usual` card that the skill chose. It answers with a
card and its reason, or with None where it does not apply.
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
    """The decision of the character's first habit that applies, or else the `usual` one."""
    cards = sensible(memory)
    rules = _FOLLOWING if memory.position else _ON_LEAD
    for habit in character.habits:
        if habit not in rules:
            continue
        decision = rules[habit](memory, cards, usual.card)
        if decision and decision.card in cards:
            # The shared player's reason says more of the position, so it stands where the two agree.
            return usual if decision.card == usual.card else _with_full_reason(memory, decision)
    return usual


def _with_full_reason(memory: Memory, decision: Decision) -> Decision:
    if decision.reason.kind not in PREFACES:
        return decision
    more = discarding.throw(memory, decision.card) if memory.position else describe(memory, decision.card).reason
    return decision._replace(reason=decision.reason.then(more))

"""The computer players: pure functions of what one seat may know. See docs/players.md.

Importing this is quick: numpy and the weights are loaded when the expert is first asked.
"""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from whist.ai import book, novice
from whist.ai.advice import Advice, Decision, Level, Skill, Value
from whist.ai.characters import CAST_AND_GUESTS
from whist.ai.habits import in_character
from whist.ai.memory import Memory
from whist.engine import Card, Hand, SeatView

if TYPE_CHECKING:
    from whist.ai.expert.player import Expert

__all__ = ["Advice", "Level", "Value", "choose", "expert_trouble", "second_opinion"]


def choose(view: SeatView, level: Level) -> Advice:
    """The card that `level` plays from `view`, and why. The same view always gives the same advice."""
    return decide(view, Level(level)).advice


def second_opinion(view: SeatView, played: Card) -> Advice:
    """The expert's advice. If `played` may be worse, the values are of the card advised and then of `played`."""
    return decide(view, Level.EXPERT, played).advice


def decide(view: SeatView, manner: str, played: Card | None = None) -> Decision:
    """The decision behind `choose` or, given the card `played`, behind `second_opinion`.

    `manner` is a level, a skill or a character's key.
    """
    if not view.hand or view.trick.turn != view.seat:
        raise ValueError(f"it is not {view.seat.label}'s turn to play")
    if played and played not in view.legal:
        raise ValueError(f"{view.seat.label} cannot play {played}")
    memory = Memory(view)
    if character := CAST_AND_GUESTS.get(manner):
        return in_character(memory, character, _advise(memory, character.skill))
    return _advise(memory, Skill(manner), played)


def _advise(memory: Memory, skill: Skill, played: Card | None = None) -> Decision:
    view = memory.view
    if skill is Skill.NOVICE:
        return novice.advise(memory)
    if not skill.uses_networks or len(view.legal) == 1:
        return book.advise(memory)
    expert = _expert()
    if isinstance(expert, str):
        return book.advise(memory)
    if skill is Skill.INSTINCT:
        return expert.first_thought(memory)
    return expert.second_opinion(memory, played) if played else expert.advise(memory)


def survey(hand: Hand) -> tuple[float, ...]:
    """The tricks that North and South could expect at the deal and after each trick, with every card known.

    It is for a hand that may be seen whole, and is empty if the expert cannot be loaded.
    """
    expert = _expert()
    if isinstance(expert, str):
        return ()
    from whist.ai.expert.hindsight import expected_tricks

    stages = (Hand.start(hand.deal, hand.plays[: 4 * tricks]) for tricks in range(len(hand.tricks) + 1))
    return tuple(expected_tricks(expert.mind, stage) for stage in stages)


def expert_trouble() -> str | None:
    """Load the expert. If that fails, so that it will play by the book, say why."""
    expert = _expert()
    return expert if isinstance(expert, str) else None


@cache
def _expert() -> Expert | str:
    """The expert, loaded once, or the message of the error that stopped it loading."""
    try:
        from whist.ai.expert import mind, player

        return player.Expert(mind.Mind.load(mind.WEIGHTS))
    except Exception as error:  # a damaged archive or a broken numpy can raise nearly anything
        return f"{type(error).__name__}: {error}"

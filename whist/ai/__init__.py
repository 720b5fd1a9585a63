"""The computer players: pure functions of what one seat may know. See docs/players.md.

Importing this is quick: numpy and the weights are loaded when the expert is first asked.
"""

from __future__ import annotations

import os
from functools import cache
from typing import TYPE_CHECKING

from whist.ai import book, novice
from whist.ai.advice import Advice, Level, Value
from whist.ai.memory import Memory
from whist.engine import Card, SeatView

if TYPE_CHECKING:
    from whist.ai.expert.player import Expert

__all__ = ["Advice", "Level", "Value", "choose", "expert_trouble", "second_opinion"]

# The expert's matrices are too small to share out, and idle threads would spin and take memory.
ONE_THREAD = {f"{library}_THREADS": "1" for library in ("OPENBLAS_NUM", "OMP_NUM", "MKL_NUM", "VECLIB_MAXIMUM")}


def choose(view: SeatView, level: Level) -> Advice:
    """The card that `level` plays from `view`, and why. The same view always gives the same advice."""
    memory = _remember(view)
    if Level(level) is Level.NOVICE:
        return novice.advise(memory)
    if level == Level.EXPERT and len(view.legal) > 1 and not isinstance(expert := _expert(), str):
        return expert.advise(memory)
    return book.advise(memory)


def second_opinion(view: SeatView, played: Card) -> Advice:
    """The expert's advice. If `played` may be worse, the values are of the card advised and then of `played`."""
    memory = _remember(view)
    if played not in view.legal:
        raise ValueError(f"{view.seat.label} cannot play {played}")
    if len(view.legal) > 1 and not isinstance(expert := _expert(), str):
        return expert.second_opinion(memory, played)
    return book.advise(memory)


def expert_trouble() -> str | None:
    """Load the expert. If that fails, so that it will play by the book, say why."""
    return expert if isinstance(expert := _expert(), str) else None


def _remember(view: SeatView) -> Memory:
    if not view.hand or view.trick.turn != view.seat:
        raise ValueError(f"it is not {view.seat.label}'s turn to play")
    return Memory(view)


@cache
def _expert() -> Expert | str:
    os.environ.update(ONE_THREAD)
    try:
        from whist.ai.expert import mind, player

        return player.Expert(mind.Mind.load(mind.WEIGHTS))
    except Exception as error:  # a damaged archive or a broken numpy can raise nearly anything
        return f"{type(error).__name__}: {error}"

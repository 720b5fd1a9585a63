"""The computer players: pure functions of what one seat may know. See docs/players.md."""

from whist.ai import book, novice
from whist.ai.advice import Advice, Level, Value
from whist.ai.memory import Memory
from whist.engine import SeatView

__all__ = ["Advice", "Level", "Value", "choose"]


def choose(view: SeatView, level: Level) -> Advice:
    """The card that `level` plays from `view`, and why. The same view always gives the same advice."""
    if not view.hand or view.trick.turn != view.seat:
        raise ValueError(f"it is not {view.seat.label}'s turn to play")
    memory = Memory(view)
    return novice.advise(memory) if Level(level) is Level.NOVICE else book.advise(memory)

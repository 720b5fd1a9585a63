"""Thinking that never holds up a frame."""

import time
from collections.abc import Callable

from whist.ai import Advice, Level, choose
from whist.engine import SeatView


class Thinker:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock

    def start(self) -> None:
        """Get ready to think, without waiting."""

    def advice(self, view: SeatView, level: Level) -> Advice | None:
        """The advice if it is ready, else None: ask again on the next tick."""
        return choose(view, level)

    def notices(self) -> list[str]:
        """Messages for the player, each given once."""
        return []

    def close(self) -> None:
        """Stop thinking."""


class InlineThinker(Thinker):
    """Answers at once, in this process: for tests and tools."""

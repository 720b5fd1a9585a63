"""The time that a person has for a turn at a served table."""

import math
from collections.abc import Callable


class TurnClock:
    """Times one turn, which is known by the number of the table's state. Nothing but a new turn restarts it."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._turn: int | None = None
        self._began = 0.0

    def follow(self, turn: int | None) -> None:
        """That turn is being waited for now. With None, no time is counted."""
        if turn != self._turn:
            self._turn = turn
            self._began = self._clock()

    def seconds_left(self, turn: int, allowed: int) -> int:
        if turn != self._turn:
            return allowed
        return max(0, math.ceil(allowed - (self._clock() - self._began)))

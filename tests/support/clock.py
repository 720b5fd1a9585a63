"""Clocks for `whist.clock.using`. The fixture `clock` puts a `StoppedClock` in use."""

from collections.abc import Callable
from datetime import datetime, timedelta

from whist.clock import Clock


class StoppedClock(Clock):
    """A clock that moves only when a test sets or advances it, or the game sleeps."""

    def __init__(self) -> None:
        self.moment = datetime(2027, 1, 28, 12)
        self.seconds = 0.0  # since it was made

    def advance(self, seconds: float) -> None:
        self.moment += timedelta(seconds=seconds)
        self.seconds += seconds

    def now(self) -> datetime:
        return self.moment

    def timestamp(self) -> float:
        return (self.moment - datetime(1970, 1, 1)).total_seconds()

    def monotonic(self) -> float:
        return self.seconds

    def sleep(self, seconds: float) -> None:
        self.advance(seconds)


class NappingClock(Clock):
    """A clock for running the real loop. Each sleep calls `nap`, and the time is the sum of `naps`."""

    def __init__(self, naps: list[float], nap: Callable[[float], None]) -> None:
        self._naps = naps
        self._nap = nap

    def monotonic(self) -> float:
        return sum(self._naps)

    def sleep(self, seconds: float) -> None:
        self._nap(seconds)


class FixedDate(Clock):
    """The computer's clock, but for the date and the time of day."""

    def __init__(self, moment: datetime) -> None:
        self.moment = moment

    def now(self) -> datetime:
        return self.moment

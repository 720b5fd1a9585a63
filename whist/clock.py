"""The one place where the game reads the date or the time, or sleeps. A test replaces all of it through `using`."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime


class Clock:
    """The computer's own clock. A test's clock overrides any of these."""

    def now(self) -> datetime:
        return datetime.now()

    def timestamp(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        return time.perf_counter()  # on Windows `time.monotonic` can step by 15.6 ms, which is nearly a frame

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


_clock = Clock()


def now() -> datetime:
    """The local date and time."""
    return _clock.now()


def today() -> date:
    """The local date."""
    return _clock.now().date()


def timestamp() -> float:
    """Seconds since 1970, for a time that is compared across runs."""
    return _clock.timestamp()


def monotonic() -> float:
    """Seconds that never run backwards, for measuring a wait."""
    return _clock.monotonic()


def sleep(seconds: float) -> None:
    _clock.sleep(seconds)


@contextmanager
def using(clock: Clock) -> Iterator[None]:
    """Go by `clock`, on every thread, until the block ends."""
    global _clock
    previous = _clock
    _clock = clock
    try:
        yield
    finally:
        _clock = previous

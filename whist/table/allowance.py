"""A limit on how often something may happen."""

from collections.abc import Callable


class Allowance:
    """A token bucket: it allows so many at once, and then so many a second."""

    def __init__(self, at_once: int, a_second: float, clock: Callable[[], float]) -> None:
        self._seconds_each = 1 / a_second
        self._seconds_to_fill = at_once / a_second
        self._clock = clock
        self._full_at = clock()

    @property
    def is_full(self) -> bool:
        return self._full_at <= self._clock()

    def seconds_to_wait(self) -> float:
        """Until there is one to spend."""
        return max(0, self._full_at + self._seconds_each - self._seconds_to_fill - self._clock())

    def spend(self, count: int = 1) -> None:
        """Spending more than there is makes the wait longer."""
        self._full_at = max(self._full_at, self._clock()) + count * self._seconds_each

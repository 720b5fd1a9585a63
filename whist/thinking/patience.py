"""How long a silent worker is waited for. This decides only when it is replaced, and never what is played."""

from whist import clock

LEAST = 4.0  # seconds
MOST = 120.0
TO_START = 12.0  # more, for a worker's first question
TIMES_THE_SLOWEST = 4  # a slow computer is known by its answers so far
LONGEST_TICK = 0.25  # a longer gap between polls is a pause or a suspend, and no fault of the worker's


class Patience:
    """The time allowed for one answer. It doubles with each worker in a row that stays silent."""

    def __init__(self) -> None:
        self.silences = 0
        self._slowest = self._waited = self._counted_at = 0.0
        self._is_first = False

    @property
    def has_run_out(self) -> bool:
        return self._waited > self._allowed + (TO_START if self._is_first else 0)

    @property
    def _allowed(self) -> float:
        usual = max(LEAST, TIMES_THE_SLOWEST * self._slowest)
        return min(MOST, usual * 2.0**self.silences)

    def begin(self, *, is_first: bool) -> None:
        """A question has been asked."""
        self._waited = 0.0
        self._counted_at = clock.monotonic()
        self._is_first = is_first

    def count(self) -> None:
        """Add the time since the last poll."""
        now = clock.monotonic()
        self._waited += min(now - self._counted_at, LONGEST_TICK)
        self._counted_at = now

    def answered(self) -> None:
        self._slowest = max(self._slowest, self._waited)
        self.silences = 0

    def extend(self) -> bool:
        """Allow the next worker longer. False if the last had the most that there is."""
        if self._allowed >= MOST:
            return False
        self.silences += 1
        return True

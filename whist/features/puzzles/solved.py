"""The puzzles that the current profile has solved. One shows at once, and is written behind."""

from collections import deque
from collections.abc import Callable

from whist.model.player import Who
from whist.store.disk_queue import DiskQueue
from whist.store.limits import cause_of
from whist.store.statistics import Statistics
from whist.words.troubles import Trouble


class SolvedPuzzles:
    def __init__(self, statistics: Statistics, disk: DiskQueue, profile: Callable[[], Who]) -> None:
        self._statistics, self._disk, self._profile = statistics, disk, profile
        self.by_key: dict[str, bool] = {}  # with whether each was solved unaided at the first try
        self._owed = deque[tuple[Who, str, bool]]()

    def load(self) -> None:
        """Call it before showing them, as the profile may have changed."""
        who = self._profile()

        def read() -> dict[str, bool]:
            try:
                return self._statistics.records.solved_puzzles(who)
            except OSError as error:
                self._disk.tell(Trouble.READ_STATISTICS(cause=cause_of(error)))
                return {}

        def take(found: dict[str, bool]) -> None:
            self.by_key = {key: unaided for whose, key, unaided in reversed(self._owed.copy()) if whose == who} | found

        self._disk.run(read, take)

    def add(self, key: str, unaided: bool) -> None:
        """Only the first time counts."""
        self.by_key.setdefault(key, unaided)
        self._owed.append((self._profile(), key, unaided))
        self._statistics.queue("puzzles", self._write_oldest, Trouble.PUZZLES)

    def _write_oldest(self) -> None:
        self._statistics.records.add_solved_puzzle(*self._owed[0])
        self._owed.popleft()

"""Those who follow a session, and the order in which they hear of it."""

from collections import deque
from collections.abc import Callable, Collection, Sequence

from whist.engine import Seat
from whist.table.events import Happening
from whist.table.sight import Sight, seen

Watcher = Callable[[tuple[Happening, ...], Sight], object]


class Watchers:
    """A session's watchers, each with the seats whose cards it may see.

    All hear the same events in the same order, in the order in which they first watched. A watcher may act on what it
    hears: the events that follow from that wait until everybody has heard the present ones.
    """

    def __init__(self) -> None:
        self._seats: dict[Watcher, frozenset[Seat]] = {}
        self._queue: deque[tuple[Watcher, tuple[Happening, ...], Sight]] = deque()

    def add(self, watcher: Watcher, seats: Collection[Seat]) -> None:
        self._seats[watcher] = frozenset(seats)

    def notify(self, events: Sequence[Happening], sight_of: Callable[[Collection[Seat]], Sight]) -> None:
        """Give each watcher the events that it may see, and its sight of the table."""
        is_nested = bool(self._queue)
        for watcher, seats in self._seats.items():
            if visible := seen(events, seats):
                self._queue.append((watcher, visible, sight_of(seats)))
        if not is_nested:
            self._deliver()

    def _deliver(self) -> None:
        try:
            while self._queue:
                watcher, events, sight = self._queue[0]  # it stays there meanwhile, which marks a nested call
                watcher(events, sight)
                self._queue.popleft()
        finally:
            self._queue.clear()

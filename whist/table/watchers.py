"""Those who follow a session, and the order in which they hear of it."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from whist.games.sight import GameSight
from whist.table.events import Happening
from whist.table.sight import Sight, seen

Watcher = Callable[[tuple[Happening, ...], Sight], object]
GameWatcher = Callable[[tuple[Happening, ...], GameSight], object]
Listener = Callable[[tuple[Happening, ...]], object]


class Viewpoint(NamedTuple):
    """What one watcher may see: the seats whose cards are open to it, and how its sight is made, if it takes one."""

    seats: frozenset[int]
    sight_of: Callable[[Any], object] | None


class Watchers:
    """A session's watchers, each with the seats whose cards it may see.

    All hear the same events in the same order, in the order in which they first watched. A watcher may act on what it
    hears: the events that follow from that wait until everybody has heard the present ones.
    """

    def __init__(self) -> None:
        self._viewpoints: dict[Callable[..., object], Viewpoint] = {}
        self._queue: deque[tuple[Callable[..., object], tuple[object, ...]]] = deque()

    def add(
        self, watcher: Callable[..., object], seats: Collection[int], sight_of: Callable[[Any], object] | None
    ) -> None:
        self._viewpoints[watcher] = Viewpoint(frozenset(seats), sight_of)

    def notify(self, events: Sequence[Happening]) -> None:
        """Give each watcher the events that it may see, and its sight of the table as that is now."""
        is_nested = bool(self._queue)
        for watcher, (seats, sight_of) in self._viewpoints.items():
            if visible := seen(events, seats):
                arguments = (visible, sight_of(seats)) if sight_of else (visible,)
                self._queue.append((watcher, arguments))
        if not is_nested:
            self._deliver()

    def _deliver(self) -> None:
        try:
            while self._queue:
                watcher, arguments = self._queue[0]  # it stays there meanwhile, which marks a nested call
                watcher(*arguments)
                self._queue.popleft()
        finally:
            self._queue.clear()

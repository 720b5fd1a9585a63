"""The pace of a table that has no screen to set it."""

from collections.abc import Callable

from whist.engine import CardPlayed, Dealt, TrickWon
from whist.games.events import CardsDrawn, HandDealt, Moved, TrickTaken
from whist.table.events import Happening, Skipped
from whist.table.host import Host
from whist.table.host_events import HostEvent, MatchBegan, ReplayBegan

SECONDS_TO_SEE = {
    Dealt: 2.0,
    CardPlayed: 0.6,
    TrickWon: 1.2,
    HandDealt: 2.0,
    Moved: 0.6,
    TrickTaken: 1.2,
    CardsDrawn: 0.8,
}


class HostTimer:
    """Steps a `Host` by the clock, where the window would wait for its animation, so that people see each card."""

    def __init__(self, host: Host, clock: Callable[[], float], pace: float = 1) -> None:
        """It must be made before the deal. `clock` gives seconds, and `pace` multiplies the time for each thing."""
        self._pace = pace
        self._host = host
        self._clock = clock
        self._ready_at = 0.0
        host.subscribe(self._on_host_event)

    def seconds_to_wait(self) -> float:
        return max(0, self._ready_at - self._clock())

    def update(self) -> None:
        """Call it often. It never blocks."""
        if self._clock() >= self._ready_at:
            self._host.step()

    def _on_host_event(self, event: HostEvent) -> None:
        if isinstance(event, MatchBegan | ReplayBegan):
            event.session.listen(self._on_session_events)

    def _on_session_events(self, events: tuple[Happening, ...]) -> None:
        if Skipped() in events:
            return
        seconds = sum(SECONDS_TO_SEE.get(type(event), 0) for event in events)
        self._ready_at = max(self._ready_at, self._clock() + seconds * self._pace)

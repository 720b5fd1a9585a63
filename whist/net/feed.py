"""What the phones need to remember of a session's events."""

from functools import partial
from itertools import count

from whist.engine import Seat
from whist.table.events import EndOfTurn, Happening, Hinted, TurnCame, Weighed
from whist.table.session import Session
from whist.table.sight import Sight
from whist.table.worth import Worth
from whist.words.reasons import Reason

_numbers = count(1)  # shared by every table, so that a move that was meant for one match is stale in any other


class SeatFeed:
    """Numbers each state of the play, and holds each seat's hint.

    Every seat has a watcher of its own, so a hint is held only for a seat that was allowed to hear it.
    """

    def __init__(self) -> None:
        self.number = next(_numbers)
        self.hints: dict[Seat, Reason] = {}
        self.weighed: dict[Seat, Worth] = {}  # the last card raised beside a hint
        self._watchers = {seat: partial(self._on_events, seat) for seat in Seat}

    def follow(self, session: Session) -> None:
        self._next_state()
        for seat, watcher in self._watchers.items():
            session.watch(watcher, [seat])

    def _on_events(self, seat: Seat, events: tuple[Happening, ...], sight: Sight) -> None:
        for event in events:
            if isinstance(event, Hinted):
                self.hints[seat] = event.reason
            elif isinstance(event, Weighed):
                self.weighed[seat] = event.worth
            elif isinstance(event, EndOfTurn | TurnCame):
                self._next_state()

    def _next_state(self) -> None:
        self.number = next(_numbers)
        self.hints.clear()
        self.weighed.clear()

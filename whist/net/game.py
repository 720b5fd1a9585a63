"""A session as the phones follow it. Each seat has a watcher of its own, and is shown nothing but what that heard."""

from collections.abc import Callable
from functools import partial
from itertools import count

from whist.engine import CardPlayed, Dealt, Seat
from whist.table.events import Claimed, Happening, Hinted, Reseated, Resumed, TurnCame, Undone, Weighed
from whist.table.session import Session
from whist.table.sight import Sight
from whist.table.worth import Worth
from whist.words.phrase import Phrase
from whist.words.reasons import Reason

_numbers = count(1)  # shared, so that a move meant for one match is stale in the next
_MOVES_ON = Dealt | Resumed | CardPlayed | TurnCame | Claimed | Undone | Reseated


class Game:
    def __init__(self, session: Session, *, seats_fixed: bool = False) -> None:
        self.session, self.seats_fixed = session, seats_fixed
        self.number = next(_numbers)  # of the state, which a move must quote
        self.sights: dict[Seat, Sight] = {}
        self.hints: dict[Seat, Reason] = {}
        self.weighed: dict[Seat, Worth] = {}  # the last card raised beside a hint
        self.awaited: Seat | None = None
        # The screen sets the pace, and these.
        self.paused = False
        self.ways_on: dict[Phrase, Callable[[], object]] = {}  # from the summary, once that is on show
        for seat in Seat:
            session.watch(partial(self._hear, seat), [seat])

    @property
    def state(self) -> object:
        """Differs whenever a phone might be shown something else."""
        return self.number, self.paused, *self.ways_on, *self.hints, *self.weighed.values(), self.session.hint_is_wanted

    def _hear(self, seat: Seat, events: tuple[Happening, ...], sight: Sight) -> None:
        self.sights[seat] = sight
        for event in events:
            if isinstance(event, Hinted):
                self.hints[seat] = event.reason
            elif isinstance(event, Weighed):
                self.weighed[seat] = event.worth
            elif isinstance(event, _MOVES_ON):
                self.number, self.awaited = next(_numbers), event.seat if isinstance(event, TurnCame) else None
                self.hints.pop(seat, None)
                self.weighed.pop(seat, None)

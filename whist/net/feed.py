"""What the clients need to be told of a session's events."""

import secrets
from collections.abc import Iterator
from functools import partial

from whist.games.kinds import MOST_SEATS
from whist.games.sight import GameSight
from whist.net.games.classic import classic_events
from whist.net.games.variants import variant_events
from whist.net.table_data import EventData
from whist.table.events import (
    Claimed,
    EndOfTurn,
    Happening,
    Hinted,
    MoveHinted,
    Reseated,
    Resumed,
    Skipped,
    TurnCame,
    Weighed,
)
from whist.table.session import Session
from whist.table.sight import Sight
from whist.table.worth import Worth


class SeatFeed:
    """Numbers each state of the table, and holds each seat's hint and the events that it has still to be sent.

    Every seat has a watcher of its own, and so has None, which stands for those with no seat. So nothing is held for
    anybody who was not allowed to hear it.
    """

    def __init__(self) -> None:
        self.number = secrets.randbelow(2**48)  # so that a move that was meant for an earlier run is stale
        self.hints: dict[int, Hinted | MoveHinted] = {}
        self.weighed: dict[int, Worth] = {}  # the last card raised beside a hint
        self.events: dict[int | None, list[EventData]] = {}
        self._watchers = {seat: partial(self._on_events, seat) for seat in (*range(MOST_SEATS), None)}

    def follow(self, session: Session) -> None:
        self.next_state()
        watch = session.watch if session.is_classic else session.watch_game
        for seat in range(len(session.players)):
            watch(self._watchers[seat], [seat])
        watch(self._watchers[None], [])

    def next_state(self) -> None:
        self.number += 1
        self.hints.clear()
        self.weighed.clear()

    def _on_events(self, seat: int | None, events: tuple[Happening, ...], sight: Sight | GameSight) -> None:
        if Skipped() in events:
            events = (Resumed(),)  # there is too much to act out
        for event in events:
            if isinstance(event, Hinted | MoveHinted):
                self.hints[event.seat] = event
            elif isinstance(event, Weighed):
                self.weighed[event.seat] = event.worth
            elif seat is None and isinstance(event, EndOfTurn | TurnCame):
                self.next_state()
            self.events.setdefault(seat, []).extend(_data_of(event, sight))


def _data_of(event: Happening, sight: Sight | GameSight) -> Iterator[EventData]:
    match event:
        case TurnCame(seat):
            yield EventData("turn", seat=int(seat))
        case Claimed(seat):
            yield EventData("claimed", seat=int(seat))
        case Resumed():
            yield EventData("resumed")
        case Reseated():
            yield EventData("reseated")
        case _:
            yield from classic_events(event, sight) if isinstance(sight, Sight) else variant_events(event, sight)

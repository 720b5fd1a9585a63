"""One served table at work."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from whist.engine import Seat
from whist.net.clients import Connection, error_reply
from whist.net.replies import encode
from whist.net.serve.room import ServedRoom
from whist.net.serve.storage import TableStorage
from whist.table.denied import Denied
from whist.table.events import Happening, TurnCame
from whist.table.host_events import HostEvent, MatchBegan, PhoneJoined
from whist.table.tracing import trace_session
from whist.words.phones import Turned
from whist.words.phrase import speaking
from whist.words.serve import ServerLog

SECONDS_BETWEEN_LOOKS = 1  # at a table that is waiting for a person, to see who is away or out of time
SECONDS_BETWEEN_POLLS = 0.02  # at one that is waiting for a worker
SECONDS_IN_MEMORY = 60  # after the last client has gone
SECONDS_BETWEEN_TRIES = 1  # of a write that has failed


class LiveTable:
    """A `ServedRoom` with a task that runs it: obey the messages, move on, store, and only then show.

    So nothing that a client or the trace has been told can be lost. A table that waits for the disk or a worker holds
    up no other.
    """

    def __init__(
        self, room: ServedRoom, storage: TableStorage, trace: Callable[..., object], log: Callable[[str], object]
    ) -> None:
        self.room = room
        self.is_closed = False
        self._storage = storage
        self._trace = trace
        self._log = log
        self._inbox: list[tuple[Connection, str | bytes | None, asyncio.Event]] = []
        self._has_mail = asyncio.Event()
        self._untraced: list[tuple[str, dict[str, object]]] = []
        room.host.subscribe(self._on_host_event)
        room.start()
        self._stored = room.row

    def post(self, connection: Connection, frame: str | bytes | None) -> asyncio.Event:
        """Pass on a message, or with None that its connection has closed. The event is set once it is answered."""
        answered = asyncio.Event()
        self._inbox.append((connection, frame, answered))
        self._has_mail.set()
        if self.is_closed:
            self._close()
        return answered

    async def run(self) -> None:
        """Returns when nobody has been at the table for a while. However it ends, its clients are told to reconnect."""
        loop = asyncio.get_running_loop()
        in_use_at = loop.time()
        try:
            while self._inbox or loop.time() - in_use_at < SECONDS_IN_MEMORY:
                await self._wait()
                await self._work()
                if self.room.clients:
                    in_use_at = loop.time()
        finally:
            self._close()

    async def _wait(self) -> None:
        seconds: float = SECONDS_BETWEEN_LOOKS
        if self.room.is_busy:
            seconds = max(self.room.timer.seconds_to_wait(), SECONDS_BETWEEN_POLLS)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._has_mail.wait()
        self._has_mail.clear()

    async def _work(self) -> None:
        count = len(self._inbox)
        for connection, frame, _ in self._inbox[:count]:
            if frame is None:
                self.room.disconnect(connection)
            else:
                self.room.receive(connection, frame)
        self.room.advance()
        await self._store()
        self.room.publish()
        for event, fields in self._untraced:
            self._trace(event, **fields, table=self.room.state.id)
        self._untraced = []
        for _, _, answered in self._inbox[:count]:
            answered.set()
        del self._inbox[:count]

    async def _store(self) -> None:
        """While the disk refuses, the table stands still, and its people are told why."""
        row = self.room.row
        has_failed = False
        while row != self._stored:
            try:
                await self._storage.write(row)
                self._stored = row
            except OSError as error:
                if not has_failed:
                    self._report_failure(error)
                has_failed = True
                await asyncio.sleep(SECONDS_BETWEEN_TRIES)

    def _report_failure(self, error: OSError) -> None:
        self._log(ServerLog.NOT_STORED(table=self.room.state.id, cause=error))
        for connection, client in self.room.clients.items():
            with speaking(client.language):
                connection.deliver(encode(error_reply(Denied(Turned.NOT_STORED))))

    def _close(self) -> None:
        self.is_closed = True
        for connection in {*self.room.clients, *(connection for connection, _, _ in self._inbox)}:
            connection.hang_up()
        for _, _, answered in self._inbox:
            answered.set()
        self._inbox = []

    def _on_host_event(self, event: HostEvent) -> None:
        if isinstance(event, MatchBegan):
            trace_session(event.session, self._note)
            event.session.listen(self._note_turns)
        elif isinstance(event, PhoneJoined):
            self._note("joined", seat=self._in_trace(event.seat), name=self.room.host.seating.players[event.seat].name)

    def _note_turns(self, events: tuple[Happening, ...]) -> None:
        for event in events:
            if isinstance(event, TurnCame):
                self._note("turn", seat=self._in_trace(event.seat))

    def _in_trace(self, seat: int) -> str | int:
        return Seat(seat).letter if self.room.host.seating.is_classic else int(seat)

    def _note(self, event: str, **fields: object) -> None:
        self._untraced.append((event, fields))

"""One served table at work."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from whist.engine import Seat
from whist.net.clients import Client, Connection, error_reply
from whist.net.replies import encode
from whist.net.serve.room import ServedRoom
from whist.net.serve.storage import TableStorage
from whist.table.denied import Denied
from whist.table.events import Happening, TurnCame
from whist.table.host_events import HostEvent, MatchBegan, PhoneJoined
from whist.table.tracing import trace_session
from whist.thinking.pool import PooledThinker
from whist.words.phones import Turned
from whist.words.phrase import speaking
from whist.words.serve import ServerLog

SECONDS_BETWEEN_LOOKS = 1  # to see who is away or out of time, or to ask a worker again
SECONDS_BETWEEN_STEPS = 0.02  # at the least
SECONDS_IN_MEMORY = 60  # after the last client has gone
SECONDS_BETWEEN_TRIES = 1  # of a write that has failed


class LiveTable:
    """A `ServedRoom` with a task that runs it: obey the messages, move on, store, and only then show.

    So nothing that a client or the trace has been told can be lost. A table that waits for the disk or a worker holds
    up no other.
    """

    def __init__(
        self,
        room: ServedRoom,
        thinker: PooledThinker,
        storage: TableStorage,
        trace: Callable[..., object] | None,
        log: Callable[[str], object],
    ) -> None:
        """The `thinker` is the room's own."""
        self.room = room
        self.is_closed = False
        self.thinker = thinker
        self._storage = storage
        self._trace = trace
        self._log = log
        self._inbox: list[tuple[Connection, str | bytes | None, asyncio.Event]] = []
        self._has_mail = asyncio.Event()
        self._untraced: list[tuple[str, dict[str, object]]] = []
        thinker.on_answer = self._has_mail.set
        if trace:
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
            while self._inbox or self.room.clients or loop.time() - in_use_at < SECONDS_IN_MEMORY:
                await self._wait()
                if self.room.clients:
                    in_use_at = loop.time()
                await self._work()
        finally:
            self._close()

    async def _wait(self) -> None:
        """For a message, a worker's answer, or the time when there may be something to do."""
        seconds = self._seconds_to_wait()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._has_mail.wait()
        self._has_mail.clear()

    def _seconds_to_wait(self) -> float | None:
        if not self.room.is_busy:
            return SECONDS_BETWEEN_LOOKS if self.room.is_timing else None
        pause = self.room.timer.seconds_to_wait()
        if not pause and self.thinker.is_waiting:
            return SECONDS_BETWEEN_LOOKS
        return max(pause, SECONDS_BETWEEN_STEPS)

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
        self._write_trace()
        for _, _, answered in self._inbox[:count]:
            answered.set()
        del self._inbox[:count]

    async def _store(self) -> None:
        """While the disk refuses, the table stands still, and its people are told why."""
        row = self.room.row
        has_failed = False
        told: set[Connection] = set()
        while row != self._stored:
            try:
                await self._storage.write(row)
                self._stored = row
            except OSError as error:
                if not has_failed:
                    self._log(ServerLog.NOT_STORED(table=self.room.state.id, cause=error))
                has_failed = True
                for connection in self._connections() - told:
                    self._explain_delay(connection)
                    told.add(connection)
                await asyncio.sleep(SECONDS_BETWEEN_TRIES)

    def _explain_delay(self, connection: Connection) -> None:
        client = self.room.clients.get(connection, Client())
        with speaking(client.language):
            connection.deliver(encode(error_reply(Denied(Turned.NOT_STORED))))

    def _connections(self) -> set[Connection]:
        """Those of its clients, and any whose `hello` is still waiting."""
        return {*self.room.clients, *(connection for connection, _, _ in self._inbox)}

    def _close(self) -> None:
        self.is_closed = True
        for connection in self._connections():
            connection.hang_up()
        for _, _, answered in self._inbox:
            answered.set()
        self._inbox = []

    # The trace.

    def _write_trace(self) -> None:
        if self._trace:
            for event, fields in self._untraced:
                self._trace(event, **fields, table=self.room.state.id)
        self._untraced = []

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

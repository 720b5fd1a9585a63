"""A served table with no socket and no disk, which keeps the window's own time: for the tours and the tests."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from unittest.mock import patch

import msgspec

from tests.support.puppet import Puppet
from tests.support.stand_ins import BookThinker
from whist.net.clients import digest_of
from whist.net.join.line import Dropped, MadeTable
from whist.net.join.reading import Garbled, read_reply
from whist.net.messages import FromClient, HelloMessage
from whist.net.replies import FromServer
from whist.net.serve.room import ServedRoom
from whist.store.served_tables import TableRow, TableState
from whist.ui.paint.tween import TICKS
from whist.words.join import CannotJoin

SERVER = "https://whist.example/"
KEY = "Yq3vN8Zk_0sLw5Tj-2HcXg"
LINK = f"{SERVER}table#{KEY}"
MAKERS_TOKEN = "0123456789abcdef0123456789abcdef"


class NearbyServer:
    """One `ServedRoom`. It moves on whenever a line is read."""

    def __init__(self, clock: Callable[[], float], choices: dict[str, str]) -> None:
        state = TableState(id="nearby", keys=(KEY,), maker=digest_of(MAKERS_TOKEN), next_secret="PEMBERLEY")
        state = msgspec.structs.replace(state, choices=choices)
        self.clock = clock
        self.room = ServedRoom(TableRow(state, None), BookThinker(print), lambda: self.clock(), pace=0.2)
        self.room.start()
        self.lines: list[NearbyLine] = []
        self.is_reachable = True
        self.alter: Callable[[str], str] = str  # each reply, on its way

    def dial(self, *_: object, **__: object) -> NearbyLine:
        line = NearbyLine(self)
        self.lines.append(line)
        if not self.is_reachable:
            line.cut()
        return line

    def cut(self) -> None:
        """Drop every line, and answer no other until `is_reachable` is set."""
        self.is_reachable = False
        for line in list(self.lines):
            line.cut()

    def advance(self) -> None:
        self.room.advance()
        self.room.publish()


class NearbyLine:
    """A window's `Line`, which is also the room's `Connection`."""

    def __init__(self, server: NearbyServer) -> None:
        self.seated = False
        self._server = server
        self._received: deque[FromServer | Dropped] = deque()

    @property
    def received(self) -> deque[FromServer | Dropped]:
        if not self._received:
            self._server.advance()
        return self._received

    def send(self, message: FromClient) -> None:
        if isinstance(message, HelloMessage):  # so that it speaks whatever the window does, a pseudo-language too
            message = msgspec.structs.replace(message, languages="")
        if self in self._server.lines:
            self._server.room.receive(self, msgspec.json.encode(message).decode())

    def close(self) -> None:
        if self in self._server.lines:
            self._server.lines.remove(self)
            self._server.room.disconnect(self)

    def cut(self) -> None:
        self.close()
        self._received.append(Dropped(CannotJoin.NO_ANSWER))

    def deliver(self, text: str) -> None:
        try:
            self._received.append(read_reply(self._server.alter(text)))
        except Garbled:
            self._received.append(Dropped(CannotJoin.GARBLED))

    def hang_up(self, *, guessed: bool = False) -> None:
        self._received.append(Dropped(CannotJoin.NO_ANSWER))


@contextmanager
def nearby(puppet: Puppet, **choices: str) -> Iterator[NearbyServer]:
    """Inside the block, every link leads to one table, and so does making one."""
    server = NearbyServer(lambda: puppet.tick / TICKS, choices)
    with (
        patch("whist.ui.join.flow.SocketLine", server.dial),
        patch("whist.net.join.line.make_table", lambda address: MadeTable(KEY, MAKERS_TOKEN)),
    ):
        yield server

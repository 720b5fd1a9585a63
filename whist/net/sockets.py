"""Connections, for both servers: a gate that counts them, and the socket of one client."""

from __future__ import annotations

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus
from socket import socket
from threading import get_ident

from aiohttp import WSCloseCode, WSMsgType, web

from whist.net import files, limits
from whist.net.replies import BeatReply, encode
from whist.table.allowance import Allowance

_BEAT = encode(BeatReply())
_SILENT_LOGGER = logging.Logger("whist.net", logging.CRITICAL + 1)  # a request's path or body must reach no log


class SocketConnection:
    """One client's WebSocket. `deliver` and `hang_up` may be called from any thread, and never wait."""

    def __init__(self, request: web.Request, on_guess: Callable[[], object] | None = None) -> None:
        self.seated = False
        self.has_flooded = False  # and been dropped for it
        self.is_caught_up = True  # every message that has come has been dealt with
        self._request = request
        self._on_guess = on_guess
        self._loop = asyncio.get_running_loop()
        self._loops_thread = get_ident()
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()  # None closes the connection
        self.socket = web.WebSocketResponse(
            heartbeat=limits.PING_SECONDS,
            autoping=False,  # so that pings count towards the limit on messages
            max_msg_size=limits.MAX_MESSAGE_BYTES + 1,
            compress=False,
            timeout=1,
        )

    def deliver(self, text: str) -> None:
        self._hand_over(text)

    def hang_up(self, *, guessed: bool = False) -> None:
        """Close it, once all has been delivered."""
        if guessed and self._on_guess:
            self._loop.call_soon_threadsafe(self._on_guess)
        self._hand_over(None)

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        """Answer the request with a socket, and send whatever is delivered until the block ends."""
        await self.socket.prepare(self._request)
        writing = asyncio.create_task(self._write())
        try:
            yield
        finally:
            writing.cancel()

    async def frames(self) -> AsyncIterator[str | bytes]:
        """Each message that comes, no faster than its limit. The next is not read until this has been dealt with."""
        seated_rate = Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND, self._loop.time)
        unseated_rate = Allowance(limits.UNSEATED_MESSAGES_AT_ONCE, limits.UNSEATED_MESSAGES_A_SECOND, self._loop.time)
        async for message in self.socket:
            if self.has_flooded:
                continue  # what it left is thrown away now, and not left to the garbage collector
            self.is_caught_up = False
            if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                yield message.data
            elif message.type is WSMsgType.PING:
                with suppress(ConnectionError):
                    await self.socket.pong(message.data)
            elif message.type is not WSMsgType.PONG:
                return
            rate = seated_rate if self.seated else unseated_rate
            rate.spend()
            await asyncio.sleep(rate.seconds_to_wait())
            self.is_caught_up = True  # if another is waiting, it is taken before anything else can run

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while True:
                try:
                    async with asyncio.timeout(limits.BEAT_SECONDS):
                        text = await self._unsent.get()
                except TimeoutError:
                    text = _BEAT
                if text is None:
                    await self.socket.close(code=WSCloseCode.POLICY_VIOLATION)
                    return
                await self.socket.send_str(text)

    def _hand_over(self, text: str | None) -> None:
        if get_ident() == self._loops_thread:
            self._enqueue(text)
        else:
            self._loop.call_soon_threadsafe(self._enqueue, text)

    def _enqueue(self, text: str | None) -> None:
        if self._unsent.qsize() < limits.MAX_UNSENT:
            self._unsent.put_nowait(text)
        elif self._request.transport:
            self._request.transport.abort()  # it is sent the whole table when it comes back


class Gate:
    """Serves an aiohttp application, and bounds how many connections it has and how long one may idle.

    A connection is dropped if it has not been `admit`ted in time. When there are too many, the oldest that holds no
    seat is dropped, from the address that has most.
    """

    def __init__(self, max_connections: int) -> None:
        self.passes: dict[asyncio.BaseTransport, GatePass] = {}  # the oldest first
        self._max_connections = max_connections

    @asynccontextmanager
    async def serving(self, app: web.Application, listener: socket) -> AsyncIterator[None]:
        runner = web.AppRunner(
            app,
            access_log=None,
            logger=_SILENT_LOGGER,
            max_field_size=limits.MAX_HEADER_BYTES,
            auto_decompress=False,  # no request needs a body
            shutdown_timeout=0.1,
        )
        await runner.setup()
        handlers = runner.server
        assert handlers
        handlers.request_handler = partial(_unless_expecting, handlers.request_handler)
        server = await asyncio.get_running_loop().create_server(lambda: GatePass(self, handlers()), sock=listener)
        try:
            yield
        finally:
            server.close()
            for gate_pass in list(self.passes.values()):
                gate_pass.drop()
            await runner.cleanup()

    def follow(self, request: web.Request, connection: SocketConnection) -> None:
        """The request has become a client's socket."""
        if gate_pass := self._pass_of(request):
            gate_pass.connection = connection

    def admit(self, request: web.Request) -> None:
        """Its socket may stay."""
        if gate_pass := self._pass_of(request):
            gate_pass.is_admitted = True
            gate_pass.deadline.cancel()

    def _pass_of(self, request: web.Request) -> GatePass | None:
        return self.passes.get(request.transport) if request.transport else None

    def make_room(self) -> None:
        if len(self.passes) > self._max_connections:
            unseated = [each for each in self.passes.values() if not (each.connection and each.connection.seated)]
            counts = Counter(each.peer for each in unseated)
            max(unseated, key=lambda each: (counts[each.peer], not each.is_admitted)).drop()


async def _unless_expecting(
    handle: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]], request: web.BaseRequest
) -> web.StreamResponse:
    """Refuse `Expect`. aiohttp would answer it before any guard, and keep a connection that a proxy shares."""
    if "Expect" not in request.headers:
        return await handle(request)
    return files.secured(web.Response(status=HTTPStatus.EXPECTATION_FAILED), "")


class GatePass(asyncio.Protocol):
    """One TCP connection through a `Gate`. It hands everything on to aiohttp's own protocol, unless it is a flood."""

    def __init__(self, gate: Gate, handler: asyncio.Protocol) -> None:
        loop = asyncio.get_running_loop()
        self.connection: SocketConnection | None = None
        self.is_admitted = False
        self.peer = ""
        self.deadline = loop.call_later(limits.HANDSHAKE_SECONDS, self.drop)
        self._bytes = Allowance(limits.BYTES_AT_ONCE, limits.BYTES_A_SECOND, loop.time)
        self._unread = 0  # bytes that its socket has been sent since it was last caught up
        self._gate = gate
        self._handler = handler
        self._transport: asyncio.Transport | None = None

    def drop(self) -> None:
        if self._transport:
            self._gate.passes.pop(self._transport, None)
            self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._transport = transport
        self.peer = (transport.get_extra_info("peername") or [""])[0]
        self._handler.connection_made(transport)
        self._gate.passes[transport] = self
        self._gate.make_room()

    def connection_lost(self, exc: Exception | None) -> None:
        self.deadline.cancel()
        self.drop()
        self._handler.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._bytes.spend(len(data))
        if self.connection:
            self._unread = len(data) + (0 if self.connection.is_caught_up else self._unread)
            self.connection.has_flooded = self._unread > limits.MAX_UNREAD_BYTES
        if self._bytes.seconds_to_wait() or self._unread > limits.MAX_UNREAD_BYTES:
            self.drop()
        else:
            self._handler.data_received(data)

    def eof_received(self) -> bool | None:
        return self._handler.eof_received()

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()


class AddressAllowances:
    """An `Allowance` for each address. It remembers only so many, and any more share one."""

    MAX_ADDRESSES = 4096

    def __init__(self, at_once: int, a_second: float, clock: Callable[[], float]) -> None:
        self._new = partial(Allowance, at_once, a_second, clock)
        self._allowances: dict[str, Allowance] = {}

    def of(self, address: str) -> Allowance:
        if address not in self._allowances and len(self._allowances) >= self.MAX_ADDRESSES:
            self._allowances = {known: left for known, left in self._allowances.items() if not left.is_full}
            address = address if len(self._allowances) < self.MAX_ADDRESSES else ""
        if address not in self._allowances:
            self._allowances[address] = self._new()
        return self._allowances[address]

"""The web server for the phones' page and its socket. It guards the port, and knows nothing of whist."""

from __future__ import annotations

import asyncio
import logging
import re
import socket
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from hmac import compare_digest
from http import HTTPStatus
from threading import Thread
from typing import Any

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from whist.net import limits
from whist.net.files import INDEX, PageFiles
from whist.net.network import in_url
from whist.net.replies import BeatReply, encode
from whist.store.phones_file import KEY_LENGTH
from whist.table.allowance import Allowance
from whist.words.phones import Turned

_KEYED_PATH = re.compile(rf"/([a-z0-9]{{{KEY_LENGTH},64}})(/socket|/)?", re.ASCII)
_SILENT_LOGGER = logging.Logger("phones", logging.CRITICAL + 1)  # a garbled request deserves no traceback


class SocketConnection(ServerConnection):
    """One connection to the server. `deliver` and `hang_up` are for the game's thread, and never wait."""

    def __init__(self, server: Server, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.seated = False
        self.peer = ""  # the address at the other end
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()  # None closes the connection
        self._server = server

    def deliver(self, text: str) -> None:
        self.loop.call_soon_threadsafe(self._enqueue, text)

    def hang_up(self, *, guessed: bool = False) -> None:
        """Close it, once all has been delivered. If it `guessed` a token, its address is slowed."""
        if guessed:
            self.loop.call_soon_threadsafe(lambda: self._server.guesses_of(self).spend())
        self.loop.call_soon_threadsafe(self._enqueue, None)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if self.remote_address:
            self.peer = self.remote_address[0]
        self._server.admit(self)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        with suppress(ValueError):
            self._server.connections.remove(self)

    async def write_forever(self) -> None:
        """Send whatever is delivered, and a beat after each silence."""
        with suppress(ConnectionClosed):
            while True:
                try:
                    async with asyncio.timeout(limits.BEAT_SECONDS):
                        text = await self._unsent.get()
                except TimeoutError:
                    text = encode(BeatReply())
                if text is None:
                    await self.close(CloseCode.POLICY_VIOLATION)
                    return
                await self.send(text)

    def _enqueue(self, text: str | None) -> None:
        if self._unsent.qsize() < limits.MAX_UNSENT:
            self._unsent.put_nowait(text)
        else:
            self.transport.abort()  # it is sent the whole table when it comes back


class Server:
    """Serves one port, on a thread of its own, to those who know the table's key.

    The game's thread takes messages from `received`, and answers through each connection. The limits are in limits.py.
    """

    def __init__(
        self, listener: socket.socket, address: str, key: str, files: PageFiles, wake: Callable[[], object]
    ) -> None:
        """`address` is the one in the table's URL. `wake` is called, on the server's thread, when a message comes."""
        self.port: int = listener.getsockname()[1]
        self.url = f"http://{in_url(address)}:{self.port}/{key}"
        self.received: deque[tuple[SocketConnection, str | bytes | None]] = deque()  # None when a connection closes
        self.connections: list[SocketConnection] = []  # the oldest first
        self._address = address.lower()
        self._key = key
        self._files = files
        self._wake = wake
        self._guesses: dict[str, Allowance] = {}
        self._closing = asyncio.Event()
        self._runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
        self._loop = self._runner.get_loop()
        self._thread = Thread(target=copy_context().run, args=[self._run, listener], name="phones", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """The port is free when this returns."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join()

    # The rest runs on the server's thread.

    def admit(self, connection: SocketConnection) -> None:
        """Count a new connection. With too many, drop the oldest that has no seat, from the address that has most."""
        self.connections.append(connection)
        if len(self.connections) > limits.MAX_CONNECTIONS:
            unseated = [each for each in self.connections if not each.seated]
            counts = Counter(each.peer for each in unseated)
            dropped = max(unseated, key=lambda each: counts[each.peer])
            self.connections.remove(dropped)
            dropped.transport.abort()

    def guesses_of(self, connection: SocketConnection) -> Allowance:
        """The wrong keys and tokens that its address is still allowed."""
        if len(self._guesses) >= limits.MAX_GUESSERS:
            self._guesses = {peer: left for peer, left in self._guesses.items() if not left.is_full}
        has_room = connection.peer in self._guesses or len(self._guesses) < limits.MAX_GUESSERS
        peer = connection.peer if has_room else ""
        if peer not in self._guesses:
            self._guesses[peer] = Allowance(limits.GUESSES_AT_ONCE, limits.GUESSES_A_SECOND, self._loop.time)
        return self._guesses[peer]

    def _run(self, listener: socket.socket) -> None:
        with self._runner:
            self._runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        create_connection: Any = partial(SocketConnection, self)
        server = await serve(
            self._handle_socket,
            sock=listener,
            create_connection=create_connection,
            process_request=self._handle_request,
            compression=None,
            server_header=None,
            logger=_SILENT_LOGGER,
            open_timeout=limits.HANDSHAKE_SECONDS,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.PONG_SECONDS,
            close_timeout=1,
            write_limit=0,  # so that a file has all been sent before that second begins
            max_size=limits.MAX_MESSAGE_BYTES,
        )
        await self._closing.wait()
        server.close(close_connections=False)  # a stalled phone would never answer a closing handshake
        for connection in list(self.connections):
            connection.transport.abort()
        await asyncio.sleep(0)

    async def _handle_request(self, connection: ServerConnection, request: Request) -> Response | None:
        """Answer with a file or a refusal, or with None to open the socket."""
        assert isinstance(connection, SocketConnection)
        path = request.path.partition("?")[0]
        if not self._is_from_our_page(connection, request.headers):
            return connection.respond(HTTPStatus.FORBIDDEN, Turned.STRANGER())
        if path in self._files and path != INDEX:
            return self._file_response(path, request.headers)
        keyed = _KEYED_PATH.fullmatch(path.lower())
        if keyed:
            await self._wait_to_guess(connection)  # a right guess waits too, or its speed would give it away
            if compare_digest(keyed[1], self._key):
                return None if keyed[2] == "/socket" else self._file_response(INDEX, request.headers)
            self.guesses_of(connection).spend()
        return connection.respond(HTTPStatus.NOT_FOUND, Turned.ADDRESS())

    async def _wait_to_guess(self, connection: SocketConnection) -> None:
        while seconds := self.guesses_of(connection).seconds_to_wait():
            await asyncio.sleep(seconds)
            if connection.transport.is_closing():
                raise ConnectionAbortedError

    def _is_from_our_page(self, connection: SocketConnection, headers: Headers) -> bool:
        """Another site's page shows in the Origin, and one that has pointed its own name at us shows in the Host."""
        host_headers = headers.get_all("Host")
        if len(host_headers) != 1:
            return False
        host_header = host_headers[0].lower()
        local = connection.local_address[0]
        our_names = {in_url(self._address), in_url(local)}
        if local in ("127.0.0.1", "::1"):
            our_names.add("localhost")
        name = re.sub(r":[0-9]{1,5}$", "", host_header)
        return name in our_names and headers.get_all("Origin") in ([], [f"http://{host_header}"])

    def _file_response(self, path: str, request_headers: Headers) -> Response:
        gzipped = any("gzip" in each for each in request_headers.get_all("Accept-Encoding"))
        body, content_type = self._files.get(path, gzipped=gzipped)
        sources = f"default-src 'self'; img-src 'self' blob:; connect-src 'self' ws://{request_headers['Host']}"
        headers = {
            "Content-Type": content_type,
            "Content-Length": str(len(body)),
            "Cache-Control": "max-age=3600" if path.endswith((".svg", ".ttf")) else "no-cache",
            "Content-Security-Policy": f"{sources}; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
            "Connection": "close",
        }
        if gzipped:
            headers["Content-Encoding"] = "gzip"
        return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, Headers(headers), body)

    async def _handle_socket(self, connection: ServerConnection) -> None:
        assert isinstance(connection, SocketConnection)
        writing = asyncio.create_task(connection.write_forever())
        rate = Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND, self._loop.time)
        try:
            with suppress(ConnectionClosed):
                async for frame in connection:
                    self._pass_on(connection, frame)
                    rate.spend()
                    await asyncio.sleep(rate.seconds_to_wait())
        finally:
            writing.cancel()
            self._pass_on(connection, None)

    def _pass_on(self, connection: SocketConnection, frame: str | bytes | None) -> None:
        self.received.append((connection, frame))
        if not self._closing.is_set():
            self._wake()

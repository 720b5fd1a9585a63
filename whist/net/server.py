"""One port for the page and its socket, on a thread of its own. It guards the door, and knows nothing of whist."""

from __future__ import annotations

import asyncio
import logging
import re
import socket
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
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
from whist.net.files import INDEX, Files
from whist.net.limits import Allowance
from whist.net.network import in_url
from whist.store.phones_file import KEY_LENGTH
from whist.words.phones import Turned

_KEYED = re.compile(rf"/([a-z0-9]{{{KEY_LENGTH},64}})(/socket|/)?", re.ASCII)
_BEAT = '{"type":"beat"}'
_SILENT = logging.Logger("phones", logging.CRITICAL + 1)  # a garbled request is no news, and no traceback


class SocketConnection(ServerConnection):
    """A phone's connection. `tell` and `hang_up` are for the game's thread, and never wait."""

    def __init__(self, server: Server, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.seated = False
        self.unsent: asyncio.Queue[str | None] = asyncio.Queue()
        self._server = server

    def tell(self, text: str) -> None:
        self.loop.call_soon_threadsafe(self._queue, text)

    def hang_up(self, *, guessed: bool = False) -> None:
        """Once all that it was told has been sent. If it `guessed`, its address is slowed."""
        if guessed:
            self.loop.call_soon_threadsafe(lambda: self._server.guesses_of(self).spend())
        self.loop.call_soon_threadsafe(self._queue, None)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.peer: str = (self.remote_address or ("",))[0]
        lines = self._server.lines
        lines.append(self)
        if len(lines) > limits.MOST_CONNECTIONS:
            spare = [line for line in lines if not line.seated]
            peers = [line.peer for line in spare]
            lines.remove(oldest := max(spare, key=lambda line: peers.count(line.peer)))  # of whoever has the most
            oldest.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        with suppress(ValueError):
            self._server.lines.remove(self)

    def _queue(self, text: str | None) -> None:
        if self.unsent.qsize() < limits.MOST_UNSENT:
            self.unsent.put_nowait(text)
        else:
            self.transport.abort()  # it is told the whole table when it comes back


Heard = tuple[SocketConnection, str | bytes | None]  # None once the line has closed


class Server:
    def __init__(self, listener: socket.socket, host: str, key: str, files: Files, wake: Callable[[], object]) -> None:
        """`host` is the name in the table's address. `wake` is called, on another thread, when there is news."""
        self.port: int = listener.getsockname()[1]
        self.url = f"http://{in_url(host)}:{self.port}/{key}"
        self.heard: deque[Heard] = deque()
        self.lines: list[SocketConnection] = []
        self._host, self._key, self._files, self._wake = host.lower(), key, files, wake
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

    def guesses_of(self, line: SocketConnection) -> Allowance:
        if len(self._guesses) >= limits.MOST_GUESSERS:
            self._guesses = {peer: left for peer, left in self._guesses.items() if not left.is_whole}
        peer = line.peer if line.peer in self._guesses or len(self._guesses) < limits.MOST_GUESSERS else ""
        return self._guesses.setdefault(peer, Allowance(limits.GUESSES_AT_ONCE, limits.GUESSES_A_SECOND))

    def _run(self, listener: socket.socket) -> None:
        with self._runner:
            self._runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        connect: Any = lambda *arguments, **named: SocketConnection(self, *arguments, **named)  # noqa: E731
        server = await serve(
            self._converse,
            sock=listener,
            create_connection=connect,
            process_request=self._answer,
            compression=None,
            server_header=None,
            logger=_SILENT,
            open_timeout=limits.HANDSHAKE,
            ping_interval=limits.PING,
            ping_timeout=limits.PONG,
            close_timeout=1,
            write_limit=0,  # so that a file has all been sent before that second begins
            max_size=limits.LONGEST_MESSAGE,
        )
        await self._closing.wait()
        server.close(close_connections=False)  # a stalled phone would never answer a polite goodbye
        for line in list(self.lines):
            line.transport.abort()
        await asyncio.sleep(0)

    async def _answer(self, line: ServerConnection, request: Request) -> Response | None:
        """A file or a refusal, or None to open the socket."""
        assert isinstance(line, SocketConnection)
        path = request.path.partition("?")[0]
        if not self._is_ours(line, request.headers):
            return line.respond(HTTPStatus.FORBIDDEN, Turned.STRANGER())
        if path in self._files and path != INDEX:
            return self._file(path, request.headers)
        if keyed := _KEYED.fullmatch(path.lower()):
            await self._turn_to_guess(line)  # a right guess waits too, or its speed would give it away
            if compare_digest(keyed[1], self._key):
                return None if keyed[2] == "/socket" else self._file(INDEX, request.headers)
            self.guesses_of(line).spend()
        return line.respond(HTTPStatus.NOT_FOUND, Turned.ADDRESS())

    async def _turn_to_guess(self, line: SocketConnection) -> None:
        while wait := self.guesses_of(line).wait():
            await asyncio.sleep(wait)
            if line.transport.is_closing():
                raise ConnectionAbortedError

    def _is_ours(self, line: SocketConnection, headers: Headers) -> bool:
        """Another site's page shows in the Origin, and one that has pointed its own name at us shows in the Host."""
        hosts, origins = headers.get_all("Host"), headers.get_all("Origin")
        local = line.local_address[0]
        names = {in_url(self._host), in_url(local), *["localhost"] * (local in ("127.0.0.1", "::1"))}
        return (
            len(hosts) == 1
            and re.sub(r":[0-9]{1,5}$", "", hosts[0].lower()) in names
            and origins in ([], [f"http://{hosts[0].lower()}"])
        )

    def _file(self, path: str, asked: Headers) -> Response:
        packed = any("gzip" in each for each in asked.get_all("Accept-Encoding"))
        body, kind = self._files.get(path, packed=packed)
        sources = f"default-src 'self'; img-src 'self' blob:; connect-src 'self' ws://{asked['Host']}"
        headers = {
            "Content-Type": kind,
            "Content-Length": str(len(body)),
            **({"Content-Encoding": "gzip"} if packed else {}),
            "Cache-Control": "max-age=3600" if path.endswith((".svg", ".ttf")) else "no-cache",
            "Content-Security-Policy": f"{sources}; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
            "Connection": "close",
        }
        return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, Headers(headers), body)

    async def _converse(self, line: ServerConnection) -> None:
        assert isinstance(line, SocketConnection)
        writing = asyncio.create_task(_write(line))
        rate = Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND)
        try:
            with suppress(ConnectionClosed):
                async for message in line:
                    self._hear(line, message)
                    rate.spend()
                    await asyncio.sleep(rate.wait())
        finally:
            writing.cancel()
            self._hear(line, None)

    def _hear(self, line: SocketConnection, message: str | bytes | None) -> None:
        self.heard.append((line, message))
        if not self._closing.is_set():
            self._wake()


async def _write(line: SocketConnection) -> None:
    with suppress(ConnectionClosed):
        while True:
            try:
                async with asyncio.timeout(limits.BEAT):
                    text = await line.unsent.get()
            except TimeoutError:
                text = _BEAT
            if text is None:
                return await line.close(CloseCode.POLICY_VIOLATION)
            await line.send(text)

"""The web server of one table on a home network. It guards the port, and knows nothing of whist."""

import asyncio
import re
import socket
from collections import deque
from collections.abc import Callable
from contextvars import copy_context
from hmac import compare_digest
from http import HTTPStatus
from threading import Thread
from typing import NamedTuple

from aiohttp import web
from aiohttp.typedefs import Handler

from whist.net import files, limits
from whist.net.network import in_url
from whist.net.sockets import AddressAllowances, Gate, SocketConnection
from whist.store.phones_file import KEY_LENGTH
from whist.words.phones import Turned

_KEY = f"{{key:[A-Za-z0-9]{{{KEY_LENGTH},64}}}}"


class Received(NamedTuple):
    """A message that is waiting for the game's thread."""

    connection: SocketConnection
    frame: str | bytes | None  # None when the connection has closed
    taken: asyncio.Event


class HomeServer:
    """Serves one port, on a thread of its own, to those who know the table's key.

    The game's thread `take`s each message, and answers through its connection. A connection has one message waiting
    at most, and those of seated phones are taken first. The limits are in limits.py.
    """

    def __init__(self, listener: socket.socket, address: str, key: str, wake: Callable[[], object]) -> None:
        """`address` is the one in the table's URL. `wake` is called, on the server's thread, when a message comes."""
        self.port: int = listener.getsockname()[1]
        self.url = f"http://{in_url(address)}:{self.port}/{key}"
        self.gate = Gate(limits.MAX_CONNECTIONS)
        self._address = address.lower()
        self._key = key
        self._wake = wake
        self._from_seated: deque[Received] = deque()
        self._from_others: deque[Received] = deque()
        self._closing = asyncio.Event()
        self._runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
        self._loop = self._runner.get_loop()
        self._guesses = AddressAllowances(limits.GUESSES_AT_ONCE, limits.GUESSES_A_SECOND, self._loop.time)
        self._thread = Thread(target=copy_context().run, args=[self._run, listener], name="phones", daemon=True)
        self._thread.start()

    @property
    def has_messages(self) -> bool:
        return bool(self._from_seated or self._from_others)

    def take(self) -> tuple[SocketConnection, str | bytes | None]:
        """The next message, or with None a connection that has closed. Only while it `has_messages`."""
        connection, frame, taken = (self._from_seated or self._from_others).popleft()
        self._loop.call_soon_threadsafe(taken.set)
        return connection, frame

    def close(self) -> None:
        """The port is free when this returns."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join()

    # The rest runs on the server's thread.

    def _run(self, listener: socket.socket) -> None:
        with self._runner:
            self._runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        app = web.Application(middlewares=[self._guard])
        app.router.add_get("/alive", self._alive)
        app.router.add_get(f"/{_KEY}", self._page)
        app.router.add_get(f"/{_KEY}/", self._page)
        app.router.add_get(f"/{_KEY}/socket", self._socket)
        app.router.add_get("/{name:.*}", self._file)
        async with self.gate.serving(app, listener):
            await self._closing.wait()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._is_from_our_page(request):
            return files.secured(files.refusal_response(request, HTTPStatus.FORBIDDEN, Turned.STRANGER), "")
        key = request.match_info.get("key")
        if key is None or await self._is_our_key(request, key):
            response = await handler(request)
        else:
            response = files.refusal_response(request, HTTPStatus.NOT_FOUND, Turned.ADDRESS)
        return files.secured(response, f"ws://{request.host}")

    def _is_from_our_page(self, request: web.Request) -> bool:
        """Another site's page shows in the Origin, and one that has pointed its own name at us shows in the Host."""
        host_header = request.headers.get("Host", "").lower()
        local = request.get_extra_info("sockname", [""])[0]
        our_names = {in_url(self._address), in_url(local)}
        if local in ("127.0.0.1", "::1"):
            our_names.add("localhost")
        name = re.sub(r":[0-9]{1,5}$", "", host_header)
        return name in our_names and request.headers.getall("Origin", []) in ([], [f"http://{host_header}"])

    async def _is_our_key(self, request: web.Request, key: str) -> bool:
        """After a few wrong guesses a right one waits too, or its speed would give it away."""
        guesses = self._guesses.of(request.remote or "")
        while seconds := guesses.seconds_to_wait():
            await asyncio.sleep(seconds)
            if request.transport is None:
                return False
        if compare_digest(key.lower(), self._key):
            return True
        guesses.spend()
        return False

    async def _alive(self, request: web.Request) -> web.Response:
        return web.Response(status=HTTPStatus.NO_CONTENT, headers={"Cache-Control": "no-store"})

    async def _page(self, request: web.Request) -> web.Response:
        if request.path != f"/{self._key}":  # it was typed by hand
            return web.Response(status=HTTPStatus.FOUND, headers={"Location": f"/{self._key}"})
        return files.page_response(request, "table.html")

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if files.is_file(name):
            return files.file_response(request, name)
        return files.refusal_response(request, HTTPStatus.NOT_FOUND, Turned.ADDRESS)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        connection = SocketConnection(request, lambda: self._guesses.of(request.remote or "").spend())
        async with connection.opened():
            self.gate.follow(request, connection)
            self.gate.admit(request)
            try:
                async for frame in connection.frames():
                    await self._pass_on(connection, frame).wait()
            finally:
                self._pass_on(connection, None)
        return connection.socket

    def _pass_on(self, connection: SocketConnection, frame: str | bytes | None) -> asyncio.Event:
        """Returns an event that is set when the game has taken it."""
        taken = asyncio.Event()
        queue = self._from_seated if connection.seated else self._from_others
        queue.append(Received(connection, frame, taken))
        if not self._closing.is_set():
            self._wake()
        return taken

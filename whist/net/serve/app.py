"""The web server of `whist serve`: its routes, and who may use them."""

import asyncio
import math
import socket
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from whist.model.link import is_local, parse_address
from whist.net import files, messages
from whist.net.clients import error_reply, language_among
from whist.net.replies import encode
from whist.net.serve import options as limits
from whist.net.serve.options import DAY, ServeOptions, household_of
from whist.net.serve.storage import TableStorage
from whist.net.serve.table import LiveTable
from whist.net.serve.tables import TableDirectory
from whist.net.sockets import AddressAllowances, Gate, SocketConnection
from whist.table.denied import Denied
from whist.words.phones import Turned
from whist.words.phrase import speaking

SECONDS_BETWEEN_SWEEPS = 3600  # for tables that have expired
SPARE_CONNECTIONS = 200  # beside the sockets, for requests and for saying that the server is full


class TableServer:
    """Serves the front page, the table's page and its sockets, within the limits of its `ServeOptions`.

    A link's key and a seat's token come only inside a socket, so they are in no URL that a proxy could log.
    """

    def __init__(self, options: ServeOptions, tables: TableDirectory, storage: TableStorage) -> None:
        """It must be made inside the running loop."""
        now = asyncio.get_running_loop().time
        self._options = options
        self._tables = tables
        self._storage = storage
        self._public = urlsplit(options.public_url)
        self._proxies = {parse_address(each) for each in options.proxy}
        self._gate = Gate(options.max_connections + SPARE_CONNECTIONS)
        scale = math.ceil(options.connections_per_address / limits.USUAL_SOCKETS)
        self._requests = AddressAllowances(scale * limits.REQUESTS_AT_ONCE, scale * limits.REQUESTS_A_SECOND, now)
        self._messages = AddressAllowances(scale * limits.MESSAGES_AT_ONCE, scale * limits.MESSAGES_A_SECOND, now)
        self._new_tables = AddressAllowances(options.tables_per_address, options.tables_per_address / DAY, now)
        self._sockets = Counter[str]()  # by address
        self._tables_being_made = 0

    @asynccontextmanager
    async def serving(self, listener: socket.socket) -> AsyncIterator[None]:
        """Each path is served with the public prefix and without it, as a proxy may or may not strip it."""
        app = web.Application(middlewares=[self._guard], client_max_size=1024)
        for prefix in dict.fromkeys([self._options.prefix, ""]):
            if prefix:
                app.router.add_get(prefix, self._add_slash)
            app.router.add_get(f"{prefix}/", self._front_page)
            app.router.add_get(f"{prefix}/alive", self._alive)
            app.router.add_post(f"{prefix}/tables", self._make_table)
            app.router.add_get(f"{prefix}/table", self._table_page)
            app.router.add_get(f"{prefix}/table/socket", self._socket)
            app.router.add_get(f"{prefix}/{{name:.+}}", self._file)
        sweeping = asyncio.create_task(self._sweep())
        try:
            async with self._gate.serving(app, listener):
                yield
        finally:
            sweeping.cancel()
            await self._tables.close()

    async def _sweep(self) -> None:
        while True:
            with suppress(OSError):  # a write that matters will report it
                await self._storage.delete_expired()
            await asyncio.sleep(SECONDS_BETWEEN_SWEEPS)

    # Who may come in.

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        address = self._address_of(request)
        is_in_the_clear = self._public.scheme == "https" and request.headers.get("X-Forwarded-Proto") == "http"
        if address is None or is_in_the_clear or not self._is_from_our_page(request):
            return files.secured(files.refusal_response(request, HTTPStatus.FORBIDDEN, Turned.WRONG_DOOR), "")
        allowance = self._requests.of(address)
        if allowance.seconds_to_wait():
            response: web.StreamResponse = files.refusal_response(
                request, HTTPStatus.TOO_MANY_REQUESTS, Turned.TOO_FAST
            )
        else:
            allowance.spend()
            try:
                response = await handler(request)
            except web.HTTPException as error:  # left to aiohttp, it would keep a connection that a proxy shares
                response = files.refusal_response(request, error.status, Turned.NO_PAGE)
        return files.secured(response, f"ws://{request.host} wss://{request.host}")

    def _address_of(self, request: web.Request) -> str | None:
        """The client's, for the limits. None for one from outside that has not come through a named proxy."""
        peer = parse_address(request.remote or "")
        if peer is None:
            return None
        if peer in self._proxies:
            forwarded = ",".join(request.headers.getall("X-Forwarded-For", [])).rpartition(",")[2]
            return household_of(parse_address(forwarded) or peer)  # the last is the one that the proxy itself saw
        is_open_to_all = not is_local(self._options.listen[0])
        return None if peer.is_global or is_open_to_all else household_of(peer)

    def _is_from_our_page(self, request: web.Request) -> bool:
        """Another site's page shows in the Origin, and one that has pointed its own name at us shows in the Host."""
        host_header = request.headers.get("Host", "").lower()
        try:
            name = urlsplit(f"//{host_header}").hostname or ""
        except ValueError:
            return False
        origins = {f"http://{host_header}", f"https://{host_header}"}
        if self._public.netloc:
            origins.add(f"{self._public.scheme}://{self._public.netloc}")
        is_our_name = name == self._public.hostname or is_local(name)
        return is_our_name and origins.issuperset(request.headers.getall("Origin", []))

    def _crowding(self, request: web.Request) -> web.Response | None:
        """The refusal of one more socket, if there is no room for it."""
        if self._sockets[self._address_of(request) or ""] >= self._options.connections_per_address:
            return files.refusal_response(request, HTTPStatus.TOO_MANY_REQUESTS, Turned.TOO_MANY_TABS)
        if self._sockets.total() >= self._options.max_connections:
            return files.refusal_response(request, HTTPStatus.SERVICE_UNAVAILABLE, Turned.SERVER_FULL)
        return None

    # The routes.

    async def _add_slash(self, request: web.Request) -> web.Response:
        return web.Response(status=HTTPStatus.FOUND, headers={"Location": f"{self._options.prefix}/"})

    async def _front_page(self, request: web.Request) -> web.Response:
        return files.page_response(request, "front.html")

    async def _table_page(self, request: web.Request) -> web.Response:
        return files.page_response(request, "table.html")

    async def _alive(self, request: web.Request) -> web.Response:
        """A page asks this before each socket, as a browser does not tell it why a socket was refused."""
        refusal = self._crowding(request)
        if refusal is not None:
            return refusal
        return web.Response(status=HTTPStatus.NO_CONTENT, headers={"Cache-Control": "no-store"})

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if files.is_file(name):
            return files.file_response(request, name)
        return files.refusal_response(request, HTTPStatus.NOT_FOUND, Turned.NO_PAGE)

    async def _make_table(self, request: web.Request) -> web.Response:
        allowance = self._new_tables.of(self._address_of(request) or "")
        if allowance.seconds_to_wait():
            return files.refusal_response(request, HTTPStatus.TOO_MANY_REQUESTS, Turned.TOO_MANY_TABLES)
        allowance.spend()
        room_for = self._options.max_tables - self._tables_being_made  # those may be stored only after the count
        self._tables_being_made += 1
        try:
            if await self._storage.count() >= room_for:
                return files.refusal_response(request, HTTPStatus.SERVICE_UNAVAILABLE, Turned.SERVER_FULL)
            key, token = await self._tables.make()
        except OSError:
            return files.refusal_response(request, HTTPStatus.SERVICE_UNAVAILABLE, Turned.NOT_STORED)
        finally:
            self._tables_being_made -= 1
        return web.json_response({"key": key, "token": token}, headers={"Cache-Control": "no-store"})

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        refusal = self._crowding(request)
        if refusal is not None:
            return refusal
        address = self._address_of(request) or ""
        connection = SocketConnection(request)
        self._sockets[address] += 1
        try:
            async with connection.opened():
                self._gate.follow(request, connection)
                await self._converse(request, connection, address)
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
        return connection.socket

    async def _converse(self, request: web.Request, connection: SocketConnection, address: str) -> None:
        table = None
        try:
            async for frame in connection.frames():
                if table is None:
                    table = await self._tables.find(messages.decode_hello(frame).table)
                    self._gate.admit(request)
                await self._wait_for_turn(address, table)
                table.thinker.address = address
                await table.post(connection, frame).wait()
        except Denied as denial:
            with speaking(language_among(request.headers.get("Accept-Language", ""))):
                error = encode(error_reply(denial, final=True))
            with suppress(ConnectionError):
                await connection.socket.send_str(error)
        finally:
            if table:
                table.post(connection, None)

    async def _wait_for_turn(self, address: str, table: LiveTable) -> None:
        """However many sockets and tables an address has, it gets only so much of the processor."""
        allowance = self._messages.of(address)
        seconds = allowance.seconds_to_wait()
        allowance.spend(max(1, len(table.room.clients)))
        if seconds:
            await asyncio.sleep(seconds)

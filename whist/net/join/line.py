"""The window's connections to a server: a socket on a thread of its own, and the request that makes a table.

The certificate is always checked against the system's authorities, and no redirection is followed.
"""

import asyncio
import ssl
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from threading import Thread
from typing import Annotated, NamedTuple, NoReturn, Protocol

import aiohttp
import msgspec

from whist.model.link import TableLink, is_key, server_name
from whist.net.join.reading import MAX_REPLY_BYTES, Garbled, read_reply, require
from whist.net.messages import FromClient
from whist.net.replies import BeatReply, FromServer
from whist.words.join import CannotJoin
from whist.words.phones import Turned
from whist.words.phrase import Wording

SECONDS_TO_CONNECT = 10
SECONDS_OF_SILENCE = 6  # after which the connection is taken for lost. A server beats every 2
MAX_UNREAD = 64  # replies that wait for the game's thread. The rest wait in the socket
MAX_MADE_BYTES = 1024
_BUSY = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)
_PROXY_ALONE = (HTTPStatus.BAD_GATEWAY, HTTPStatus.GATEWAY_TIMEOUT)
_FAILURES = (aiohttp.ClientError, OSError, ValueError)


class Dropped(NamedTuple):
    """The last thing that comes on a line."""

    reason: CannotJoin


class Line(Protocol):
    """One connection to a table. No method waits."""

    received: deque[FromServer | Dropped]

    def send(self, message: FromClient) -> None: ...

    def close(self) -> None:
        """End it, once all has been sent."""


class SocketLine:
    """A `Line` over a WebSocket. It connects once, and never again. `wake` is called, on its thread, at each reply."""

    def __init__(self, link: TableLink, wake: Callable[[], object]) -> None:
        self.received: deque[FromServer | Dropped] = deque()
        self._url = f"{link.address}/socket"
        self._wake = wake
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()  # None closes the connection
        self._is_closed = False
        self._runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
        self._loop = self._runner.get_loop()
        Thread(target=self._run, name="link", daemon=True).start()

    def send(self, message: FromClient) -> None:
        self._enqueue(msgspec.json.encode(message).decode())

    def close(self) -> None:
        self._is_closed = True
        self._enqueue(None)

    def _enqueue(self, text: str | None) -> None:
        with suppress(RuntimeError):  # the connection has ended, and its loop with it
            self._loop.call_soon_threadsafe(self._unsent.put_nowait, text)

    # The rest runs on the line's thread.

    def _run(self) -> None:
        with self._runner:
            try:
                self._runner.run(self._converse())
                self._pass_on(Dropped(CannotJoin.NO_ANSWER))
            except _FAILURES as error:
                self._pass_on(Dropped(_reason_for(error)))

    async def _converse(self) -> None:
        async with _client() as client:
            async with asyncio.timeout(SECONDS_TO_CONNECT):
                socket = await client.ws_connect(self._url, max_msg_size=MAX_REPLY_BYTES)
            writing = asyncio.create_task(self._write(socket))
            try:
                await self._read(socket)
            finally:
                writing.cancel()

    async def _read(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        while True:
            async with asyncio.timeout(SECONDS_OF_SILENCE):
                frame = await socket.receive()
            require(frame.type is not aiohttp.WSMsgType.BINARY and not isinstance(frame.data, aiohttp.WebSocketError))
            if frame.type is not aiohttp.WSMsgType.TEXT:
                return
            reply = read_reply(frame.data)
            if not isinstance(reply, BeatReply):
                self._pass_on(reply)
            await asyncio.sleep(0)  # so that a flood does not keep anything from being sent
            while len(self.received) >= MAX_UNREAD and not self._is_closed:
                await asyncio.sleep(0.05)

    async def _write(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        with suppress(*_FAILURES):  # the reader finds that out too
            while (text := await self._unsent.get()) is not None:
                await socket.send_str(text)
            await socket.close()

    def _pass_on(self, item: FromServer | Dropped) -> None:
        if not self._is_closed:
            self.received.append(item)
            self._wake()


class MadeTable(msgspec.Struct):
    """A server's answer to the request for a new table."""

    key: str
    token: Annotated[str, msgspec.Meta(pattern=r"\A[0-9A-Za-z_-]{1,64}\Z")]  # its maker's


class NotMade(Exception):
    """A server has not made a table."""

    def __init__(self, reason: Wording) -> None:
        self.reason = reason


def make_table(server: str) -> MadeTable:
    """Ask the server at that address for a new table, and wait for its answer. Raises NotMade."""
    try:
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            return runner.run(_ask_for_table(server))
    except _FAILURES as error:
        raise NotMade(partial(_reason_for(error), server=server_name(server))) from error


async def _ask_for_table(server: str) -> MadeTable:
    async with asyncio.timeout(SECONDS_TO_CONNECT), _client() as client, client.post(f"{server}tables") as response:
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            raise NotMade(Turned.TOO_MANY_TABLES)
        response.raise_for_status()
        body = b""
        async for chunk in response.content.iter_chunked(MAX_MADE_BYTES):
            body += chunk
            require(len(body) <= MAX_MADE_BYTES)
    try:
        made = msgspec.json.decode(body, type=MadeTable)
    except msgspec.MsgspecError as error:
        raise Garbled from error
    require(is_key(made.key))
    return made


def _client() -> aiohttp.ClientSession:
    hooks = aiohttp.TraceConfig()
    hooks.on_request_redirect.append(_refuse_redirection)
    connector = aiohttp.TCPConnector(ssl=ssl.create_default_context())
    return aiohttp.ClientSession(connector=connector, trace_configs=[hooks], auto_decompress=False)


async def _refuse_redirection(*_: object) -> NoReturn:
    """It could lead a token to another server, or out of TLS."""
    raise aiohttp.RedirectClientError


def _reason_for(error: Exception) -> CannotJoin:
    if isinstance(error, Garbled):
        return CannotJoin.GARBLED
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return CannotJoin.CERTIFICATE
    if isinstance(error, aiohttp.ClientSSLError):
        return CannotJoin.NO_TLS
    if isinstance(error, aiohttp.ClientConnectorDNSError | aiohttp.InvalidURL):
        return CannotJoin.NO_NAME
    if isinstance(error, aiohttp.ClientResponseError) and error.status in _BUSY:
        return CannotJoin.BUSY
    if isinstance(error, aiohttp.ClientResponseError) and error.status in _PROXY_ALONE:
        return CannotJoin.NO_ANSWER
    if isinstance(error, aiohttp.ClientResponseError | aiohttp.RedirectClientError):
        return CannotJoin.NOT_WHIST
    return CannotJoin.NO_ANSWER

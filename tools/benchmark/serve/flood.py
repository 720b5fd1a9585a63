"""One address that uses all its sockets to send the dearest messages as fast as it can."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import cycle

import aiohttp

from tools.benchmark.serve.people import SECONDS_BETWEEN_TRIES, client_session
from whist.net.messages import VERSION

TABLES = 10
TABS = 3  # of each table's maker, who changes its clock
WATCHERS = 7  # at each, who are told of every change, and send pings
MESSAGES_A_SECOND = 50  # from each socket
HEADERS = {"X-Forwarded-For": "192.0.2.1"}


@asynccontextmanager
async def flooding(url: str) -> AsyncIterator[None]:
    async with client_session() as session, asyncio.TaskGroup() as group:
        tasks = []
        for _ in range(TABLES):
            async with session.post(f"{url}tables", headers=HEADERS, raise_for_status=True) as response:
                made = await response.json()
            for token in TABS * [made["token"]] + WATCHERS * [""]:
                tasks.append(group.create_task(_flood(session, url, made["key"], token)))
        yield
        for task in tasks:
            task.cancel()


async def _flood(session: aiohttp.ClientSession, url: str, key: str, token: str) -> None:
    closing_time = aiohttp.ClientWSTimeout(ws_close=0.1)
    while True:
        with suppress(aiohttp.ClientError, OSError):
            async with session.ws_connect(f"{url}table/socket", headers=HEADERS, timeout=closing_time) as socket:
                await socket.send_json({"type": "hello", "version": VERSION, "table": key, "token": token})
                await asyncio.gather(_send(socket, is_maker=bool(token)), _listen(socket))
        await asyncio.sleep(SECONDS_BETWEEN_TRIES)


async def _send(socket: aiohttp.ClientWebSocketResponse, *, is_maker: bool) -> None:
    for seconds in cycle(["30", "60", "120"]):
        if is_maker:
            await socket.send_str(json.dumps({"type": "choose", "key": "clock", "value": seconds}))
        else:
            await socket.ping()
        await asyncio.sleep(1 / MESSAGES_A_SECOND)


async def _listen(socket: aiohttp.ClientWebSocketResponse) -> None:
    async for _ in socket:
        pass

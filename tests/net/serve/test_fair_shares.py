"""One address gets only its share of a server, however many sockets it has."""

import asyncio
from contextlib import closing

import aiohttp

from whist.net.network import listen
from whist.net.serve import options as limits
from whist.net.serve.app import TableServer
from whist.net.serve.options import ServeOptions
from whist.net.serve.storage import TableStorage
from whist.net.serve.tables import TableDirectory
from whist.store.served_tables import ServedTables
from whist.thinking.pool import ThinkerPool

OPTIONS = ServeOptions(1, 10, 100, tables_per_address=10, connections_per_address=10, proxy=["127.0.0.1"])


def test_an_address_that_has_spent_its_share_waits_on_every_socket_while_another_is_answered(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 3.5)
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 1e-6)

    async def scene(storage, listener):
        tables = TableDirectory(storage, ThinkerPool(1, print), "fast", None, print)
        key, _ = await tables.make()
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/table/socket"

        async def hello(address):
            socket = await session.ws_connect(url, headers={"X-Forwarded-For": address})
            await socket.send_json({"type": "hello", "version": 1, "table": key})
            return socket

        async with aiohttp.ClientSession() as session, TableServer(OPTIONS, tables, storage).serving(listener):
            answered = []
            for address in ("192.0.2.1", "192.0.2.1", "192.0.2.1"):  # which count as one, one and two
                answered.append(await hello(address))
                assert (await answered[-1].receive_json())["type"] == "words"
            waiting, other = await hello("192.0.2.1"), await hello("192.0.2.2")
            assert (await other.receive_json())["type"] == "words"
            assert len((await tables.find(key)).room.clients) == 4 and not waiting.closed

    with closing(TableStorage(ServedTables(tmp_path))) as storage, listen("127.0.0.1", 0) as listener:
        asyncio.run(asyncio.wait_for(scene(storage, listener), 30))


def test_tables_that_are_asked_for_all_at_once_do_not_pass_the_limit(tmp_path):
    async def scene(storage, listener):
        tables = TableDirectory(storage, ThinkerPool(1, print), "fast", None, print)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/tables"
        async with aiohttp.ClientSession() as session, TableServer(OPTIONS, tables, storage).serving(listener):
            asked = [session.post(url, headers={"X-Forwarded-For": f"192.0.2.{last}"}) for last in range(30)]
            statuses = [response.status for response in await asyncio.gather(*asked)]
        assert set(statuses) == {200, 503} and statuses.count(200) == await storage.count() <= OPTIONS.max_tables

    with closing(TableStorage(ServedTables(tmp_path))) as storage, listen("127.0.0.1", 0) as listener:
        asyncio.run(asyncio.wait_for(scene(storage, listener), 30))

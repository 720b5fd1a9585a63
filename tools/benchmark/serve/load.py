"""Tables of four people, who play a card every two seconds: how soon each is seen, and what a kill loses."""

import asyncio
import gc
import os
import random
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, ExitStack, contextmanager
from pathlib import Path
from statistics import quantiles

from tools.benchmark.serve.flood import flooding
from tools.benchmark.serve.people import Party, Totals, faults, playing, until, until_here
from tools.benchmark.serve.process import on_one_core, processor_seconds, require_no_complaint, resident
from tools.benchmark.serve.tables import lay_tables

PACE = 2  # seconds between the cards at one table
SECONDS_TO_SETTLE = 5


def latency(folder: Path, tables: int = 200, seconds: int = 120) -> AsyncIterator[str]:
    """The server has one core, and the clients the others. Run nothing else meanwhile."""
    return _timed(folder, tables, seconds, flooded=False)


def flood(folder: Path, tables: int = 200, seconds: int = 120) -> AsyncIterator[str]:
    """The same as latency, while one address floods the server from 100 sockets."""
    return _timed(folder, tables, seconds, flooded=True)


async def _timed(folder: Path, tables: int, seconds: int, *, flooded: bool) -> AsyncIterator[str]:
    invitations = lay_tables(folder, tables)
    totals = Totals()
    with on_one_core(folder) as server, _out_of_the_servers_way():
        pid = server.process.pid
        idle = resident(pid)
        parties = [Party(server.url, key, tokens, totals, PACE) for key, tokens in invitations]
        async with playing(parties), AsyncExitStack() as others:
            if flooded:
                await others.enter_async_context(flooding(server.url))
            await asyncio.sleep(SECONDS_TO_SETTLE)
            totals.cards = totals.hands = totals.connections = 0
            totals.waits.clear()
            began = time.perf_counter()
            processor = processor_seconds(pid)
            await asyncio.sleep(seconds)
            processor = processor_seconds(pid) - processor
            took = time.perf_counter() - began
            busy = resident(pid)
    require_no_complaint(folder)
    yield f"{tables} tables: {totals.cards / took:.0f} cards a second, {totals.hands} hands ended, {faults(parties)}"
    yield f"Connections made again: {totals.connections}; messages refused: {len(totals.errors)}"
    yield f"From a move to the others seeing it: {percentiles(totals.waits)}"
    yield f"The server: {processor / took:.0%} of its core, {processor / totals.cards * 1000:.2f} ms a card"
    yield f"Memory: {idle:.1f} MiB idle, and {(busy - idle) / tables:.2f} MiB a table"
    yield f"The computer's load average: {os.getloadavg()[0]:.1f}; a sync of its disk: {percentiles(_syncs(folder))}"


async def kills(folder: Path, tables: int = 200, kills: int = 50) -> AsyncIterator[str]:
    """Each kill comes at a random moment after everybody is back. It tries the order of things, and not the disk."""
    invitations = lay_tables(folder, tables)
    totals = Totals()
    chance = random.Random(kills)
    with ExitStack() as running:
        server = running.enter_context(on_one_core(folder))
        parties = [Party(server.url, key, tokens, totals, PACE) for key, tokens in invitations]
        async with playing(parties):
            for _ in range(kills):
                await asyncio.sleep(PACE * chance.uniform(0.5, 1.5))
                server.process.kill()
                running.close()
                await until(lambda: not any(person.table for party in parties for person in party.people))
                server = running.enter_context(on_one_core(folder, listen=server.listen))
                await until_here(parties)
    require_no_complaint(folder)
    yield f"{kills} kills, with {tables} tables: of {totals.cards} cards shown, {faults(parties)}"


def percentiles(waits: Sequence[float]) -> str:
    cuts = quantiles([wait * 1000 for wait in waits], n=100, method="inclusive")
    return f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms, worst {max(waits) * 1000:.1f} ms"


def _syncs(folder: Path) -> list[float]:
    """Every move waits for one."""
    seconds = []
    with (folder / "probe").open("wb", buffering=0) as file:
        for _ in range(100):
            file.write(bytes(8192))
            began = time.perf_counter()
            os.fsync(file.fileno())
            seconds.append(time.perf_counter() - began)
    return seconds


@contextmanager
def _out_of_the_servers_way() -> Iterator[None]:
    """The clients keep off the server's core, and do not stop to collect garbage, which would count against it."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, cores - {max(cores)} or cores)
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        os.sched_setaffinity(0, cores)

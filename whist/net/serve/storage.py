"""The file of tables, used from the server's loop without holding it up."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from whist import clock
from whist.net.serve.options import DAY, DAYS_FOR_A_LOBBY, DAYS_FOR_A_MATCH
from whist.store.served_tables import ServedTables, TableRow

T = TypeVar("T")


class TableStorage:
    """Runs `ServedTables` on a thread. The writes that come while one is under way share the next transaction."""

    def __init__(self, file: ServedTables) -> None:
        self._file = file
        self._thread = ThreadPoolExecutor(1, "tables")
        self._unwritten: list[tuple[TableRow, float]] = []
        self._next_write: asyncio.Task[None] | None = None  # the one that will take `_unwritten`
        self._turn = asyncio.Lock()

    async def write(self, row: TableRow) -> None:
        """Returns when the row is safe on disk. Raises OSError."""
        days = DAYS_FOR_A_MATCH if row.save else DAYS_FOR_A_LOBBY
        self._unwritten.append((row, clock.timestamp() + days * DAY))
        if self._next_write is None:
            self._next_write = asyncio.create_task(self._write_batch())
        await asyncio.shield(self._next_write)

    async def id_of(self, key: str) -> str | None:
        return await self._run(lambda: self._file.id_of(key, clock.timestamp()))

    async def find(self, key: str) -> TableRow | None:
        return await self._run(lambda: self._file.find(key, clock.timestamp()))

    async def count(self) -> int:
        return await self._run(self._file.count)

    async def delete_expired(self) -> None:
        await self._run(lambda: self._file.delete_expired(clock.timestamp()))

    def close(self) -> None:
        self._thread.shutdown()
        self._file.close()

    async def _write_batch(self) -> None:
        async with self._turn:
            batch = self._unwritten
            self._unwritten = []
            self._next_write = None
            await self._run(lambda: self._file.write(batch))

    async def _run(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)

"""All the tables of one server."""

import asyncio
import secrets
import traceback
from collections.abc import Callable

from whist.net.clients import digest_of, new_token
from whist.net.serve.room import ServedRoom
from whist.net.serve.secret import new_deal_secret, new_key
from whist.net.serve.storage import TableStorage
from whist.net.serve.table import LiveTable
from whist.store.limits import Unusable, cause_of
from whist.store.served_tables import TableRow, TableState
from whist.table.denied import Denied
from whist.thinking.pool import PooledThinker, ThinkerPool
from whist.words.phones import Turned
from whist.words.serve import ServerLog

PACES = {"slow": 1.8, "normal": 1.2, "fast": 0.2}
READS_AT_ONCE = 8  # of tables from the disk, so that moves are written in between


class TableDirectory:
    """Makes tables, and finds one by its key. Only those in use are in memory, and they share nothing but the workers.

    If a table fails, it alone is dropped, and is read from the disk again when its clients come back.
    """

    def __init__(
        self,
        storage: TableStorage,
        pool: ThinkerPool,
        speed: str,
        trace: Callable[..., object] | None,
        log: Callable[[str], object],
    ) -> None:
        self.live: dict[str, LiveTable] = {}  # by id
        self._storage = storage
        self._pool = pool
        self._pace = PACES[speed]
        self._trace = trace
        self._log = log
        self._tasks: set[asyncio.Task[None]] = set()
        self._loading: dict[str, asyncio.Task[LiveTable | None]] = {}  # by id
        self._reads = asyncio.Semaphore(READS_AT_ONCE)

    async def make(self) -> tuple[str, str]:
        """Store a new table. Returns its key, and its maker's token. Raises OSError."""
        key = new_key()
        token = new_token()
        state = TableState(id=secrets.token_hex(8), keys=(key,), maker=digest_of(token), next_secret=new_deal_secret())
        await self._storage.write(TableRow(state, None))
        if self._trace:
            self._trace("table", table=state.id)
        return key, token

    async def find(self, key: str) -> LiveTable:
        """The table that has or had that key. Raises Denied."""
        try:
            table_id = await self._storage.id_of(key)
            if table_id is None:
                raise Denied(Turned.NO_TABLE)
            if table_id in self.live:
                return self.live[table_id]
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(key, table_id))
            table = await self._loading[table_id]
        except (OSError, Unusable) as error:
            self._log(ServerLog.NOT_READ(cause=error))
            raise Denied(Turned.NOT_READ) from error
        if table is None:
            raise Denied(Turned.NO_TABLE)
        return table

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _load(self, key: str, table_id: str) -> LiveTable | None:
        try:
            async with self._reads:
                row = await self._storage.find(key)
            return self._start(row) if row else None
        finally:
            del self._loading[table_id]

    def _start(self, row: TableRow) -> LiveTable:
        """Raises Unusable."""
        thinker = PooledThinker(self._pool)
        try:
            room = ServedRoom(row, thinker, asyncio.get_running_loop().time, self._pace)
            table = LiveTable(room, thinker, self._storage, self._trace, self._log)
        except (LookupError, ValueError) as error:  # such as a character that this version lacks
            raise Unusable(cause_of(error)) from error
        self.live[row.state.id] = table
        task = asyncio.create_task(self._run(row.state.id, table))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return table

    async def _run(self, table_id: str, table: LiveTable) -> None:
        try:
            await table.run()
        except Exception:
            self._log(ServerLog.FAILED(table=table_id, report=traceback.format_exc()))
        finally:
            del self.live[table_id]

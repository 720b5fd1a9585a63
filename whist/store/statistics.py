"""The results of finished hands, as the running game counts and shows them.

The queries are imported when they are first used, as they bring SQLite and msgspec, which would delay the title.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from whist.model.any_save import AnySave
from whist.model.player import Who
from whist.model.save import Save
from whist.store.async_records import FILE, AsyncRecords
from whist.store.disk_queue import DiskQueue, Write
from whist.words.troubles import Trouble

if TYPE_CHECKING:
    from whist.store.totals import ProfileTotals


class Statistics:
    """A counter of each profile's finished hands. It is also a replay's store, which keeps only the result."""

    def __init__(self, records: AsyncRecords, disk: DiskQueue) -> None:
        self._records = records
        self._disk = disk
        self._last_counted: tuple[object, ...] = ()  # only the disk's thread touches it

    def load(self, done: Callable[[ProfileTotals], object], who: Who = "") -> None:
        """Give `done` the totals of that profile, or of the first."""
        from whist.store import result_rows
        from whist.store.totals import ProfileTotals

        self._records.read(partial(result_rows.read_totals, who), ProfileTotals(), done)

    def reset(self, who: Who = "") -> None:
        from whist.store import result_rows

        self._records.write_once(partial(result_rows.clear, who), Trouble.RESET, Trouble.SECOND_COPY_RESET)

    def write(self, save: AnySave, done: Callable[[bool], object]) -> None:
        """Count a replay's result. `done` always gets False, as the replay itself cannot be continued."""
        self._disk.run(partial(self.count, save), lambda _: done(False))

    # The rest are for jobs to call, on the disk's thread.

    def catch_up(self, save: AnySave | None) -> None:
        """At the start: check the records, and count the hands of `save` that a kill left uncounted."""
        job = partial(self._records.direct.catch_up, save)
        self._disk.write_now(Write(FILE, job, Trouble.COUNT, key="start"))

    def count(self, save: AnySave) -> None:
        """Bring the records into line with `save`. Most saves are of one more card, and change no result."""
        match = save.id, save.replay if isinstance(save, Save) else ""
        results = match, [hand for hand in save.hands if hand.is_finished]
        if results != self._last_counted:
            self._last_counted = results
            job = partial(self._records.direct.follow, save)
            self._disk.write_now(Write(FILE, job, Trouble.COUNT, key=match))

    def flush(self) -> None:
        """Write every result that is still pending, or raise OSError."""
        self._disk.flush(FILE)

"""The records as the running game uses them: through the disk's queue, with a notice when they fail."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from whist.store.callbacks import ignore
from whist.store.disk_queue import DiskQueue, Notice, Write
from whist.store.limits import cause_of
from whist.words.troubles import Trouble

if TYPE_CHECKING:
    from sqlite3 import Connection

    from whist.store.records import Records

FILE = "records"  # its name in the queue

T = TypeVar("T")
Change = Callable[["Connection"], object]


class AsyncRecords:
    """The records behind the disk's queue. A feature keeps its own rows by passing its queries here.

    Each method returns at once, and calls `done` on a later tick. A change is one transaction, and changes reach the
    records in the order made.
    """

    def __init__(self, folder: Path, disk: DiskQueue, first_name: str) -> None:
        self.first_name = first_name  # of the first profile, until there are records
        self._folder = folder
        self._disk = disk

    @cached_property
    def direct(self) -> Records:
        """The records themselves, for a job on the disk's thread."""
        from whist.store.records import Records  # with the backup and recovery, for which the title need not wait

        return Records(self._folder, self._disk.notify, self._disk.can_write, self.first_name)

    @property
    def is_saving(self) -> bool:
        return self._disk.is_saving(FILE)

    def read(
        self,
        query: Callable[[Connection], T],
        default: T,
        done: Callable[[T], object],
        notice: Notice | None = Trouble.READ_STATISTICS,
    ) -> None:
        """`done` gets the query's answer, or `default` if there are no records or they cannot be read."""
        self._disk.run(partial(self.read_now, query, default, notice), done)

    def read_now(self, query: Callable[[Connection], T], default: T, notice: Notice | None) -> T:
        """The same, for a job on the disk's thread."""
        try:
            return self.direct.read(query, default)
        except OSError as error:
            if notice:
                self._disk.notify(notice(cause=cause_of(error)))
            return default

    def write(
        self,
        change: Change,
        notice: Notice | None,
        done: Callable[[bool], object] = ignore,
        *,
        key: Hashable = None,
        value: object = None,
    ) -> None:
        """Queue a change, which is tried again until it works. `key` and `value` are those of a `Write`."""
        self._disk.write(Write(FILE, lambda: self.direct.write(change), notice, key or object(), value), done)

    def write_once(self, change: Change, notice: Notice, second_copy_notice: Callable[[], str]) -> None:
        """Queue a change that is tried only once, so that it never happens after the player was told that it failed."""

        def write() -> None:
            if not self._disk.can_write():
                self._disk.notify(second_copy_notice())
                return
            try:
                self._disk.flush(FILE)
                self.direct.write(change)
            except OSError as error:
                self._disk.notify(notice(cause=cause_of(error)))

        self._disk.run(write)

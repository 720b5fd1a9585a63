"""The records as the running game uses them: on the disk's thread, and with a word to the player when they fail."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from whist.model.player import Who
from whist.model.save import Save
from whist.store.disk_queue import Complaint, DiskQueue, Job
from whist.store.limits import cause_of
from whist.words.troubles import Trouble

if TYPE_CHECKING:
    from whist.features.talk.fortunes import Fortunes
    from whist.store.records import Records
    from whist.store.totals import ProfileTotals


class Statistics:
    def __init__(self, folder: Path, disk: DiskQueue, first_name: str) -> None:
        self._folder, self._disk, self.first_name = folder, disk, first_name
        self._owed: dict[Hashable, Job] = {}  # only the disk's thread touches these two
        self._counted: tuple[object, ...] = ()

    @cached_property
    def records(self) -> Records:
        from whist.store.records import Records  # SQLite is slow to load, and the title has no need of it

        return Records(self._folder, self._disk.tell, self._disk.may_write, self.first_name)

    def load(self, done: Callable[[ProfileTotals], object], who: Who = "") -> None:
        """The totals of that profile, or of the first."""
        from whist.store.totals import ProfileTotals

        def read() -> ProfileTotals:
            try:
                return self.records.tally(who)
            except OSError as error:
                self._disk.tell(Trouble.READ_STATISTICS(cause=cause_of(error)))
                return ProfileTotals()

        self._disk.run(read, done)

    def recall(self, who: Who, done: Callable[[Fortunes], object]) -> None:
        from whist.features.talk.fortunes import Fortunes, read_fortunes

        def read() -> Fortunes:
            try:
                return self.records.ask(partial(read_fortunes, who), Fortunes())
            except OSError:  # the characters just do not bring it up
                return Fortunes()

        self._disk.run(read, done)

    def reset(self, who: Who = "") -> None:
        def reset() -> None:
            if not self._disk.may_write():
                self._disk.tell(Trouble.SECOND_COPY_RESET())
                return
            try:
                self.flush()  # they came before the reset
                self.records.reset(who)
            except OSError as error:
                self._disk.tell(Trouble.RESET(cause=cause_of(error)))

        self._disk.run(reset)

    def queue(
        self, name: str, change: Job, complaint: Complaint, done: Callable[[bool], object] = bool, key: Hashable = None
    ) -> None:
        """Queue a change to the records, in place of any that is still owed under that `key`.

        Those that the disk refuses wait in one line, so that they reach the records in the order made.
        """
        self._disk.run(partial(self._owe, key or object(), change))
        self._disk.write(name, self.flush, complaint, done)

    def write(self, save: Save, done: Callable[[bool], object]) -> None:
        """Where a replay's session saves: its result is counted, and nothing else is kept."""
        self._disk.run(lambda: self.count(save), lambda _: done(False))

    def catch_up(self, save: Save | None) -> None:
        """On the disk's thread, at the start."""
        self._disk.attempt("start", partial(self.records.catch_up, save), Trouble.COUNT)

    def count(self, save: Save) -> None:
        """On the disk's thread. Most saves are of a trick, and change no result."""
        if self._counted != (results := (save.id, save.replay, save.sheet)):
            self._counted = results
            self._owe((save.id, save.replay), lambda: self.records.follow(save))
            self._disk.attempt("records", self.flush, Trouble.COUNT)

    def flush(self) -> None:
        """On the disk's thread: write what is owed, or raise OSError."""
        for key, change in list(self._owed.items()):
            change()
            del self._owed[key]

    def _owe(self, key: Hashable, change: Job) -> None:
        self._owed.pop(key, None)  # so that the latest is written last
        self._owed[key] = change

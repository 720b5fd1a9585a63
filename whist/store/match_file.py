"""The saved match on disk. The records follow it: a hand is counted only once a save has settled it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from whist.model.save import Save
from whist.store import save_format
from whist.store.disk import backup_of, make_way, set_aside, write_safely
from whist.store.disk_queue import DiskQueue
from whist.store.limits import Unusable, cause_of, read_bytes
from whist.store.save_format import NewerSave
from whist.store.small_files import with_checksum, without_checksum
from whist.store.statistics import Statistics
from whist.words.troubles import Trouble, Unreadable

LARGEST = 2_000_000  # bytes: five times a save with a thousand deals to come


class MatchFile:
    def __init__(self, path: Path, disk: DiskQueue, statistics: Statistics) -> None:
        """Reads the save, or else its backup, and changes nothing."""
        self.path, self._disk, self._statistics = path, disk, statistics
        self.save: Save | None = None  # the match to continue, even if the disk could not take it
        self._lacks_ids = False
        self._unusable: dict[Path, str] = {}
        self._unsettled: dict[str, Save] = {}  # matches that the disk has refused; only its thread touches them
        for file in (path, backup_of(path)):
            try:
                self.save = self.save or save_format.decode(without_checksum(read_bytes(file, LARGEST)))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError as error:
                self._unusable[file] = Unreadable.SAVE(cause=cause_of(error))
            except Unusable as error:
                newer = isinstance(error, NewerSave)
                self._unusable[file] = Unreadable.NEWER_SAVE() if newer else Unreadable.DAMAGED_SAVE(cause=error)

    @property
    def is_saving(self) -> bool:
        return self._disk.reaches_disk("match")

    def tidy(self) -> None:
        """Once the player can be told: set aside what could not be read, and count what a kill left uncounted."""
        save = self.save

        def tidy() -> None:
            ours = self._disk.may_write()
            for file, trouble in self._unusable.items():
                after = [set_aside(file) if ours else Unreadable.LEFT(), *[Unreadable.BACKUP_OPENED()] * bool(save)]
                self._disk.tell(" ".join([trouble, *after]))
            self._statistics.catch_up(save)

        self._disk.run(tidy)

    def write(self, save: Save, done: Callable[[bool], object]) -> None:
        """Write the match, and tell `done` whether it is safe on disk."""

        def write() -> None:
            self._unsettled[save.id] = save
            self._make_way()
            write_safely(self.path, with_checksum(save_format.encode(save)), old=backup_of(self.path))
            self._settle()

        self.save, self._lacks_ids = save, False
        self._disk.write("match", write, partial(Trouble.SAVE, folder=self.path.parent), done)

    def relabel(self, save: Save) -> None:
        """Take the same match with its people's ids and names put right. Only a change of name is worth a write."""
        assert self.save
        old, self.save = self.save, save
        self._lacks_ids = True
        if [each.name for each in old.everybody] != [each.name for each in save.everybody]:
            self.write_ids()

    def write_ids(self) -> None:
        """Call it before a name changes, as a save from an earlier release knows its people by name alone."""
        if self.save and self._lacks_ids:
            self.write(self.save, bool)

    def discard(self) -> None:
        def remove() -> None:
            self._statistics.flush()  # until they are counted, the save is all that holds its hands
            self._make_way()
            for path in (backup_of(self.path), self.path):
                path.unlink(missing_ok=True)
            self._settle()

        self.save = None
        self._disk.write("match", remove)

    def _make_way(self) -> None:
        for file in list(self._unusable):
            make_way(file)
            del self._unusable[file]

    def _settle(self) -> None:
        """No earlier state of these matches can now be continued, so their results are final."""
        settled, self._unsettled = self._unsettled, {}
        for save in settled.values():
            self._statistics.count(save)

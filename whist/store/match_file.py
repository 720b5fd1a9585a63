"""The saved match on disk."""

from collections.abc import Callable
from pathlib import Path

from whist.model.any_save import AnySave
from whist.store.callbacks import ignore
from whist.store.disk import backup_of, move_aside, set_aside, write_safely
from whist.store.disk_queue import DiskQueue, Write
from whist.store.limits import NewerVersion, Unusable, cause_of, read_bytes
from whist.store.small_files import with_checksum, without_checksum
from whist.store.statistics import Statistics
from whist.words.troubles import Trouble, Unreadable

LARGEST = 2_000_000  # bytes: five times a save with a thousand deals to come


class MatchFile:
    """The match that Continue opens, with the save before it as a backup. Making the object changes no file.

    The records follow it: a hand is counted only once no earlier state of its match can be continued.
    """

    def __init__(self, path: Path, disk: DiskQueue, statistics: Statistics) -> None:
        self.path = path
        self._disk = disk
        self._statistics = statistics
        self._has_unwritten_ids = False
        self._unusable: dict[Path, str] = {}  # files still to be set aside, with what is wrong
        self._uncounted: dict[str, AnySave] = {}  # matches that the disk has refused. Only its thread touches them
        self.save = self._read(path) or self._read(backup_of(path))  # from here, whether or not the disk took it

    @property
    def is_saving(self) -> bool:
        return self._disk.is_saving(self.path.name)

    def tidy(self) -> None:
        """Once the player can be told: set aside what could not be read, and count what a kill left uncounted."""
        save = self.save

        def tidy() -> None:
            can_write = self._disk.can_write()
            for file, trouble in self._unusable.items():
                sentences = [trouble, set_aside(file) if can_write else Unreadable.LEFT()]
                if save:
                    sentences.append(Unreadable.BACKUP_OPENED())
                self._disk.notify(" ".join(sentences))
            self._statistics.catch_up(save)

        self._disk.run(tidy)

    def write(self, save: AnySave, done: Callable[[bool], object] = ignore) -> None:
        """Write the match, and tell `done` whether it is safe on disk."""

        def write() -> None:
            self._uncounted[save.id] = save
            self._move_unusable_aside()
            write_safely(self.path, with_checksum(_encode(save)), old=backup_of(self.path))
            self._count()

        self.save = save
        self._has_unwritten_ids = False
        self._disk.write(Write(self.path.name, write, self._notice), done)

    def relabel(self, save: AnySave) -> None:
        """Take the same match with its people's ids and names put right. Only a change of name is worth a write."""
        assert self.save
        old_names = [player.name for player in self.save.everybody]
        self.save = save
        self._has_unwritten_ids = True
        if old_names != [player.name for player in save.everybody]:
            self.write_ids()

    def write_ids(self) -> None:
        """Call it before a name changes, as the file may know its people by name alone."""
        if self.save and self._has_unwritten_ids:
            self.write(self.save)

    def discard(self) -> None:
        def remove() -> None:
            self._statistics.flush()  # until they are counted, the save is all that holds its hands
            self._move_unusable_aside()
            backup_of(self.path).unlink(missing_ok=True)
            self.path.unlink(missing_ok=True)
            self._count()

        self.save = None
        self._disk.write(Write(self.path.name, remove))

    def _notice(self, cause: str) -> str:
        return Trouble.SAVE(folder=self.path.parent, cause=cause)

    def _read(self, file: Path) -> AnySave | None:
        try:
            return _decode(without_checksum(read_bytes(file, LARGEST)))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._unusable[file] = Unreadable.SAVE(cause=cause_of(error))
        except NewerVersion:
            self._unusable[file] = Unreadable.NEWER_SAVE()
        except Unusable as error:
            self._unusable[file] = Unreadable.DAMAGED_SAVE(cause=error)
        return None

    def _move_unusable_aside(self) -> None:
        for file in list(self._unusable):
            move_aside(file)
            del self._unusable[file]

    def _count(self) -> None:
        for save in self._uncounted.values():
            self._statistics.count(save)
        self._uncounted.clear()


# The format brings msgspec and pickle with it, 6 ms for which a title with no saved match need not wait.


def _encode(save: AnySave) -> bytes:
    from whist.store import save_format

    return save_format.encode(save)


def _decode(data: bytes) -> AnySave:
    from whist.store import save_format

    return save_format.decode(data)

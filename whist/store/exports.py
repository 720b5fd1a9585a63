"""The folder of exported hand records."""

from pathlib import Path

from whist.store.disk import unused_name, write_safely
from whist.store.disk_queue import DiskQueue
from whist.store.limits import cause_of
from whist.words.troubles import Trouble


class Exports:
    """A folder of PBN files. An export never overwrites another, and the player is told how it went."""

    def __init__(self, folder: Path, disk: DiskQueue) -> None:
        self._folder = folder
        self._disk = disk

    def add(self, stem: str, data: bytes) -> None:
        def write() -> None:
            try:
                path = unused_name(self._folder, stem, ".pbn")
                write_safely(path, data)
            except OSError as error:
                self._disk.notify(Trouble.EXPORT(cause=cause_of(error)))
            else:
                self._disk.notify(Trouble.EXPORTED(file=path))

        self._disk.run(write)

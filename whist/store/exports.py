"""The folder of exported hands. An export never overwrites another."""

from pathlib import Path

from whist.store.disk import unused_name, write_safely
from whist.store.disk_queue import DiskQueue
from whist.store.limits import cause_of
from whist.words.troubles import Trouble


class Exports:
    def __init__(self, folder: Path, disk: DiskQueue) -> None:
        self._folder, self._disk = folder, disk

    def add(self, stem: str, data: bytes) -> None:
        def write() -> None:
            try:
                write_safely(path := unused_name(self._folder, stem, ".pbn"), data)
                self._disk.tell(Trouble.EXPORTED(file=path))
            except OSError as error:
                self._disk.tell(Trouble.EXPORT(cause=cause_of(error)))

        self._disk.run(write)

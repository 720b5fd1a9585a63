"""A small JSON file that only the game writes, such as the kiosk's board."""

from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from whist.store.disk import move_aside, write_safely
from whist.store.disk_queue import DiskQueue, Write
from whist.store.limits import Unusable, cause_of, parse_json, read_bytes
from whist.store.small_files import differs_by_one_bit, read_copy, write_copy
from whist.store.type_check import convert
from whist.words.troubles import Cause

T = TypeVar("T")


class JsonFile(Generic[T]):
    """A file that holds one value of a type that msgspec checks. A copy beside it stands in if it is damaged.

    It is read once, when the object is made. A file that could not be used is set aside before it is written over.
    """

    def __init__(self, path: Path, kind: type[T], largest: int, disk: DiskQueue, *, private: bool = False) -> None:
        """A `private` file must have a folder to itself, which is closed to other users."""
        self.path = path
        self.value: T | None = None  # as it was read. None if there was no file, or it and its copy were unusable
        self.damage = ""  # why the file itself could not be used
        self._kind = kind
        self._disk = disk
        self._private = private
        try:
            self._read(read_bytes(path, largest), read_copy(path, largest))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError) as error:
            self.damage = cause_of(error)
        self._must_move_aside = bool(self.damage)  # from here only the disk's thread touches it

    def write(self, value: T) -> None:
        data = msgspec.json.format(msgspec.json.encode(value), indent=0)
        self._disk.write(Write(self.path.name, lambda: self._replace(data)))

    def _read(self, data: bytes, copy: bytes | None) -> None:
        try:
            if copy and differs_by_one_bit(data, copy):
                raise Unusable(Cause.ALTERED())
            self.value = self._decode(data)
        except ValueError as error:
            if not copy:
                raise
            self.damage = cause_of(error)
            self.value = self._decode(copy)

    def _decode(self, data: bytes) -> T:
        return convert(parse_json(data.decode("utf-8-sig", "replace")), self._kind)

    def _replace(self, data: bytes) -> None:
        if self._private:
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            self.path.parent.chmod(0o700)
        if self._must_move_aside:
            move_aside(self.path)
            self._must_move_aside = False
        write_copy(self.path, data)
        write_safely(self.path, data)

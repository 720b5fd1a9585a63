"""Writing files so that a crash or a full disk never costs what was there before.

A file is written under a temporary name, synced and then renamed. macOS needs F_FULLFSYNC for the sync. Where Windows
has the file in use, as in a virus scan, the rename is tried again for about half a second.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from whist import clock
from whist.words.troubles import Unreadable

_IN_USE = (5, 32)  # what Windows says while a virus scanner or an indexer has the file open
_PAUSES = (0.01, 0.03, 0.1, 0.3)  # seconds


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def write_safely(path: Path, data: bytes, *, old: Path | None = None) -> None:
    """Replace `path` with `data`, all or nothing. What was there can be kept as `old`."""
    with replacing(path, old=old) as draft:
        draft.write_bytes(data)


@contextmanager
def replacing(path: Path, *, old: Path | None = None) -> Iterator[Path]:
    """The name of a draft to write. If the block ends well, the draft is synced and takes the place of `path`.

    What was there can be kept as `old`. A kill between the two renames leaves only the old file, under its new name.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.tmp")
    try:
        draft.unlink(missing_ok=True)
        yield draft
        _sync(draft, os.O_RDWR)
        if old and path.exists():
            _move(path, old)
        _move(draft, path)
    except Exception:
        with suppress(OSError):
            draft.unlink()
        raise
    with suppress(OSError):  # Windows and some network disks cannot sync a folder
        _sync(path.parent, os.O_RDONLY)


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # where fsync leaves the data in the drive's own cache
            import fcntl

            with suppress(OSError):  # a network disk refuses, and has done all that it can
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def unused_name(folder: Path, stem: str, suffix: str) -> Path:
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


def aside_of(path: Path) -> Path:
    return unused_name(path.parent, path.name, ".set-aside")


def set_aside(path: Path) -> str:
    """Move a file that cannot be used out of harm's way, and say what became of it."""
    try:
        return Unreadable.SET_ASIDE(file=_move(path, aside_of(path)).name)
    except OSError:
        return Unreadable.LEFT()


def move_aside(path: Path) -> None:
    """Before a write: a file that could not be read, nor set aside at the time, is moved now. Raises OSError."""
    with suppress(FileNotFoundError, NotADirectoryError):
        _move(path, aside_of(path))


def _move(path: Path, target: Path) -> Path:
    for pause in _PAUSES:
        try:
            return path.replace(target)
        except OSError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
        clock.sleep(pause)
    return path.replace(target)

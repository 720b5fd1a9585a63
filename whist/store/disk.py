"""Writing files so that a crash or a full disk never costs what was there before."""

from __future__ import annotations

import os
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

_IN_USE = (5, 32)  # what Windows says while a virus scanner or an indexer has the file open
_PAUSES = (0.01, 0.03, 0.1, 0.3)  # seconds


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def write_safely(path: Path, data: bytes, *, backup: bool = False, aside: bool = False) -> None:
    """Replace `path` with `data`, all or nothing. The old file can become the `backup`, or be set `aside`.

    A kill between the two renames leaves only the old file, under its new name.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            _write_through(file, data)
        if aside and path.exists():
            set_aside(path)
        if backup and path.exists():
            _move(path, backup_of(path))
        _move(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    with suppress(OSError):  # Windows and some network disks cannot sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def append_line(path: Path, line: str) -> None:
    """Add `line` to a file, on a line of its own even if a crash cut the last one short."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        file.seek(max(0, file.tell() - 1))
        torn = file.read(1) not in (b"", b"\n")
        _write_through(file, b"\n" * torn + line.encode() + b"\n")


def unused_name(folder: Path, stem: str, suffix: str) -> Path:
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


def set_aside(path: Path) -> Path:
    """Move a file that cannot be read out of harm's way, and return where it went."""
    return _move(path, unused_name(path.parent, path.name, ".set-aside"))


def lock(path: Path) -> BinaryIO | None:
    """Hold `path` until the returned file is closed or the process ends. None if another process holds it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("a+b")
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        file.close()
        return None
    except OSError:
        pass  # a disk with no locks: better to save unguarded than not at all
    return file


def _move(path: Path, target: Path) -> Path:
    for pause in _PAUSES:
        try:
            return path.replace(target)
        except OSError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
        time.sleep(pause)
    return path.replace(target)


def _write_through(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())

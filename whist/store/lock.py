"""The lock that decides which of several copies of the game may write."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock


class WriteLock:
    """A lock on a file in the data folder, taken at the first write and held until the game ends."""

    def __init__(self, path: Path) -> None:
        self.is_lost = False  # to another copy, and for good: what this copy knows is now older than the files
        self._path = path
        self._lock: BaseFileLock | None = None
        self._locked_inode: int | None = None

    def hold(self) -> bool:
        """Whether this copy may write. Ask before every write, as the folder may have been deleted with the lock."""
        if self.is_lost:
            return False
        inode = self._inode()
        if self._lock and inode is not None:
            self.is_lost = inode != self._locked_inode
        else:
            self._acquire()
        return not self.is_lost

    def release(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None

    def _acquire(self) -> None:
        from filelock import FileLock, Timeout  # it imports asyncio, for which the title should not wait

        self.release()
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            lock = FileLock(self._path, thread_local=False)
            lock.acquire(timeout=0)
        except Timeout:
            self.is_lost = True
        except (OSError, NotImplementedError):
            pass  # better to save unguarded than not at all; the write will say if the folder is at fault
        else:
            self._lock = lock
            self._locked_inode = self._inode()

    def _inode(self) -> int | None:
        try:
            return self._path.stat().st_ino
        except OSError:
            return None

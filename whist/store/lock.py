"""Which of several copies of the game may write."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock


class WriteLock:
    def __init__(self, path: Path) -> None:
        self.yielded = False  # for good: what this copy knows is now older than what is on disk
        self._path = path
        self._held: tuple[BaseFileLock, int | None] | None = None  # and which file it holds

    def hold(self) -> bool:
        """Whether this copy may write. Ask before every write, as the folder may have been deleted with the lock."""
        if self._held and (found := self._file()) is not None:
            self.yielded = self.yielded or found != self._held[1]
        elif not self.yielded:
            self._take()
        return not self.yielded

    def release(self) -> None:
        if self._held:
            self._held[0].release()
        self._held = None

    def _take(self) -> None:
        from filelock import FileLock, Timeout  # slow to load, and the title has no need of it

        self.release()
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            lock = FileLock(self._path, thread_local=False)
            lock.acquire(timeout=0)
            self._held = lock, self._file()
        except Timeout:
            self.yielded = True
        except (OSError, NotImplementedError):
            pass  # better to save unguarded than not at all; the write will say if the folder is at fault

    def _file(self) -> int | None:
        try:
            return self._path.stat().st_ino
        except OSError:
            return None

"""The one queue through which the running game reads and writes its files."""

from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import Any, NamedTuple, TypeVar

from whist.store.callbacks import ignore
from whist.store.limits import cause_of
from whist.store.lock import WriteLock
from whist.words.troubles import Trouble

T = TypeVar("T")
Notice = Callable[..., str]  # a phrase that takes the `cause` of a failure


class Write(NamedTuple):
    """One change to one file."""

    file: str  # any name for it. The writes to a file reach it in the order made
    job: Callable[[], object]  # it raises OSError if the disk refuses
    notice: Notice | None = None  # shown once if it fails, and not again until the file has been written
    key: Hashable = None  # it replaces a pending write to the same file with the same key
    value: object = None  # what is being written, for a reader who must see it before the disk has it


class DiskQueue:
    """A queue of disk work, done in order on one thread so that a slow disk costs no frame.

    A write that fails stays pending. It is tried again after each write that works, and on closing. Callbacks and
    notices are delivered by `report`, on the thread that calls it.
    """

    def __init__(self, lock: WriteLock, show_notice: Callable[[str], object], executor: Executor | None = None) -> None:
        self.closed = False
        self._lock = lock
        self._show_notice = show_notice
        self._executor = executor or ThreadPoolExecutor(1, "disk")
        self._unreported: deque[tuple[Future[Any], Callable[[Any], object]]] = deque()
        self._notices: deque[str] = deque()
        self._pending: dict[str, dict[Hashable, Write]] = {}  # by file and key. Only the disk's thread touches it
        self._failing: dict[str, set[Notice | None]] = {}  # the notices given for each file that is being refused

    @property
    def busy(self) -> bool:
        return bool(self._unreported)

    def is_saving(self, file: str) -> bool:
        """Whether writes to that file are reaching the disk, as far as is known."""
        return not self._lock.is_lost and file not in self._failing

    def run(self, job: Callable[[], T], done: Callable[[T], object] = ignore) -> None:
        """Queue `job`. A later `report` calls `done` with its result."""
        future = self._executor.submit(copy_context().run, job)  # the context holds the language
        self._unreported.append((future, done))

    def write(self, write: Write, done: Callable[[bool], object] = ignore) -> None:
        """Queue a write. `done` is told whether it is safe on disk."""

        def finished(worked: bool) -> None:
            done(worked)
            if worked and self._failing and not self.closed:
                self.run(self._retry)

        self.run(partial(self.write_now, write), finished)

    def notify(self, notice: str) -> None:
        """Have the next `report` show a notice. Any thread may call it."""
        self._notices.append(notice)

    def report(self, *, wait: bool = False) -> None:
        """Call back for the finished jobs, or with `wait` for all of them. A bug in a job is raised here."""
        while self._unreported and (wait or self._unreported[0][0].done()):
            future, done = self._unreported.popleft()
            done(future.result())
        while self._notices:
            self._show_notice(self._notices.popleft())

    def close(self) -> None:
        """Finish every job before calling back for any, as a callback may raise."""
        self.run(self._retry)
        self.closed = True
        self._executor.shutdown()
        self._lock.release()
        self.report()

    # The rest are for jobs to call, on the disk's thread.

    def can_write(self) -> bool:
        """Whether this copy of the game holds the lock. The player is told when it first finds that it does not."""
        if self._lock.is_lost:
            return False
        if self._lock.hold():
            return True
        self.notify(Trouble.SECOND_COPY())
        return False

    def write_now(self, write: Write) -> bool:
        """Write after whatever is pending for the same file, and return whether all of it is safe on disk."""
        pending = self._pending.setdefault(write.file, {})
        pending.pop(write.key, None)
        pending[write.key] = write
        if not self.can_write():
            return False
        try:
            self.flush(write.file)
        except OSError as error:
            given = self._failing.setdefault(write.file, set())
            if write.notice and write.notice not in given:
                self.notify(write.notice(cause=cause_of(error)))
            given.add(write.notice)
            return False
        return True

    def flush(self, file: str) -> None:
        """Do the pending writes to that file, or raise OSError."""
        pending = self._pending.get(file, {})
        for key, write in list(pending.items()):
            write.job()
            del pending[key]
        self._failing.pop(file, None)

    def pending(self, kind: type[T]) -> list[T]:
        """The values of that type which have still to be written, the oldest first."""
        values = (write.value for writes in self._pending.values() for write in writes.values())
        return [value for value in values if isinstance(value, kind)]

    def _retry(self) -> None:
        for file in list(self._failing):
            if self.can_write():
                with suppress(OSError):
                    self.flush(file)

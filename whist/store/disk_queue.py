"""Does the disk's work in order on one thread, so that a slow disk costs no frame."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextvars import copy_context
from typing import TYPE_CHECKING, Any, TypeVar

from whist.store.limits import cause_of
from whist.store.lock import WriteLock
from whist.words.troubles import Trouble

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")
Job = Callable[[], object]
Complaint = Callable[..., str] | None  # it is given the `cause`


class DiskQueue:
    def __init__(self, lock: WriteLock, notify: Callable[[str], object], executor: Executor | None = None) -> None:
        self._lock, self._notify, self._executor = lock, notify, executor
        self._unreported: deque[tuple[Future[Any], Callable[[Any], object]]] = deque()
        self._messages: deque[str] = deque()
        self._owed: dict[str, Job] = {}  # the last write of each name, if it failed
        self.closed = False

    @property
    def busy(self) -> bool:
        return bool(self._unreported)

    def reaches_disk(self, name: str) -> bool:
        """Whether writes of that name are reaching the disk, as far as is known."""
        return not self._lock.yielded and name not in self._owed

    def run(self, job: Callable[[], T], done: Callable[[T], object] = bool) -> None:
        """Queue `job`. A later `report` calls `done` with its result."""
        from concurrent.futures import ThreadPoolExecutor  # slow to load, and the first frame has no need of it

        self._executor = self._executor or ThreadPoolExecutor(1, "disk")
        self._unreported.append((self._executor.submit(copy_context().run, job), done))

    def write(self, name: str, job: Job, complaint: Complaint = None, done: Callable[[bool], object] = bool) -> None:
        """Queue a write. If it fails, it is tried again after each one that works, and on closing."""

        def written(worked: bool) -> None:
            done(worked)
            if worked and self._owed and not self.closed:
                self.run(self._retry)

        self.run(lambda: self.attempt(name, job, complaint), written)

    def report(self, *, wait: bool = False) -> None:
        """Call back for the finished jobs, or with `wait` for all of them. A job's bug is raised here."""
        while self._unreported and (wait or self._unreported[0][0].done()):
            outcome, done = self._unreported.popleft()
            done(outcome.result())
        while self._messages:
            self._notify(self._messages.popleft())

    def close(self) -> None:
        """Finish every job before calling back for any, as a call back may raise."""
        self.run(self._retry)
        self.closed = True
        assert self._executor
        self._executor.shutdown()
        self._lock.release()
        self.report()

    # The rest are for jobs to call.

    def tell(self, message: str) -> None:
        self._messages.append(message)

    def may_write(self) -> bool:
        if not self._lock.yielded and not self._lock.hold():
            self.tell(Trouble.SECOND_COPY())
        return not self._lock.yielded

    def attempt(self, name: str, job: Job, complaint: Complaint = None) -> bool:
        """Write now. The complaint is not made again until a write of that name has worked."""
        if not self.may_write():
            return False
        try:
            job()
        except OSError as error:
            if complaint and name not in self._owed:
                self.tell(complaint(cause=cause_of(error)))
            self._owed[name] = job
            return False
        self._owed.pop(name, None)
        return True

    def _retry(self) -> None:
        for name, job in list(self._owed.items()):
            self.attempt(name, job)

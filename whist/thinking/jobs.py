"""Background jobs: long work that is done a little on each tick, so that no frame waits for it."""

from __future__ import annotations

from collections.abc import Callable, Generator
from concurrent.futures import Future
from contextvars import copy_context
from threading import Thread
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]  # it yields when it has done enough for one tick, or would have to wait


class Job(Generic[T]):
    """A piece of work under way. Once it is `done`, `result` is what the work returned."""

    result: T

    def __init__(self, work: Work[T]) -> None:
        self.done = False
        self._work = work

    def step(self) -> None:
        """Do a little more. It never blocks, and one step too many does no harm."""
        if self.done:
            return
        try:
            next(self._work)
        except StopIteration as end:
            self.result = end.value
            self.done = True

    def on_wait(self) -> None:
        """Called by `Jobs` on each tick that goes to something else."""

    def finish(self) -> T:
        """Do all the rest at once, where there is no frame to hold up."""
        while not self.done:
            self.step()
        return self.result


def finish(work: Work[T]) -> T:
    """The result of `work`, done all at once."""
    return Job(work).finish()


def on_a_thread(call: Callable[[], T]) -> Future[T]:
    """Start a call that cannot be done in steps, such as reading a file. Quitting does not wait for it."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(call())
        except Exception as error:  # raised again for whoever takes the result
            future.set_exception(error)

    Thread(target=copy_context().run, args=[run], daemon=True).start()  # the context has the player's language
    return future


def waiting_for(future: Future[T]) -> Work[T]:
    """Work that ends with the result of `future`."""
    while not future.done():
        yield
    return future.result()


class _Entry(NamedTuple):
    """A job on the list, and the test of whether it is still wanted."""

    job: Job[Any]
    is_wanted: Callable[[], bool]


class Jobs:
    """The game's one list of background jobs. Each tick goes to just one, as the expert takes one question at a time.

    The job that the player is watching comes first. Then come those that were added, the oldest first. Idle jobs have
    what is left, and only while nothing on the screen may need the expert.
    """

    def __init__(self) -> None:
        self._entries: list[_Entry] = []
        self._idle: list[Job[Any]] = []

    def add(self, job: Job[Any], while_: Callable[[], bool] = lambda: True) -> None:
        """Run `job` until it is done. It is dropped unfinished as soon as `while_` gives False."""
        self._entries.append(_Entry(job, while_))

    def add_idle(self, job: Job[Any]) -> None:
        """Run `job` whenever there is nothing else to do."""
        self._idle.append(job)

    def step(self, watched: Job[Any] | None = None, *, may_idle: bool = True) -> None:
        """Give one tick to the most urgent job."""
        self._entries = [entry for entry in self._entries if not entry.job.done and entry.is_wanted()]
        self._idle = [job for job in self._idle if not job.done]
        urgent = [entry.job for entry in self._entries]
        if watched and not watched.done:
            urgent.insert(0, watched)
        candidates = urgent + self._idle if may_idle else urgent
        chosen = candidates[0] if candidates else None
        for job in urgent + self._idle:
            if job is chosen:
                job.step()
            else:
                job.on_wait()

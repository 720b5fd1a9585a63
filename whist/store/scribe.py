"""Does the disk's work in order on a thread, so that a slow disk costs no frame."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")
Report = Callable[[], object]


class Scribe:
    def __init__(self, *, threaded: bool = True) -> None:
        """With `threaded` off, jobs are done at once, which makes a test repeatable."""
        self._jobs: SimpleQueue[Callable[[], Report] | None] = SimpleQueue()
        self._reports: SimpleQueue[Report] = SimpleQueue()
        self._unreported = 0
        self._thread = Thread(target=self._work, name="scribe", daemon=True) if threaded else None
        if self._thread:
            self._thread.start()

    @property
    def busy(self) -> bool:
        return self._unreported > 0

    def submit(self, job: Callable[[], T], done: Callable[[T], object], failed: Callable[[OSError], object]) -> None:
        """Queue `job`. A later `report` calls `done` with its result or `failed` with the disk's error."""
        self._unreported += 1
        if self._thread:
            self._jobs.put(partial(_attempt, job, done, failed))
        else:
            self._reports.put(_attempt(job, done, failed))

    def report(self, *, wait: bool = False) -> None:
        """Call back for the finished jobs, or with `wait` for all of them."""
        while self._unreported and (wait or not self._reports.empty()):
            report = self._reports.get()
            self._unreported -= 1
            report()

    def close(self) -> None:
        """Finish every job before calling back for any, as a call back may raise. Later jobs are done at once."""
        if self._thread:
            self._jobs.put(None)
            self._thread.join()
            self._thread = None
        self.report()

    def _work(self) -> None:
        while job := self._jobs.get():
            self._reports.put(job())


def _attempt(job: Callable[[], Any], done: Callable[[Any], object], failed: Callable[[OSError], object]) -> Report:
    try:
        return partial(done, job())
    except OSError as error:
        return partial(failed, error)
    except Exception as bug:  # raised again on the main thread, where it is logged
        return partial(_raise, bug)


def _raise(error: Exception) -> None:
    raise error

"""The page that is shown while a file of deals is read."""

from concurrent.futures import Future
from typing import Any

from whist.thinking.jobs import Job, Work, waiting_for
from whist.ui.menu.page import QuestionPage
from whist.ui.shell.scene import Report
from whist.ui.shell.stage import Stage
from whist.words.hand_records import Importing
from whist.words.title import Common


class ReadingFile(QuestionPage):
    """A page that waits for a file to be read on a thread, and lets the player give up on it."""

    name = "reading"

    def __init__(self, stage: Stage, file: str, found: Future[Any], done: Report) -> None:
        super().__init__(stage, Importing.READING(), file, {Common.CANCEL(): None})
        self.found = found
        self._done = done
        self._job = Job(self._wait())

    @property
    def animating(self) -> bool:
        return True

    def watched_job(self) -> Job[None]:
        return self._job

    def _wait(self) -> Work[None]:
        yield from waiting_for(self.found)
        self.close()
        self._done()

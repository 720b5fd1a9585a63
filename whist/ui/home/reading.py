"""The wait while a file of deals is read."""

from concurrent.futures import Future
from typing import Any

from whist.ui.menu.page import QuestionPage
from whist.ui.shell.scene import Report
from whist.ui.shell.stage import Stage
from whist.words.hand_records import Importing
from whist.words.title import Common


class ReadingFile(QuestionPage):
    name = "reading"

    def __init__(self, stage: Stage, file: str, found: Future[Any], done: Report) -> None:
        super().__init__(stage, Importing.READING(), file, {Common.CANCEL(): None})
        self.found, self._done = found, done

    @property
    def lively(self) -> bool:
        return True

    def update(self) -> None:
        super().update()
        if self.found.done():
            self.close()
            self._done()

"""The pages that come before a served table's lobby."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from whist.ui.menu.page import Line, Page, QuestionPage
from whist.ui.menu.rows import Button
from whist.ui.shell.scene import Report
from whist.ui.shell.stage import Stage
from whist.words.join import LinkPage, LinkTile
from whist.words.title import Common


class WaysIn(Page):
    """A page with a button for each way to a served table."""

    name = "by-a-link"
    width = 640
    has_notes = True

    def __init__(self, stage: Stage, buttons: Callable[[], list[Button]]) -> None:
        super().__init__(stage, LinkTile.LABEL)
        self._buttons = buttons

    def body(self) -> list[Line]:
        return list(self._buttons())


class MakingTable(QuestionPage):
    """A page that waits for a server to make a table, and lets the player give up on it."""

    name = "making-table"

    def __init__(self, stage: Stage, server: str, making: Future[Any], answered: Report) -> None:
        super().__init__(stage, LinkPage.MAKING(), server, {Common.CANCEL(): None})
        self._making = making
        self._answered = answered

    @property
    def animating(self) -> bool:
        return True

    def update(self) -> None:
        super().update()
        if self._making.done():
            self.close()
            self._answered()

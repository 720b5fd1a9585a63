"""The pause menu."""

from collections.abc import Callable

from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Row, aside
from whist.ui.shell.stage import Stage
from whist.words.table import Paused


class Pause(Page):
    """A page with Resume, and below it the buttons and remarks that the table's flow gives."""

    name = "pause"
    width = 540

    def __init__(
        self, stage: Stage, heading: Paused, buttons: Callable[[], list[Button]], remarks: Callable[[], list[str]]
    ) -> None:
        super().__init__(stage, heading)
        self._buttons = buttons
        self._remarks = remarks

    def body(self) -> list[Line]:
        remarks = [aside(remark) for remark in self._remarks() if remark]
        return [Button(Paused.RESUME(), self.back), *self._buttons(), *remarks]

    def foot(self) -> list[Row]:
        return []

"""The pause menu."""

from collections.abc import Callable

from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Row, aside
from whist.ui.shell.stage import Stage
from whist.words.table import Paused


class Pause(Page):
    name = "pause"
    width = 540

    def __init__(
        self, stage: Stage, heading: Paused, buttons: Callable[[], list[Button]], remarks: Callable[[], list[str]]
    ) -> None:
        super().__init__(stage, heading)
        self._buttons, self._remarks = buttons, remarks

    def body(self) -> list[Line]:
        return [Button(Paused.RESUME(), self.back), *self._buttons(), *map(aside, filter(None, self._remarks()))]

    def foot(self) -> list[Row]:
        return []

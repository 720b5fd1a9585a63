"""The page of a review's lesser buttons."""

from collections.abc import Callable
from functools import partial

from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button
from whist.ui.shell.stage import Stage
from whist.words.coach.review import Reviewing


class MorePage(Page):
    """A list of buttons, each of which closes the page before it acts."""

    name = "review-more"
    width = 520

    def __init__(self, stage: Stage, buttons: Callable[[], list[Button]]) -> None:
        super().__init__(stage, Reviewing.MORE)
        self._buttons = buttons

    def body(self) -> list[Line]:
        return [Button(button.label, partial(self._press, button)) for button in self._buttons()]

    def _press(self, button: Button) -> None:
        self.close()
        button.action()

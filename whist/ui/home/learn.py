"""The Learn page."""

from collections.abc import Sequence

from whist.ui.menu.feature import Feature
from whist.ui.menu.page import Line, Page
from whist.ui.menu.tiles import in_lines
from whist.ui.shell.stage import Stage
from whist.words.title import TitleEntry


class LearnPage(Page):
    """A page with a tile for each way to learn. The focus begins on `first`, if that is given."""

    name = "learn"
    has_notes = True
    width = 1244

    def __init__(self, stage: Stage, features: Sequence[Feature], first: Feature | None = None) -> None:
        super().__init__(stage, TitleEntry.LEARN)
        self._features = features
        if first:
            self.focus = divmod(features.index(first), self._columns)

    @property
    def _columns(self) -> int:
        return 2 if self.stage.canvas.upright else 5

    def body(self) -> list[Line]:
        return in_lines([feature.tile() for feature in self._features], self._columns)

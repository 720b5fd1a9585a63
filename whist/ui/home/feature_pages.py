"""The two pages of features' tiles: More to play, and Learn."""

from collections.abc import Sequence

from whist.ui.menu.feature import Feature
from whist.ui.menu.page import Line, Page
from whist.ui.menu.tiles import in_lines
from whist.ui.shell.stage import Stage
from whist.words.title import TitleEntry


class FeaturePage(Page):
    """A page with a tile for each of some features. The focus begins on `first`, if that is given."""

    has_notes = True
    entry: TitleEntry  # the line of the title that opens it

    def __init__(self, stage: Stage, features: Sequence[Feature], first: Feature | None = None) -> None:
        super().__init__(stage, self.entry)
        self.features = features
        if first:
            self.focus = divmod(features.index(first), self.columns)

    @property
    def columns(self) -> int:
        return 2

    def body(self) -> list[Line]:
        return in_lines([feature.tile() for feature in self.features], self.columns)


class MoreToPlayPage(FeaturePage):
    """The page of the other ways to play."""

    name = "more-to-play"
    entry = TitleEntry.MORE


class LearnPage(FeaturePage):
    """The page of the ways to learn."""

    name = "learn"
    entry = TitleEntry.LEARN

    def __init__(self, stage: Stage, features: Sequence[Feature], first: Feature | None = None) -> None:
        super().__init__(stage, features, first)
        self.width = 124 + 300 * self.columns

    @property
    def columns(self) -> int:
        return 2 if self.stage.canvas.upright else 4

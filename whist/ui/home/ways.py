"""More to play, each with its picture."""

from collections.abc import Callable, Sequence

from whist.ui.menu.page import Line, Page
from whist.ui.menu.tiles import Tile, in_lines
from whist.ui.shell.stage import Stage
from whist.words.title import TitleEntry


class Ways(Page):
    name = "more-to-play"
    has_notes = True

    def __init__(self, stage: Stage, tiles: Callable[[], Sequence[Tile]]) -> None:
        super().__init__(stage, TitleEntry.MORE)
        self._tiles = tiles

    def body(self) -> list[Line]:
        return in_lines(self._tiles(), 2)

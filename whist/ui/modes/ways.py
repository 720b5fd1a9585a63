"""What "More to play" offers."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from whist.ui.menu.tiles import Tile
from whist.ui.paint.canvas import Canvas
from whist.ui.scenes.daily.calendar import draw_leaf
from whist.words.title import TitleEntry, TitleNote

_PICTURES: dict[TitleEntry, Callable[[Canvas, FRect], object]] = {TitleEntry.DAILY: draw_leaf}


def ways(enter: Callable[[TitleEntry], object]) -> list[Tile]:
    return [
        Tile(entry(), partial(enter, entry), TitleNote[entry.name](), 23, paint=paint)
        for entry, paint in _PICTURES.items()
    ]

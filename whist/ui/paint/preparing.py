"""A canvas that shows nothing, but has the pictures that are drawn on it made meanwhile."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect, Surface

from whist.ui.paint.cache import Make
from whist.ui.paint.canvas import Canvas
from whist.ui.paint.shapes import Size


class _Preparing(Canvas):
    def __init__(self, canvas: Canvas, draw: Callable[[Canvas], object]) -> None:
        vars(self).update(vars(canvas), strokes={})
        self._wanted: dict[Hashable, Make] = {}
        draw(self)
        self._pictures.order(self._wanted)

    def picture(self, what: Hashable, box: FRect, make: Callable[[Size], Surface]) -> None:
        size = self._pixels(box)
        self._wanted[what, size] = partial(make, size)


def prepare_pictures(canvas: Canvas, draw: Callable[[Canvas], object]) -> None:
    """They are kept until others are prepared."""
    _Preparing(canvas, draw)

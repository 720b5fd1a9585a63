"""The score in four counters, laid out in the old way."""

from whist.engine import Side
from whist.ui.paint.canvas import Canvas, Point, around
from whist.ui.paint.tween import mix

# Where they lie for each score, in counters' widths. One below a row counts three; one above it, five.
_PILE = [(1.95, 0.3 - 0.14 * height) for height in range(4)]
_ROW = [(-1.8 + 0.88 * place, 0.0) for place in range(4)]
COUNTERS: list[list[Point]] = [
    *([*_ROW[:points], *_PILE[: 4 - points]] for points in range(5)),
    [(-1.0, -0.55), (0.0, -0.55), (-0.5, 0.55), _PILE[0]],
    [(-1.5, -0.55), (-0.5, -0.55), (-0.5, 0.55), (0.5, -0.55)],
    [(-1.0, 0.55), (0.0, 0.55), (-0.5, -0.55), _PILE[0]],
    [(-1.5, 0.55), (-0.5, 0.55), (-0.5, -0.55), (0.5, 0.55)],
    [(-0.5, -0.75 + 0.5 * place) for place in range(4)],
]
_WIDTH = 26


def draw_counters(canvas: Canvas, centre: Point, side: Side, score: int, before: int = 0, share: float = 1) -> None:
    """They are `share` of the way from showing `before` to showing `score`."""
    for start, end in zip(COUNTERS[min(before, 9)], COUNTERS[min(score, 9)], strict=True):
        x, y = (mix(a, b, share) * _WIDTH for a, b in zip(start, end, strict=True))
        counter = around((centre[0] + x, centre[1] + y), _WIDTH, _WIDTH)
        canvas.sprite(f"props/counter-{('gold', 'pearl')[side]}", counter)

"""The score in up to four counters, laid out in the old way."""

from itertools import zip_longest

from whist.engine import Side
from whist.ui.paint.canvas import Canvas, Point, around
from whist.ui.paint.tween import mix

# Where they lie for each score, in counters' widths. One below a row counts three; one above it, five.
# Those that do not count are kept out of sight, or they would be read as part of the score.
COUNTERS: list[list[Point]] = [
    *([(-1.6 + 1.06 * place, 0.0) for place in range(points)] for points in range(5)),
    [(-1.0, -0.55), (0.0, -0.55), (-0.5, 0.55)],
    [(-1.5, -0.55), (-0.5, -0.55), (-0.5, 0.55), (0.5, -0.55)],
    [(-1.0, 0.55), (0.0, 0.55), (-0.5, -0.55)],
    [(-1.5, 0.55), (-0.5, 0.55), (-0.5, -0.55), (0.5, 0.55)],
    [(-0.5, -0.75 + 0.5 * place) for place in range(4)],
]
_ASIDE = 1.95, 0.0  # where a counter slides in from, and out to
_WIDTH = 26


def draw_counters(canvas: Canvas, centre: Point, side: Side, score: int, before: int = 0, share: float = 1) -> None:
    """They are `share` of the way from showing `before` to showing `score`."""
    for start, end in zip_longest(COUNTERS[min(before, 9)], COUNTERS[min(score, 9)], fillvalue=_ASIDE):
        x, y = (mix(a, b, share) * _WIDTH for a, b in zip(start, end, strict=True))
        if seen := mix(start != _ASIDE, end != _ASIDE, share):
            with canvas.faded(seen):
                counter = around((centre[0] + x, centre[1] + y), _WIDTH, _WIDTH)
                canvas.sprite(f"props/counter-{('gold', 'pearl')[side]}", counter)

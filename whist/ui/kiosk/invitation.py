"""The words that ask a passer-by to play. They drift for ever along a lane that holds nothing else."""

import math

from pygame import FRect

from whist.ui.menu.drawing_room import lit_area
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import CRIMSON, GOLD, IVORY, PALE_GOLD
from whist.ui.paint.tween import TICKS
from whist.words.kiosk.visitor import Attract

CROSSING = 14 * TICKS  # from one end of the lane to the other
CALM_STEP = 5 * TICKS  # with reduced motion it changes place this often, and does not glide


def draw_invitation(canvas: Canvas, tick: int, *, in_the_room: bool, by_touch: bool) -> None:
    words = Attract.TOUCH() if by_touch else Attract.INVITATION()
    if canvas.settings().reduced_motion:
        tick -= tick % CALM_STEP
    lane = _lane(canvas, in_the_room)
    size = 28 if canvas.upright else 25
    box = FRect(0, 0, min(canvas.measure(words, size)[0] + 120, lane.width - 60), lane.height - 6)
    box.centerx = lane.centerx + (lane.width - box.width) / 2 * math.sin(math.pi * tick / CROSSING)
    box.centery = lane.centery + 3 * math.sin(tick / 47)
    canvas.enamel(box, CRIMSON, GOLD, radius=box.height / 2, line=2.5)
    canvas.text(words, box.inflate(-104, -6), size, IVORY)
    for x, phase in ((box.left + 32, 0), (box.right - 32, math.pi)):
        with canvas.faded(0.7 + 0.3 * math.sin(tick / 18 + phase)):
            canvas.sprite("star", around((x, box.centery), 22, 22), PALE_GOLD)


def _lane(canvas: Canvas, in_the_room: bool) -> FRect:
    """The floor of the drawing room, or at the table a strip along the top."""
    height = 72 if canvas.upright else 54
    if in_the_room:
        room = lit_area(canvas)
        across = canvas.box if canvas.upright else room
        return FRect(across.left + 24, room.bottom - height - 18, across.width - 48, height)
    return FRect(24, 36 if canvas.upright else 18, canvas.box.width - 48, height)

"""The ten seconds in which a visitor can keep their game."""

import math

from pygame import FRect

from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Picture, Row, Words
from whist.ui.paint.canvas import CENTRE, Canvas, around
from whist.ui.paint.theme import GOLD, IVORY, NAVY, RULE
from whist.ui.paint.tween import TICKS, Tween
from whist.ui.shell.scene import Report
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.words.kiosk.visitor import Greeting

GRACE = 10  # seconds


class StillThere(Page):
    """A countdown to the end of an idle visit. The kiosk closes it on any sign of life."""

    name = "still-there"
    width = 620

    def __init__(self, stage: Stage, gone: Report) -> None:
        super().__init__(stage, Greeting.STILL_THERE)
        self._grace = Tween(GRACE * TICKS)
        self._gone = gone

    @property
    def animating(self) -> bool:
        return True

    def update(self) -> None:
        super().update()
        self._grace.advance()
        if self._grace.done:
            self._gone()

    def body(self) -> list[Line]:
        how = Greeting.KEEP_SEAT if self.stage.input.has_buttons else Greeting.TOUCH_TO_KEEP_SEAT
        return [Picture(190, self._draw_clock), Words(how(), 22, align=CENTRE)]

    def reading(self) -> Reading:
        return Reading([self.heading(), Greeting.KEEP_SEAT()])

    def foot(self) -> list[Row]:
        return []

    def _draw_clock(self, canvas: Canvas, box: FRect) -> None:
        left = GRACE - int(self._grace.gone / TICKS)
        canvas.plate(around(box.center, 112, 112), NAVY, GOLD, radius=56, line=3)
        canvas.text(str(left), around(box.center, 84, 76), 50, IVORY)
        for second in range(GRACE):
            turn = 2 * math.pi * second / GRACE
            place = box.centerx + 77 * math.sin(turn), box.centery - 77 * math.cos(turn)
            side, colour = (24, NAVY) if second < left else (12, RULE)
            canvas.sprite("star", around(place, side, side), colour)

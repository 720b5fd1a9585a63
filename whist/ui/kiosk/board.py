"""The day's best hands, as a visitor sees them after signing."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from whist.features.kiosk.board import PLACES, Best
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Picture, Row
from whist.ui.paint.canvas import LEFT, RIGHT, Canvas, around
from whist.ui.paint.theme import INK, NAVY, PALE_GOLD, RULE, SEPIA
from whist.ui.shell.stage import Stage
from whist.words.kiosk.visitor import BestHands
from whist.words.spelling import spelt_if_spoken


class BoardPage(Page):
    """The page of the day's best hands, with the visitor's own lit."""

    name = "board"
    width = 640

    def __init__(self, stage: Stage, best: Sequence[Best], theirs: int, next_steps: list[Button]) -> None:
        super().__init__(stage, BestHands.HEADING)
        self._best = best
        self._theirs = theirs
        self._next_steps = next_steps

    def handle(self, intent: Intent) -> None:
        if not (intent.do is Do.CONFIRM and intent.hasty):
            super().handle(intent)

    def body(self) -> list[Line]:
        return [
            Picture(38, partial(draw_place, best=self._best, place=place, lit=place == self._theirs))
            for place in range(PLACES)
        ]

    def foot(self) -> list[Row]:
        return list(self._next_steps)


def draw_place(canvas: Canvas, box: FRect, best: Sequence[Best], place: int, *, lit: bool) -> None:
    """One line of the board, which may still be empty."""
    if lit:
        canvas.plate(box, PALE_GOLD, radius=8)
    canvas.plate(FRect(box.left, box.bottom + 2, box.width, 1), RULE, radius=0)
    if place == 0 and best:
        canvas.sprite("props/crown", around((box.left + 28, box.centery), 34, 27))
    else:
        canvas.text(str(place + 1), FRect(box.left + 6, box.top, 44, box.height), 19, SEPIA, italic=True)
    if place < len(best):
        initials, tricks = best[place]
        canvas.text(
            spelt_if_spoken(initials, between=" "), FRect(box.left + 72, box.top, 140, box.height), 23, INK, LEFT
        )
        canvas.text(BestHands.TRICKS(tricks), FRect(box.right - 156, box.top, 142, box.height), 21, NAVY, RIGHT)

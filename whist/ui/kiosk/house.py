"""The house's own logo and panels."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect, Surface

from whist.features.kiosk.house import Panel
from whist.store.limits import Unusable
from whist.ui.menu.drawing_room import draw_room
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Picture, Row, Words
from whist.ui.paint.canvas import CENTRE, Canvas
from whist.ui.paint.shapes import Size
from whist.ui.shell.stage import Stage

LEAST_PICTURE = 150  # points high
MOST_PICTURE = 620


def draw_picture(path: Path, canvas: Canvas, box: FRect) -> None:
    """As large as fits. One that has been spoilt since the start leaves a gap."""

    def fitted(size: Size) -> Surface:
        from whist.features.kiosk.pictures import read_picture  # it loads Pillow

        try:
            picture = read_picture(path, size)
        except (OSError, Unusable):
            return Surface((1, 1), pygame.SRCALPHA)
        return pygame.image.frombytes(picture.tobytes("raw", "BGRA"), picture.size, "BGRA")

    canvas.picture(("house", path), box, fitted)


class PanelPoster(Page):
    """One of the house's panels, in the attract loop."""

    name = "panel"
    overlay = False
    width = 940
    margin = 84  # for the invitation

    def __init__(self, stage: Stage, panel: Panel) -> None:
        super().__init__(stage, panel.heading)
        self._panel = panel

    def body(self) -> list[Line]:
        _, text, path = self._panel
        canvas = self.stage.canvas
        width = min(self.width, canvas.box.width - 36) - 124
        room = canvas.box.height - 2 * self.margin - 150
        room_for_words = room - LEAST_PICTURE if path else room
        words = Words(text(), 24 if len(text()) < 240 else 21, align=CENTRE)
        while words.height(canvas, width) > room_for_words and words.size > 10:  # nobody is there to scroll it
            words.size -= 1
        if not path:
            return [words]
        height = min(room - words.height(canvas, width), MOST_PICTURE)
        return [Picture(height, partial(draw_picture, path)), words]

    def foot(self) -> list[Row]:
        return []

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        super().draw(canvas)

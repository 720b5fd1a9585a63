"""The house's own logo and panels."""

from contextlib import suppress
from pathlib import Path

import pygame
from pygame import FRect, Surface

from whist.store.house import Panel, Showable
from whist.store.pictures import turn_of
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Picture, Row, Words
from whist.ui.paint.canvas import CENTRE, Canvas
from whist.ui.paint.lettering import lacks_letters
from whist.ui.paint.shapes import Size
from whist.ui.scenes.home.drawing_room import draw_room
from whist.ui.shell.quiet import quietly
from whist.ui.shell.stage import Stage


def _load(path: Path) -> Surface | None:
    with quietly(), suppress(pygame.error, OSError):  # libpng has remarks of its own
        return pygame.transform.rotate(pygame.image.load(path), turn_of(path))
    return None


SHOWABLE = Showable(letter=lambda letter: not lacks_letters(letter), picture=lambda path: bool(_load(path)))


def draw_picture(path: Path, canvas: Canvas, box: FRect) -> None:
    """As large as fits. One that has been spoilt since the start leaves a gap."""

    def fitted(size: Size) -> Surface:
        picture = _load(path) or Surface((1, 1), pygame.SRCALPHA)
        whole = Surface(picture.size, pygame.SRCALPHA)
        whole.blit(picture)
        return pygame.transform.smoothscale(whole, [max(1, n) for n in whole.get_rect().fit((0, 0), size).size])

    canvas.picture(("house", path), box, fitted)


class PanelPoster(Page):
    name = "panel"
    overlay = False
    width = 940
    margin = 84  # for the invitation

    def __init__(self, stage: Stage, panel: Panel) -> None:
        super().__init__(stage, panel.heading)
        self._panel = panel

    def body(self) -> list[Line]:
        _, text, path = self._panel
        words = Words(text(), 24 if len(text()) < 240 else 21, align=CENTRE)
        canvas = self.stage.canvas
        room = (
            canvas.box.height
            - 2 * self.margin
            - 150
            - words.height(canvas, min(self.width, canvas.box.width - 36) - 124)
        )
        pictures = [Picture(min(room, 620), lambda canvas, box: draw_picture(path, canvas, box))] if path else []
        return [*pictures, words]

    def foot(self) -> list[Row]:
        return []

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        super().draw(canvas)

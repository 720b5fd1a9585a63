"""Choosing from pictures: tiles, and the lines that they are set in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from whist.model.player import Player
from whist.ui.menu.page import Line
from whist.ui.menu.rows import Button, Picture, Row
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import BAIZE, BRASS, GOLD, INK, NAVY, PARCHMENT, RULE

_LETTERING = 66  # the height of the label and the value, under the picture


@dataclass(kw_only=True)
class Tile(Button):
    """A button with a picture on baize, a label, and below that a `value` such as how far one has come."""

    paint: Callable[[Canvas, FRect], object]
    value: str = ""
    tall: float = 236

    def height(self, canvas: Canvas, width: float) -> float:
        return self.tall

    def aloud(self, canvas: Canvas) -> str:
        return self.said or ", ".join(filter(None, (self.label, self.value)))

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        canvas.plate(box, GOLD if focused else PARCHMENT, INK if focused else RULE, radius=12, line=2 if focused else 1)
        cloth = FRect(box.left + 9, box.top + 9, box.width - 18, box.height - 9 - _LETTERING)
        canvas.plate(cloth, BAIZE, INK if focused else BRASS, radius=7)
        canvas.glow(cloth, "#5fa468")
        self.paint(canvas, cloth)
        words = FRect(cloth.left, cloth.bottom + 4, cloth.width, 34 if self.value else _LETTERING - 10)
        canvas.text(self.label, words, self.size, INK)
        value = FRect(words.left, words.bottom, words.width, 22)
        canvas.text(self.value, value, 15, INK if focused else NAVY, italic=True)


def player_tile(player: Player, label: str, action: Callable[[], object], value: str = "") -> Tile:
    """A tile whose picture is the player's cameo."""

    def paint(canvas: Canvas, box: FRect) -> None:
        draw_face(canvas, player, player.name[:1], around(box.center, 76, 95))

    return Tile(label, action, size=18, paint=paint, value=value, tall=184)


def in_lines(tiles: Sequence[Row], across: int) -> list[Line]:
    """The `tiles` in lines of `across`. The last line is filled out with blanks, so that all are of a size."""
    rows = list(tiles)
    while len(rows) % across:
        rows.append(Picture(0, lambda canvas, box: None))
    return [rows[first : first + across] for first in range(0, len(rows), across)]

"""The badge in a corner of the title."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import FRect

from whist.model.player import Player
from whist.ui.menu.rows import Button
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import BRASS, GOLD, INK, IVORY, NIGHT
from whist.ui.shell.scene import Report
from whist.words.names import Name
from whist.words.people import People


@dataclass(kw_only=True)
class Badge(Button):
    """A button that shows who is playing, and leads to a change of profile."""

    player: Player

    @classmethod
    def of(cls, player: Player, change: Report) -> Badge:
        return cls(player.shown_name or Name.YOU(), change, People.CHANGE_PLAYER(), player=player)

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        canvas.enamel(box, GOLD if focused else NIGHT, INK if focused else BRASS, radius=box.height / 2)
        draw_face(canvas, self.player, self.player.name[:1], around((box.left + 46, box.centery), 52, 65))
        name = FRect(box.left + 80, box.top + 8, box.width - 100, box.height - 16)
        canvas.text(self.label, name, self.size, INK if focused else IVORY)

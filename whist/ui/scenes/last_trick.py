"""Anyone may look at the last trick."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from whist.ui.input.intents import Do
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Picture, Words
from whist.ui.paint.canvas import CENTRE, Canvas, Pose, around
from whist.ui.paint.theme import CRIMSON, INK, SEPIA

if TYPE_CHECKING:
    from whist.ui.occasions.occasion import Occasion


class LastTrick(Page):
    name = "last-trick"
    heading = "The last trick"
    closes_on = Do.LAST_TRICK

    def __init__(self, occasion: Occasion) -> None:
        super().__init__(occasion.app)
        self._players, self.tricks = occasion.sitting.players, occasion.hand.tricks

    def body(self) -> list[Line]:
        if not self.tricks:
            return [Words("No trick has been played yet in this hand.", align=CENTRE)]
        return [Picture(296, self._draw_trick)]

    def _draw_trick(self, canvas: Canvas, box: FRect) -> None:
        trick, step = self.tricks[-1], box.width / 4
        for order, (seat, card) in enumerate(trick.plays):
            pose, won = Pose(box.left + step * (order + 0.5), box.top + 126, 182), seat is trick.winner
            if won:
                canvas.halo(pose)
                canvas.sprite("props/crown", around((pose.x, box.top + 14), 38, 30))
            canvas.card(card, pose)
            canvas.text(self._players[seat].name, around((pose.x, box.top + 246), step - 8, 44), 16, INK)
            part = " and ".join(["led"] * (not order) + ["won"] * won)
            canvas.text(part, around((pose.x, box.top + 281), step - 8, 26), 17, CRIMSON if won else SEPIA, italic=True)

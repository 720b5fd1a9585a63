"""What a visitor wakes the kiosk to: their company, and the one press that deals."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import FRect

from whist.engine import Seat
from whist.ui.input.intents import Do, Intent
from whist.ui.kiosk.posters import Poster
from whist.ui.kiosk.visit import visitors_table
from whist.ui.menu.rows import Button
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import IVORY, PALE_GOLD
from whist.ui.table.painter import draw_cameo

if TYPE_CHECKING:
    from whist.ui.app import App


class Welcome(Poster):
    name = "welcome"

    def __init__(self, app: App, deal: Callable[[], object]) -> None:
        super().__init__(app)
        self._button = Button("Deal the cards", deal, size=28)

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.CONFIRM:  # wherever on the screen a finger lands
            self.app.audio.play("confirm")
            self._button.action()

    def draw_bill(self, canvas: Canvas, area: FRect) -> None:
        players, x = visitors_table(self.app.options), area.centerx
        partner, cap = players[Seat.NORTH], self.app.input.cap(Do.CONFIRM)
        with canvas.faded(0.3 + self.arrived(), 10 * (1 - self.arrived())):
            draw_cameo(canvas, partner, around((x, area.top + 100), 148, 184))
            canvas.text("Your partner is", around((x, area.top + 218), 440, 32), 20, PALE_GOLD, italic=True)
            canvas.text(partner.name, around((x, area.top + 256), 440, 48), 30, IVORY)
            against = f"against {players[Seat.WEST].name} and {players[Seat.EAST].name}"
            canvas.text(against, around((x, area.top + 308), 440, 56), 19, PALE_GOLD, italic=True)
        self._button.draw(canvas, around((x, area.top + 388), 380, 72), True)
        words = f"Press {cap} to begin" if cap else "Tap or click to begin"
        canvas.text(words, around((x, area.top + 458), 440, 40), 21, IVORY, italic=True)

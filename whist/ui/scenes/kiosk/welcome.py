"""What a visitor wakes the kiosk to: their company, and the one press that deals."""

from collections.abc import Callable

from pygame import FRect

from whist.engine import Seat
from whist.store.company import Player
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.rows import Button
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import IVORY, PALE_GOLD
from whist.ui.scenes.kiosk.posters import Poster
from whist.ui.shell.stage import Stage
from whist.ui.table.painter import draw_cameo
from whist.words.kiosk import Greeting


class Welcome(Poster):
    name = "welcome"

    def __init__(self, stage: Stage, players: tuple[Player, ...], deal: Callable[[], object]) -> None:
        super().__init__(stage)
        self._players, self._button = players, Button(Greeting.DEAL(), deal, size=28)

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.CONFIRM and not intent.slid:  # wherever on the screen a finger lands
            self.stage.audio.play("confirm")
            self._button.action()

    def draw_bill(self, canvas: Canvas, area: FRect) -> None:
        players, x, cap = self._players, area.centerx, self.stage.input.cap(Do.CONFIRM)
        with canvas.faded(0.3 + self.arrived(), 10 * (1 - self.arrived())):
            draw_cameo(canvas, players, Seat.NORTH, around((x, area.top + 100), 148, 184))
            canvas.text(Greeting.PARTNER(), around((x, area.top + 218), 440, 32), 20, PALE_GOLD, italic=True)
            canvas.text(players[Seat.NORTH].shown_name, around((x, area.top + 256), 440, 48), 30, IVORY)
            against = Greeting.AGAINST(left=players[Seat.WEST].shown_name, right=players[Seat.EAST].shown_name)
            canvas.text(against, around((x, area.top + 308), 440, 56), 19, PALE_GOLD, italic=True)
        self._button.draw(canvas, around((x, area.top + 388), 380, 72), True)
        words = Greeting.PRESS(key=cap) if cap else Greeting.TAP()
        canvas.text(words, around((x, area.top + 458), 440, 40), 21, IVORY, italic=True)

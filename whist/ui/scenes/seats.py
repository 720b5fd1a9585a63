"""Each person in turn claims their seat with the device that they will use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whist.engine import Seat
from whist.ui.input.intents import KEYBOARD, Do, Intent
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Cells, Row, Words
from whist.ui.paint.canvas import CENTRE
from whist.ui.paint.lettering import key
from whist.ui.paint.theme import SEPIA

if TYPE_CHECKING:
    from whist.ui.occasions.occasion import Occasion


class Seats(Page):
    name = "seats"
    heading = "Take your seats"

    def __init__(self, occasion: Occasion) -> None:
        super().__init__(occasion.app)
        self._sitting, self._claims = occasion.sitting, occasion.claims
        self._claims.devices = {}
        if occasion.curtained:  # everybody is about to look at the screen
            occasion.table.show_to(None)

    def handle(self, intent: Intent) -> None:
        bounced = intent.hasty and max(intent.device, KEYBOARD) in self._claims.devices.values()
        if not (intent.do is Do.CONFIRM and bounced):
            super().handle(intent)

    def body(self) -> list[Line]:
        players = self._sitting.players
        how = f"press {key('pad-south')} on your own pad, or {key('Enter')} for the keyboard and mouse."
        return [
            Words(f"{players[self._next].name}, {how}", 21, align=CENTRE),
            *(
                Cells([players[seat].name, seat.label, self._device(seat)], band=seat is self._next)
                for seat in self._sitting.people
            ),
            Words("To share a pad, each of you presses the same one.", 17, SEPIA, CENTRE, italic=True),
        ]

    def foot(self) -> list[Row]:
        return [Button("This is mine", self._claim)]

    @property
    def _next(self) -> Seat:
        return self._sitting.people[len(self._claims.devices) % len(self._sitting.people)]

    def _claim(self) -> None:
        self._claims.claim(self._next, self.app.input.device)
        if len(self._claims.devices) == len(self._sitting.people):
            self.back()

    def _device(self, seat: Seat) -> str:
        device, pads = self._claims.devices.get(seat), list(self.app.input.pads.plugged)
        return "" if device is None else f"Pad {pads.index(device) + 1}" if device in pads else "Keyboard"

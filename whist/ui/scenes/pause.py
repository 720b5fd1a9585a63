"""The pause menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Row, Words
from whist.ui.paint.canvas import CENTRE
from whist.ui.paint.theme import SEPIA
from whist.ui.scenes.how_to_play import HowToPlay
from whist.ui.scenes.seats import Seats
from whist.ui.scenes.settings import SettingsPage

if TYPE_CHECKING:
    from whist.ui.occasions.occasion import Occasion


class Pause(Page):
    name = "pause"
    width = 540

    def __init__(self, occasion: Occasion, heading: str = "Paused") -> None:
        super().__init__(occasion.app)
        self.occasion, self.heading = occasion, heading

    def body(self) -> list[Line]:
        app = self.app
        lines: list[Line] = [Button("Resume", self.back), Button("How to play", lambda: app.open(HowToPlay(app)))]
        if not app.options.kiosk:
            lines.append(Button("Settings", lambda: app.open(SettingsPage(app))))
        if len(self.occasion.sitting.people) > 1:
            lines.append(Button("Seats and pads", lambda: app.open(Seats(self.occasion))))
        remarks = [self.occasion.code_line]
        if self.occasion.sitting is app.sitting and app.bureau.is_saving:
            remarks.append("Your game is saved whenever you leave")
        lines += self.occasion.ways_out()
        return lines + [Words(remark, 17, SEPIA, CENTRE, italic=True) for remark in remarks if remark]

    def foot(self) -> list[Row]:
        return []

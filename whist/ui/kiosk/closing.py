"""The last page of a short visit."""

from collections.abc import Callable
from functools import partial

from whist.features.kiosk.house import House
from whist.features.kiosk.short_visit import tricks_wanted
from whist.ui.input.intents import Do, Intent
from whist.ui.kiosk.house import draw_picture
from whist.ui.menu.drawing_room import draw_room
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Picture, Row, Words
from whist.ui.paint.canvas import CENTRE, Canvas
from whist.ui.paint.theme import NAVY
from whist.ui.shell.stage import Stage
from whist.ui.table.scenes.hand_summary import is_still_tapping
from whist.words.kiosk.visitor import Closing


class ClosingPage(Page):
    """A page that says plainly whether the visitor won, with the house's name and its own last words."""

    name = "hand-summary"
    overlay = False
    width = 860
    stands_low = True

    def __init__(self, stage: Stage, house: House, tricks: int, next_steps: Callable[[], list[Button]]) -> None:
        super().__init__(stage, {0: Closing.WON, 1: Closing.SO_CLOSE}.get(tricks_wanted(tricks), Closing.WELL_TRIED))
        self._house = house
        self._tricks = tricks
        self._next_steps = next_steps
        self._opened = stage.tick

    def body(self) -> list[Line]:
        house = self._house
        lines: list[Line] = [Words(Closing.TRICKS(self._tricks), 22, align=CENTRE)]
        if house.logo:
            lines.append(Picture(170, partial(draw_picture, house.logo)))
        if house.name:
            lines.append(Words(house.name(), 36, NAVY, CENTRE))
        return [*lines, Words(house.closing() or Closing.THANKS(), 22, align=CENTRE, italic=True)]

    def foot(self) -> list[Row]:
        return list(self._next_steps())

    def back(self) -> None:
        self.focus = -1, len(self._next_steps()) - 1

    def handle(self, intent: Intent) -> None:
        is_tapping = intent.hasty or is_still_tapping(intent, self.stage.tick - self._opened)
        if intent.do is not Do.CONFIRM or not is_tapping:
            super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        super().draw(canvas)

"""Anyone may look at the last trick."""

from pygame import FRect

from whist.engine import Trick
from whist.ui.input.intents import Do
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Picture, Words
from whist.ui.paint.canvas import CENTRE, Canvas, Pose, around
from whist.ui.paint.theme import CRIMSON, INK, SEPIA
from whist.ui.shell.stage import Stage
from whist.words.narration import Narrator
from whist.words.table import LastTrickPage

_PARTS = {(True, True): LastTrickPage.LED_AND_WON, (True, False): LastTrickPage.LED, (False, True): LastTrickPage.WON}


class LastTrick(Page):
    name = "last-trick"
    closes_on = Do.LAST_TRICK

    def __init__(self, stage: Stage, narrator: Narrator, tricks: tuple[Trick, ...]) -> None:
        super().__init__(stage, LastTrickPage.HEADING)
        self._name, self.tricks = narrator.name, tricks

    def body(self) -> list[Line]:
        if not self.tricks:
            return [Words(LastTrickPage.NONE_YET(), align=CENTRE)]
        return [Picture(296, self._draw_trick)]

    def _draw_trick(self, canvas: Canvas, box: FRect) -> None:
        trick, step = self.tricks[-1], box.width / 4
        for order, (seat, card) in enumerate(trick.plays):
            pose, won = Pose(box.left + step * (order + 0.5), box.top + 126, 182), seat is trick.winner
            if won:
                canvas.halo(pose)
                canvas.sprite("props/crown", around((pose.x, box.top + 14), 38, 30))
            canvas.card(card, pose)
            canvas.text(self._name(seat), around((pose.x, box.top + 246), step - 8, 44), 16, INK)
            part = _PARTS[not order, won]() if won or not order else ""
            canvas.text(part, around((pose.x, box.top + 281), step - 8, 26), 17, CRIMSON if won else SEPIA, italic=True)

"""The page of the last trick."""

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


class LastTrick(Page):
    """A page that shows the four cards of the last trick, which anybody may look at."""

    name = "last-trick"
    closes_on = Do.LAST_TRICK

    def __init__(self, stage: Stage, narrator: Narrator, tricks: tuple[Trick, ...]) -> None:
        super().__init__(stage, LastTrickPage.HEADING)
        self._name = narrator.name
        self.tricks = tricks

    def body(self) -> list[Line]:
        if not self.tricks:
            return [Words(LastTrickPage.NONE_YET(), align=CENTRE)]
        return [Picture(296, self._draw_trick)]

    def _draw_trick(self, canvas: Canvas, box: FRect) -> None:
        trick = self.tricks[-1]
        step = box.width / 4
        for order, (seat, card) in enumerate(trick.plays):
            pose = Pose(box.left + step * (order + 0.5), box.top + 126, 182)
            won = seat is trick.winner
            if won:
                canvas.halo(pose)
                canvas.sprite("props/crown", around((pose.x, box.top + 14), 38, 30))
            canvas.card(card, pose)
            canvas.text(self._name(seat), around((pose.x, box.top + 246), step - 8, 44), 16, INK)
            part = _part_played(led=seat is trick.leader, won=won)
            canvas.text(part, around((pose.x, box.top + 281), step - 8, 26), 17, CRIMSON if won else SEPIA, italic=True)


def _part_played(*, led: bool, won: bool) -> str:
    if led:
        return LastTrickPage.LED_AND_WON() if won else LastTrickPage.LED()
    return LastTrickPage.WON() if won else ""

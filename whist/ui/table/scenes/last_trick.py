"""The page of the last trick."""

from collections.abc import Callable, Sequence
from typing import Protocol

from pygame import FRect

from whist.engine import Card
from whist.ui.input.intents import Do
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Picture, Words
from whist.ui.paint.canvas import CENTRE, Canvas, Pose, around
from whist.ui.paint.theme import CRIMSON, INK, SEPIA
from whist.ui.shell.stage import Stage
from whist.words.table import LastTrickPage


class FinishedTrick(Protocol):
    """A trick of any kind of whist."""

    @property
    def plays(self) -> Sequence[tuple[int, Card]]: ...
    @property
    def winner(self) -> int: ...


class LastTrick(Page):
    """A page that shows the cards of the last trick, which anybody may look at."""

    name = "last-trick"
    closes_on = Do.LAST_TRICK

    def __init__(self, stage: Stage, name: Callable[[int], str], tricks: Sequence[FinishedTrick]) -> None:
        super().__init__(stage, LastTrickPage.HEADING)
        self._name = name
        self.tricks = tricks
        if tricks:
            self.width = max(self.width, 150 * len(tricks[-1].plays))

    def body(self) -> list[Line]:
        if not self.tricks:
            return [Words(LastTrickPage.NONE_YET(), align=CENTRE)]
        return [Picture(296, self._draw_trick)]

    def _draw_trick(self, canvas: Canvas, box: FRect) -> None:
        trick = self.tricks[-1]
        step = box.width / len(trick.plays)
        for order, (seat, card) in enumerate(trick.plays):
            pose = Pose(box.left + step * (order + 0.5), box.top + 126, min(182, 1.3 * step))
            won = seat == trick.winner
            if won:
                canvas.halo(pose)
                canvas.sprite("props/crown", around((pose.x, box.top + 14), 38, 30))
            canvas.card(card, pose)
            canvas.text(self._name(seat), around((pose.x, box.top + 246), step - 8, 44), 16, INK)
            part = _part_played(led=order == 0, won=won)
            canvas.text(part, around((pose.x, box.top + 281), step - 8, 26), 17, CRIMSON if won else SEPIA, italic=True)


def _part_played(*, led: bool, won: bool) -> str:
    if led:
        return LastTrickPage.LED_AND_WON() if won else LastTrickPage.LED()
    return LastTrickPage.WON() if won else ""

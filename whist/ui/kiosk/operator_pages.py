"""The operator's pages, which work by touch alone: the PIN, and the panel behind it."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial

from pygame import FRect

from whist import clock
from whist.features.kiosk.board import KioskBoard, Use
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Picture, Row, aside
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import BRASS, CRIMSON, GOLD, INK, NAVY, PARCHMENT, SEPIA
from whist.ui.shell.scene import Report
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.words.kiosk.operator import Operating
from whist.words.text_entry import Typing
from whist.words.title import Common

DAYS = 28


class PinPage(Page):
    """A keypad for the PIN."""

    name = "pin"
    width = 520
    takes_text = True

    def __init__(
        self, stage: Stage, enter: Callable[[str], object], wait: Callable[[], int], leave: Report | None
    ) -> None:
        """`wait` gives the seconds until another may be tried."""
        super().__init__(stage, Operating.ASK_PIN)
        self._digits = ""
        self._enter = enter
        self._wait = wait
        self._leave = leave

    @property
    def animating(self) -> bool:
        return super().animating or bool(self._wait())

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.TYPE:
            self._add("".join(filter(str.isdigit, intent.text)))
            self.focus = 5, 2  # so that Enter enters it
        elif intent.do is Do.ERASE:
            self._erase()
        else:
            super().handle(intent)

    def back(self) -> None:
        if self._leave:
            self._leave()
        else:
            self.close()

    def body(self) -> list[Line]:
        keys: list[Row] = [Button(digit, partial(self._add, digit), size=24) for digit in "1234567890"]
        last = [Button(Typing.ERASE(), self._erase, size=18), keys[9], Button(Operating.ENTER(), self._try, size=18)]
        return [Picture(60, self._draw_digits), Picture(44, self._draw_wait), keys[:3], keys[3:6], keys[6:9], last]

    def reading(self) -> Reading:
        """A visitor may have left speech on, so no digit is read out."""
        return Reading([self.heading()], "" if self.focus_aloud().isdigit() else self.focus_aloud())

    def _add(self, digits: str) -> None:
        self._digits = (self._digits + digits)[:12]

    def _erase(self) -> None:
        self._digits = self._digits[:-1]

    def _try(self) -> None:
        if self._digits and not self._wait():
            digits = self._digits
            self._digits = ""
            self._enter(digits)
        if seconds := self._wait():
            self.stage.speech.say([Operating.WRONG_PIN(seconds)])

    def _draw_digits(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, PARCHMENT, BRASS)
        canvas.text("•" * len(self._digits), box.inflate(-20, -8), 30, INK)

    def _draw_wait(self, canvas: Canvas, box: FRect) -> None:
        canvas.text(Operating.WRONG_PIN(self._wait()) if self._wait() else "", box, 17, CRIMSON, italic=True)


class OperatorPanel(Page):
    """The page with the last four weeks' use and the operator's controls."""

    name = "operator"
    width = 900

    def __init__(self, stage: Stage, board: KioskBoard, controls: Callable[[], list[Line]], leave: Report) -> None:
        super().__init__(stage, Operating.HEADING)
        self._board = board
        self._controls = controls
        self._leave = leave
        self._days = [clock.today() - timedelta(ago) for ago in reversed(range(DAYS))]

    def back(self) -> None:
        self._leave()

    def body(self) -> list[Line]:
        uses = [self._board.use.get(str(day), Use()) for day in self._days]
        visits, finished, seconds = map(sum, zip(*uses, strict=True))
        hands = sum(self._board.hands_played.get(str(day), 0) for day in self._days)
        totals = Operating.USE(visits=visits, finished=finished, hands=hands, minutes=round(seconds / 60))
        return [Picture(250, partial(self._draw_chart, uses)), aside(totals), *self._controls()]

    def foot(self) -> list[Row]:
        return [Button(Common.DONE(), self.back)]

    def _draw_chart(self, uses: Sequence[Use], canvas: Canvas, box: FRect) -> None:
        """Each day's finished visits are the dark part of its bar."""
        canvas.text(Operating.CHART(), FRect(box.left, box.top, box.width, 30), 19, CRIMSON, italic=True)
        plot = FRect(box.left + 8, box.top + 58, box.width - 16, box.height - 86)
        most = max(use.visits for use in uses)
        for number, (day, use) in enumerate(zip(self._days, uses, strict=True)):
            bar = FRect(plot.left + plot.width * number / DAYS + 2, 0, plot.width / DAYS - 4, 0)
            for count, colour in ((use.visits, GOLD), (min(use.finished, use.visits), NAVY)):
                if count:
                    canvas.plate(
                        bar.move_to(height=plot.height * count / most + 1, bottom=plot.bottom), colour, radius=0
                    )
            if use.visits and uses.index(use) == number and use.visits == most:
                canvas.text(str(most), around((bar.centerx, plot.top - 13), 60, 22), 15, INK)
            if (DAYS - 1 - number) % 7 == 0:
                canvas.text(day.isoformat()[5:], around((bar.centerx - 10, plot.bottom + 15), 56, 22), 14, SEPIA)
        canvas.plate(FRect(plot.left, plot.bottom, plot.width, 1), SEPIA, radius=0)

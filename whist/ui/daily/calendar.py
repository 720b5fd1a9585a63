"""A month of days to play, with how each went."""

from calendar import Calendar
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any

from pygame import FRect

from whist import clock
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Choice, Picture, Row, Words, aside
from whist.ui.paint.canvas import CENTRE, Canvas, around
from whist.ui.paint.theme import BRASS, CRIMSON, GOLD, INK, IVORY, NAVY, PALE_GOLD, PARCHMENT, SEPIA
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.words.daily import Daily, Dates, Month, Weekday, date_in_words

_DAY = 54


@dataclass
class DayButton(Button):
    result: str = ""
    is_today: bool = False

    def height(self, canvas: Canvas, width: float) -> float:
        return _DAY

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        ground, ink = (GOLD, INK) if focused else (NAVY, IVORY) if self.result else (PARCHMENT, INK)
        canvas.plate(box, ground, CRIMSON if self.is_today else INK * focused, radius=8, line=2 + self.is_today)
        canvas.text(self.label, FRect(box.left, box.top + 2, box.width, 30 if self.result else _DAY - 4), 20, ink)
        result = FRect(box.left + 2, box.top + 31, box.width - 4, 20)
        canvas.text(self.result, result, 14, INK if focused else PALE_GOLD, italic=True)


class CalendarPage(Page):
    name = "calendar"
    width = 820

    def __init__(
        self,
        stage: Stage,
        states: Mapping[date, Mapping[str, Any]],
        today: Callable[[], date],
        choose: Callable[[date], object],
    ) -> None:
        super().__init__(stage, Daily.CALENDAR)
        self._states, self._today, self._choose = states, today, choose
        self._month = today().replace(day=1)
        self.focus = next((2 + n, week.index(today())) for n, week in enumerate(self._weeks) if today() in week)

    def head(self) -> list[Line]:
        return [
            Choice("", date_in_words(self._month, Dates.MONTH), self._turn),
            [Words(day(), 17, SEPIA, CENTRE, italic=True) for day in Weekday],
        ]

    def body(self) -> list[Line]:
        weeks = [[self._cell(day) for day in week] for week in self._weeks]
        return [*weeks, *[_blank()] * (6 - len(weeks)), aside(Daily.CALENDAR_KEY())]

    def reading(self) -> Reading:
        return Reading([self.heading(), Daily.CALENDAR_KEY()], self.focus_aloud())

    @property
    def _weeks(self) -> list[list[date]]:
        return Calendar().monthdatescalendar(self._month.year, self._month.month)

    def _cell(self, day: date) -> Row:
        state = self._states.get(day, {})
        if day.month != self._month.month:
            return _blank()
        if day > self._today() and not state:  # one that was begun before the clock went back can still be finished
            return Picture(_DAY, lambda canvas, box: canvas.text(str(day.day), box, 20, SEPIA))
        done, place = (state.get(name) if type(state.get(name)) is int else 0 for name in ("done", "place"))
        result = Daily.PLACE(place=place) if place else Daily.PART_PLAYED(done) if done else ""
        said = f"{date_in_words(day)}\n{result}"
        return DayButton(
            str(day.day), partial(self._choose, day), result=result, is_today=day == self._today(), said=said
        )

    def _turn(self, by: int) -> None:
        year, month = divmod(self._month.year * 12 + self._month.month - 1 + by, 12)
        self._month = min(date(max(year, 1800), month + 1, 1), max([self._today(), *self._states]).replace(day=1))


def draw_leaf(canvas: Canvas, box: FRect) -> None:
    """Today, on the leaf of an almanack."""
    today, leaf = clock.today(), around(box.center, box.height * 0.86, box.height * 0.8)
    canvas.plate(leaf, IVORY, BRASS, radius=8, line=2)
    band = FRect(leaf.left + 5, leaf.top + 5, leaf.width - 10, 30)
    canvas.plate(band, CRIMSON, radius=5)
    canvas.text(list(Month)[today.month - 1](), band.inflate(-8, 0), 18, IVORY, italic=True)
    canvas.text(str(today.day), FRect(leaf.left, band.bottom, leaf.width, leaf.bottom - band.bottom), 58, INK)


def _blank() -> Row:
    return Picture(_DAY, lambda canvas, box: None)

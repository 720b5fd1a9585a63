"""The calendar of today's deals."""

from calendar import Calendar
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from pygame import FRect

from whist import clock
from whist.features.daily.diary import DaySummary, Diary
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Choice, Picture, Row, Words, aside
from whist.ui.paint.canvas import CENTRE, Canvas
from whist.ui.paint.theme import CRIMSON, GOLD, INK, IVORY, NAVY, PALE_GOLD, PARCHMENT, SEPIA
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.words.daily import Daily, Dates, Weekday, date_in_words

_DAY = 54  # the height of a day's cell
_FIRST_YEAR = 1800


@dataclass
class DayButton(Button):
    """One day of the calendar, with how far it was played."""

    result: str = ""
    is_today: bool = False

    def height(self, canvas: Canvas, width: float) -> float:
        return _DAY

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        ground = NAVY if self.result else PARCHMENT
        ink = IVORY if self.result else INK
        edge = ""
        if focused:
            ground = GOLD
            ink = edge = INK
        canvas.plate(box, ground, CRIMSON if self.is_today else edge, radius=8, line=3 if self.is_today else 2)
        canvas.text(self.label, FRect(box.left, box.top + 2, box.width, 30 if self.result else _DAY - 4), 20, ink)
        result = FRect(box.left + 2, box.top + 31, box.width - 4, 20)
        canvas.text(self.result, result, 14, INK if focused else PALE_GOLD, italic=True)


class CalendarPage(Page):
    """The page that shows a month, from which any past day can be chosen."""

    name = "calendar"
    width = 820

    def __init__(self, stage: Stage, diary: Diary, choose: Callable[[date], object]) -> None:
        super().__init__(stage, Daily.CALENDAR)
        self._diary = diary
        self._choose = choose
        today = clock.today()
        self._month = today.replace(day=1)
        for number, week in enumerate(self._weeks):
            if today in week:
                self.focus = len(self.head()) + number, week.index(today)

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
        if day.month != self._month.month:
            return _blank()
        if not self._diary.can_be_opened(day):
            return Picture(_DAY, lambda canvas, box: canvas.text(str(day.day), box, 20, SEPIA))
        result = _in_words(self._diary.summary(day))
        said = f"{date_in_words(day)}\n{result}"
        is_today = day == clock.today()
        return DayButton(str(day.day), partial(self._choose, day), result=result, is_today=is_today, said=said)

    def _turn(self, by: int) -> None:
        year, month = divmod(self._month.year * 12 + self._month.month - 1 + by, 12)
        wanted = date(max(year, _FIRST_YEAR), month + 1, 1)
        self._month = min(wanted, self._diary.latest_date.replace(day=1))


def _in_words(summary: DaySummary) -> str:
    if summary.place:
        return Daily.PLACE(place=summary.place)
    return Daily.PART_PLAYED(summary.done) if summary.done else ""


def _blank() -> Row:
    return Picture(_DAY, lambda canvas, box: None)

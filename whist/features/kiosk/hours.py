"""Opening hours, read as they would be on a notice at the door."""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from whist.words.kiosk.hours import ALWAYS_OPEN, DAY_GROUPS, TIME_WORDS

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
HOUR = 60  # minutes
NOON = 12 * HOUR
MIDNIGHT = 24 * HOUR

_TO = re.compile("[-\u2010-\u2015\u2212]|to|until|till|bis|à")
_AND = re.compile("[,;&/+]|and")
_TIME = re.compile(r"([01]?[0-9]|2[0-4])(?:[:.h]([0-5][0-9])|(h))? ?(?:([ap])\.? ?m\.?)?")


class OpenSpan(NamedTuple):
    """A time for which the house is open, in minutes from the day's midnight."""

    opens: int = 0
    closes: int = MIDNIGHT  # more than a day's worth, if it is open into the night

    def __str__(self) -> str:
        closes = self.closes - MIDNIGHT if self.closes > MIDNIGHT else self.closes
        return "-".join(f"{minutes // HOUR:02}:{minutes % HOUR:02}" for minutes in (self.opens, closes))


Day = tuple[OpenSpan, ...]
Hours = tuple[Day, ...]  # from Monday
ALL_DAY: Day = (OpenSpan(),)
ALWAYS: Hours = (ALL_DAY,) * 7


class Ambiguous(ValueError):
    """The times can be read in two ways, and need am or pm."""


class _Time(NamedTuple):
    """A time as it was written."""

    minutes: int  # as the 24-hour clock would take it
    is_certain: bool  # it has am or pm, a leading zero or an hour past 12
    has_am_or_pm: bool
    is_bare: bool  # it is an hour and nothing else

    @property
    def is_13_or_later(self) -> bool:
        return self.minutes >= 13 * HOUR and not self.has_am_or_pm

    def first_after(self, minutes: int) -> int:
        """The next moment after `minutes` that it could mean."""
        period = MIDNIGHT if self.is_certain else NOON
        return minutes + ((self.minutes - minutes) % period or period)


def is_open(hours: Hours, now: datetime) -> bool:
    minute = now.hour * HOUR + now.minute
    today = hours[now.weekday()]
    yesterday = hours[now.weekday() - 1]
    open_since_yesterday = any(minute + MIDNIGHT < span.closes for span in yesterday)
    return open_since_yesterday or any(span.opens <= minute < span.closes for span in today)


def days_named(name: str) -> frozenset[int]:
    """The days, from 0 for Monday, in a name such as "daily", "sun", "mon-fri" or "sat, sun". Empty if it is none."""
    days: set[int] = set()
    for part in _AND.split(name.replace("_", " ")):
        ends = [_day_number(end) for end in _TO.split(DAY_GROUPS.get(part.strip().removesuffix("s"), part))]
        first = ends[0]
        last = ends[-1]
        if first is None or last is None or len(ends) > 2:
            return frozenset()
        days.update((first + step) % 7 for step in range((last - first) % 7 + 1))
    return frozenset(days)


def week_of(given: Mapping[frozenset[int], Day | None]) -> Hours:
    """The week, from the hours of each set of days. None stands for hours that could not be read.

    The line with the fewest days holds. A day that has no line is closed, unless the lines are a list of exceptions.
    """
    week = [ALL_DAY if _lists_exceptions(given) else ()] * 7
    for days, spans in given.items():
        if spans is None:  # a mistake never darkens the screen
            week = [ALL_DAY if day in days else week[day] for day in range(7)]
    for days in sorted(given, key=len, reverse=True):
        if (spans := given[days]) is not None:
            week = [spans if day in days else week[day] for day in range(7)]
    return tuple(week)


def days_without_a_line(given: Mapping[frozenset[int], Day | None]) -> frozenset[int]:
    """The days of which the hours say nothing. There are none if no hours are given at all."""
    if not given:
        return frozenset()
    return frozenset(range(7)).difference(*given)


def _lists_exceptions(given: Mapping[frozenset[int], Day | None]) -> bool:
    """Whether no line opens a day, or one closes a day that no other opens: that is needless if the rest are closed."""
    opened = {day for days, spans in given.items() if spans for day in days}
    closed = {day for days, spans in given.items() if spans == () for day in days}
    return not opened or not closed <= opened


def read_day(written: object) -> Day:
    """Such as "closed", "10am to 5pm", "9.30 – 13, 14 – 17" or a list of spans. Raises ValueError."""
    text = ",".join(map(str, written)) if isinstance(written, list) else str(written)
    text = " ".join(text.lower().split()).removesuffix(".")
    if text == "closed":
        return ()
    if text in ALWAYS_OPEN:
        return ALL_DAY
    for word, meaning in TIME_WORDS.items():
        text = re.sub(word, meaning, text)
    parts = _AND.split(text)
    spans: list[OpenSpan] = []
    for part in parts:
        opening, closing = map(_read_time, _TO.split(part))
        if opening.is_13_or_later and closing.minutes >= 10 * HOUR and not closing.is_bare:  # 18:00-10:00
            closing = closing._replace(is_certain=True)
        earliest = spans[-1].closes if spans else 0
        opens = _opening(opening, closing, earliest)
        span = OpenSpan(opens, closing.first_after(opens))
        if not earliest <= opens < MIDNIGHT:
            raise ValueError(text)
        if _is_ambiguous(span, opening, closing, is_alone=len(parts) == 1):
            raise Ambiguous(text)
        spans.append(span)
    return tuple(spans)


def _day_number(name: str) -> int | None:
    name = name.strip().removesuffix("s")
    return next((number for number, day in enumerate(DAYS) if len(name) >= 2 and day.startswith(name)), None)


def _read_time(text: str) -> _Time:
    text = re.sub(r"^(\d\d)(\d\d)$", r"\1:\2", text.strip())
    found = _TIME.fullmatch(text)
    if not found:
        raise ValueError(text)
    hour = int(found[1])
    half = found[4]
    is_certain = bool(half) or hour > 12 or text.startswith("0")
    if half == "a" and hour > 12:
        raise ValueError(text)
    if half:
        hour = hour % 12 + (12 if half == "p" else 0)
    return _Time(hour % 24 * HOUR + int(found[2] or 0), is_certain, bool(half), is_bare=text.isdigit())


def _opening(opening: _Time, closing: _Time, earliest: int) -> int:
    """The minute at which a span opens, which is no earlier than `earliest` if it can be helped."""
    morning = opening.minutes
    afternoon = opening.minutes + NOON
    if opening.is_certain or opening.minutes >= NOON:
        return opening.minutes
    if morning < earliest:  # 10-1, 7-9
        return afternoon
    if closing.has_am_or_pm:  # 7-11pm, 11-2pm: the shorter reading
        return min(morning, afternoon, key=lambda opens: closing.first_after(opens) - opens)
    if closing.is_certain:  # 5-22
        return morning
    if morning < 6 * HOUR or (morning < 7 * HOUR and morning < closing.minutes < NOON):  # 2-5, 6-9
        return afternoon
    return morning


def _is_ambiguous(span: OpenSpan, opening: _Time, closing: _Time, *, is_alone: bool) -> bool:
    if closing.has_am_or_pm:  # 10-12am may end at noon or at midnight
        return not opening.is_certain and closing.minutes < HOUR
    if opening.is_13_or_later:  # 18:00-9:00 may end that evening
        return not closing.is_certain and span.closes < MIDNIGHT and not closing.is_bare
    if span.opens <= NOON and span.closes >= MIDNIGHT + 4 * HOUR:  # 09:00-05:00 may end in the afternoon
        return True
    if not opening.is_certain and span.opens < 5 * HOUR:  # 2-17 may open in the afternoon
        return True
    is_bare = opening.is_bare and closing.is_bare and not opening.is_certain
    return is_alone and is_bare and span.closes < NOON  # 7-11 may be a morning, an evening or a long day

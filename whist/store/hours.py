"""A house's opening hours."""

import re
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY, _NOON, _DAWN = 24 * 60, 12 * 60, 7 * 60
_CLOCK = r"\s*+([01]?[0-9]|2[0-4])(?:[:.h]([0-5][0-9])|h)?\s*+(?:([ap])\.?m\.?)?\s*+"


class Span(NamedTuple):
    opens: int = 0  # minutes from the day's midnight
    closes: int = _DAY  # past a day's worth, if it is open into the night


Day = tuple[Span, ...]
Hours = tuple[Day, ...]  # from Monday
ALL_DAY: Day = (Span(),)
ALWAYS: Hours = (ALL_DAY,) * 7


def read_day(written: object) -> Day:
    """Such as "closed", "10am to 5pm", "9.30 – 13, 14 – 17" or a list of spans. Raises ValueError."""
    text = ",".join(map(str, written if isinstance(written, list) else [written])).strip().lower()
    spans = () if text == "closed" else tuple(map(_span, re.split("[,;&/]|and", text)))
    if any(later.opens < earlier.closes for earlier, later in pairwise(spans)):
        raise ValueError(text)
    return spans


def is_open(hours: Hours, now: datetime) -> bool:
    minute, today, yesterday = now.hour * 60 + now.minute, hours[now.weekday()], hours[now.weekday() - 1]
    return any(opens <= minute < closes for opens, closes in today) or any(
        minute + _DAY < closes for _, closes in yesterday
    )


def _span(text: str) -> Span:
    """An hour of one digit, with no am or pm, is in the afternoon where a notice on a door would mean that."""
    if not (found := re.fullmatch(f"{_CLOCK}(?:[-–—]|to){_CLOCK}", text)):
        raise ValueError(text)
    opens, closes = _minute(*found.group(1, 2, 3)), _minute(*found.group(4, 5, 6))
    bare_opening, bare_closing = (found[hour] in set("123456789") and not found[hour + 2] for hour in (1, 4))
    early = bare_opening and opens < _DAWN
    if bare_closing and (early or (int(found[1]) <= 12 and closes <= opens < closes + _NOON)):
        closes += _NOON  # 10-5
    if early and (bare_closing or found[6]) and opens + _NOON < closes:
        opens += _NOON  # 2-5pm
    return Span(opens, closes + _DAY * (closes <= opens))


def _minute(hour: str, minute: str | None, half: str | None) -> int:
    return (int(hour) % 12 + 12 * (half == "p") if half else int(hour)) * 60 + int(minute or 0)

"""A house's opening hours."""

import re
from datetime import datetime
from typing import NamedTuple

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY, _NOON = 24 * 60, 12 * 60
_CLOCK = r"\s*+([01]?[0-9]|2[0-4])(?:[:.h]([0-5][0-9])|h)?\s*+(?:([ap])\.?m\.?)?\s*+"


class Span(NamedTuple):
    opens: int = 0  # minutes from the day's midnight
    closes: int = _DAY  # past a day's worth, if it is open into the night


Hours = tuple[Span, ...]  # from Monday
ALWAYS: Hours = (Span(),) * 7


def read_span(text: object) -> Span:
    """Such as "10:00-17:00", "9.30 – 16", "10am to 5pm" or "closed". Raises ValueError."""
    text = str(text).strip().lower()
    if text == "closed":
        return Span(0, 0)
    if not (found := re.fullmatch(f"{_CLOCK}(?:[-–—]|to){_CLOCK}", text)):
        raise ValueError(text)
    opens, closes = _minute(*found.group(1, 2, 3)), _minute(*found.group(4, 5, 6))
    if 0 < closes <= opens < _NOON + 60 and len(found[4]) == 1 and not found[6]:
        closes += _NOON  # 10-5 ends in the afternoon
    return Span(opens, closes + _DAY * (closes <= opens))


def _minute(hour: str, minute: str | None, half: str | None) -> int:
    return (int(hour) % 12 + 12 * (half == "p") if half else int(hour)) * 60 + int(minute or 0)


def is_open(hours: Hours, now: datetime) -> bool:
    minute, today, yesterday = now.hour * 60 + now.minute, hours[now.weekday()], hours[now.weekday() - 1]
    return today.opens <= minute < today.closes or minute + _DAY < yesterday.closes

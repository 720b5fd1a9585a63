"""A house's opening hours."""

import re
from datetime import datetime
from typing import NamedTuple

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY = 24 * 60


class Span(NamedTuple):
    opens: int = 0  # minutes from the day's midnight
    closes: int = _DAY  # past a day's worth, if it is open into the night


Hours = tuple[Span, ...]  # from Monday
ALWAYS: Hours = (Span(),) * 7


def read_span(text: object) -> Span:
    """Such as "10:00-17:00", "9.30 – 16" or "closed". Raises ValueError."""
    if str(text).strip().lower() == "closed":
        return Span(0, 0)
    clock = r"\s*([01]?[0-9]|2[0-4])(?:[:.]([0-5][0-9]))?\s*"
    if not (found := re.fullmatch(f"{clock}[-–—]{clock}", str(text))):
        raise ValueError(text)
    opens, closes = (int(found[hour]) * 60 + int(found[hour + 1] or 0) for hour in (1, 3))
    return Span(opens, closes + _DAY * (closes <= opens))


def is_open(hours: Hours, now: datetime) -> bool:
    minute, today, yesterday = now.hour * 60 + now.minute, hours[now.weekday()], hours[now.weekday() - 1]
    return today.opens <= minute < today.closes or minute + _DAY < yesterday.closes

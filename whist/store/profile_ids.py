"""New ids for profiles."""

from __future__ import annotations

from whist import clock

_latest_id = 0


def new_profile_id() -> int:
    """An id that no profile has had: the time in microseconds. It needs no word from the records, so it never waits."""
    global _latest_id
    _latest_id = max(int(clock.timestamp() * 1_000_000), _latest_id + 1)
    return _latest_id

"""The rules of the operator's panel: who gets in, and which volume and kind of visit are in force."""

import hmac
from math import ceil

from whist.features.kiosk.board import KioskBoard
from whist.features.kiosk.house import House

LONGEST_WAIT = 300  # seconds


class PinLock:
    """A check of the operator's PIN. Each wrong one doubles the wait before the next. Times are in seconds."""

    def __init__(self, pin: str) -> None:
        self._pin = pin
        self._last_wait = 1
        self._open_at = 0.0

    def seconds_to_wait(self, now: float) -> int:
        return max(0, ceil(round(self._open_at - now, 6)))

    def admits(self, digits: str, now: float) -> bool:
        """Whether these digits are the PIN. During a wait they are not looked at."""
        if self.seconds_to_wait(now):
            return False
        if hmac.compare_digest(digits.encode(), self._pin.encode()):
            self._last_wait = 1
            return True
        self._last_wait = min(LONGEST_WAIT, 2 * self._last_wait)
        self._open_at = now + self._last_wait
        return False


class OperatorChoices:
    """The volume and the kind of visit, which the panel may change from what the files and the flags gave."""

    def __init__(self, house: House, board: KioskBoard, settings_volume: int, visit_flag: str) -> None:
        self._house = house
        self._board = board
        self._settings_volume = settings_volume
        self._visit_flag = visit_flag

    @property
    def visit(self) -> str:
        return self._visit_flag or self._board.visit or self._house.visit

    @property
    def volume(self) -> int:
        """It is never above the house's `loudest`."""
        wanted = self._settings_volume if self._board.volume is None else self._board.volume
        return min(self._house.loudest, wanted)

    def set_volume(self, volume: int) -> None:
        self._board.choose(volume=max(0, min(self._house.loudest, volume)), visit=self._board.visit)

    def set_visit(self, kind: str) -> None:
        """From now on it holds even over the flag."""
        self._board.choose(volume=self._board.volume, visit=kind)
        self._visit_flag = ""

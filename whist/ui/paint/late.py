"""Pictures that a frame has no time to make. A thread makes them, and they fade in a few frames late.

Words wait for the next frame instead, and a turned card shows with rough edges until its turn comes.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from math import inf
from typing import TYPE_CHECKING

from pygame import Surface

from whist.ui.paint.cache import Make, PaintingThread, PictureCache

if TYPE_CHECKING:
    from concurrent.futures import Future

FADE = 5  # frames
SMOOTH_TURNS = 1  # of cards in a frame: each is five times as dear as a rough one
WORDS_WAIT = 4  # frames at most, so that a slow computer does not spell a page out


class LatePictures:
    def __init__(self) -> None:
        self._has_time: Callable[[], bool] | None = None
        self._thread = PaintingThread()
        self._making: dict[Hashable, Future[Surface]] = {}
        self._shown: dict[Hashable, int] = {}  # for how many frames, of those that are late
        self._asked_for: set[Hashable] = set()
        self._words_are_missing, self._words_waited = False, 0
        self._words_may_wait = False
        self._turns_left: float = inf

    @property
    def pending(self) -> bool:
        """Whether any is still to come, or fading in."""
        return bool(self._shown) or self._words_are_missing or self._turns_left < 0

    def begin(self, has_time: Callable[[], bool] | None, *, is_new: bool, is_page: bool) -> None:
        """A frame, which with no clock puts nothing off.

        Nothing may blink out, so words are late only in a new scene, and pictures there and on a page.
        """
        self._words_may_wait = is_new or self._words_are_missing
        self._has_time = has_time if self._words_may_wait or is_page or self._shown else None
        self._words_are_missing, self._turns_left = False, SMOOTH_TURNS if has_time else inf

    def presence(self, cache: PictureCache, key: Hashable, make: Make, *, dear: bool = False) -> float:
        """How far the picture shows in this frame: unless that is 0, `cache` will give it without delay.

        One that is `dear` would take a whole frame by itself.
        """
        self._asked_for.add(key)
        if self._has_time is None:
            return 1
        if key not in self._shown:
            if cache.has(key) or (not dear and self._has_time()):
                return 1
            self._making[key], self._shown[key] = cache.under_way(key) or self._thread.submit(make), 0
        elif key in self._making and self._making[key].done():
            del self._shown[key]  # in case it has failed
            cache.get(key, self._making.pop(key).result)
            self._shown[key] = 1
        return self._shown[key] / FADE

    def puts_off_words(self) -> bool:
        """Whether new text is left for the next frame. No thread can set it, as fonts are not shared safely."""
        if self._has_time and self._words_may_wait and self._words_waited < WORDS_WAIT and not self._has_time():
            self._words_are_missing = True
        return self._words_are_missing

    def puts_off_turning(self) -> bool:
        self._turns_left -= 1
        return self._turns_left < 0

    def end(self) -> None:
        """After a frame: forget what is in full view, or no longer wanted."""
        wanted = self._asked_for if self._has_time else ()
        self._shown = {key: n + bool(n) for key, n in self._shown.items() if key in wanted and n < FADE}
        for key in self._making.keys() - self._shown.keys():
            self._making.pop(key).cancel()
        self._asked_for, self._words_waited = set(), (self._words_waited + 1) * self._words_are_missing

    def close(self) -> None:
        self._thread.close()

"""The one thread that makes pictures in the background, and the rules for what a frame may leave for later."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Surface

from whist.ui.paint.cache import Make, PictureCache

FADE = 5  # frames
MOST_TEXT_DELAY = 4  # frames, so that a slow computer does not spell a page out


class BackgroundPainter:
    """A thread that makes the pictures for which a frame has no time. They fade in a few frames late.

    Nothing that is on show ever blinks out, and the finished screen is the same as if nothing had been late.
    The dearest frame on opening a page takes 27 ms, not 98. Making the faces that a table expects takes a fifth off
    the 99th percentile of its frames.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "painter")
        self._jobs: dict[Hashable, Future[Surface]] = {}
        self._late: dict[Hashable, int] = {}  # for how many frames each late picture has shown
        self._upcoming: dict[Hashable, Make] = {}  # wanted soon, and made when nothing is late
        self._text_delay = 0  # frames
        # These are of the current frame.
        self._has_time: Callable[[], bool] | None = None
        self._asked_for: set[Hashable] = set()
        self._pictures_may_wait = False
        self._text_may_wait = False
        self._text_is_missing = False

    @property
    def pending(self) -> bool:
        """Whether the last frame lacked something, or had something still fading in."""
        return bool(self._late) or self._text_is_missing

    def begin_frame(self, has_time: Callable[[], bool] | None, *, is_new: bool, is_page: bool) -> None:
        """Text may be late only in a new scene, and pictures there and on a page. With no `has_time`, nothing is."""
        self._has_time = has_time
        self._text_may_wait = is_new or self._text_is_missing
        self._pictures_may_wait = self._text_may_wait or is_page or bool(self._late)
        self._text_is_missing = False

    def opacity(self, cache: PictureCache, key: Hashable, make: Make, *, is_large: bool = False) -> float:
        """How far a picture shows in this frame. Unless that is 0, the caller takes it from `cache`.

        One that `is_large` would take a whole frame by itself.
        """
        job = self._jobs.get(key)
        if job and job.done():
            del self._jobs[key]
            was_late = self._late.pop(key, None) is not None  # forgotten first, in case the job has failed
            cache.get(key, job.result)
            if was_late:
                self._late[key] = 1
        self._upcoming.pop(key, None)
        if self._has_time is None or not self._pictures_may_wait:
            return 1
        self._asked_for.add(key)
        if key not in self._late:
            if cache.has(key) or (not is_large and self._has_time()):
                return 1
            self._start_late(key, make)
        return self._late[key] / FADE

    def expect(self, pictures: dict[Hashable, Make]) -> None:
        """Make these in turn, whenever nothing is late, in place of those that were expected before."""
        self._upcoming = pictures

    def delays_text(self) -> bool:
        """Whether new text is left for the next frame. The thread cannot set it, as fonts are not shared safely.

        Spreading it takes the 99th percentile of frames on opening a page from 29 ms to 13.
        """
        may_wait = self._text_may_wait and self._text_delay < MOST_TEXT_DELAY
        if may_wait and self._has_time and not self._has_time():
            self._text_is_missing = True
        return self._text_is_missing

    def end_frame(self) -> None:
        """Fade the late pictures in a step, forget what is no longer wanted, and start on what is expected."""
        for key, frames in list(self._late.items()):
            if key not in self._asked_for or frames == FADE:
                del self._late[key]
            elif frames:
                self._late[key] = frames + 1
        self._asked_for.clear()
        self._text_delay = self._text_delay + 1 if self._text_is_missing else 0
        for key in self._jobs.keys() - self._late.keys() - self._upcoming.keys():
            self._jobs.pop(key).cancel()
        if not self.pending and len(self._jobs) < len(self._upcoming):
            for key, make in self._upcoming.items():
                if key not in self._jobs:
                    self._jobs[key] = self._thread.submit(make)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _start_late(self, key: Hashable, make: Make) -> None:
        """A late picture goes ahead of all that is only expected."""
        for waiting in self._jobs.keys() - self._late.keys():
            if self._jobs[waiting].cancel():
                del self._jobs[waiting]
        if key not in self._jobs:
            self._jobs[key] = self._thread.submit(make)
        self._late[key] = 0

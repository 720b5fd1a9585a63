"""Messages that appear over any scene for a while, and never stand in the way of play."""

from collections import deque
from collections.abc import Callable

from pygame import FRect

from whist.store.trace import Trace
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import GOLD, INK, IVORY
from whist.ui.paint.tween import TICKS, ease

_FADE = 10


class Notices:
    """A queue of messages, shown one at a time for as long as each takes to read."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self.waiting: deque[str] = deque(maxlen=6)
        self._age = 0
        self._repeated = False  # the notice on show has been posted again
        self._posted_once: set[str] = set()

    @property
    def animating(self) -> bool:
        return bool(self.waiting) and self._opacity < 1

    @property
    def on_show(self) -> str:
        return self.waiting[0] if self.waiting else ""

    def take_repeated(self) -> bool:
        """Whether the notice on show has been posted again since this was last asked."""
        repeated = self._repeated
        self._repeated = False
        return repeated

    def post(self, text: str) -> None:
        self._trace("notice", text=text)
        if text == self.on_show:
            self._repeated = True
        if text not in self.waiting:
            self.waiting.append(text)

    def post_once(self, text: str) -> None:
        if text not in self._posted_once:
            self._posted_once.add(text)
            self.post(text)

    def show_only(self, text: str) -> None:
        """Show `text` at once, in place of any others. It is for the answer to a key, which cannot wait."""
        if text == self.on_show:
            self._repeated = True
        self.waiting = deque([text], maxlen=self.waiting.maxlen)
        self._age = 0

    def move_along(self) -> None:
        """The player has gone on to something else, so a notice that has had its chance begins to fade."""
        if self.waiting and self._age > 3 * TICKS:
            self._age = max(self._age, self._lifetime - _FADE)

    def clear(self) -> None:
        """Take down the notice on show, and drop those that wait."""
        self.waiting.clear()
        self._age = 0

    def update(self) -> None:
        if self.waiting:
            self._age += 1
            if self._age >= self._lifetime:
                self.waiting.popleft()
                self._age = 0

    def draw(self, canvas: Canvas, room_on: Callable[[Canvas], FRect]) -> None:
        if self.waiting:
            room = room_on(canvas)
            size, edges = (20, 56) if room.width > 400 else (17, 26)
            width, height = canvas.measure(self.waiting[0], size, room.width - edges)
            if height + 24 > room.height:  # it will be set smaller
                width = room.width - edges
            box = FRect(0, 0, width + edges, min(height + 24, room.height)).move_to(midtop=room.midtop)
            with canvas.faded(ease(self._opacity)):
                canvas.plate(box, IVORY, GOLD, line=3)
                canvas.text(self.waiting[0], around(box.center, width + 4, box.height - 20), size, INK)

    @property
    def _lifetime(self) -> int:
        return round(TICKS * min(14, 1.5 + len(self.waiting[0]) / 14))  # long enough to read

    @property
    def _opacity(self) -> float:
        return min(self._age + 3, self._lifetime - self._age, _FADE) / _FADE

"""The one mapper from raw events to intents, with repeat for held directions."""

from collections.abc import Callable, Hashable, Iterable, Iterator

import pygame

from whist.store.settings import ENCODER_JOBS, Settings
from whist.ui.input.intents import KEYBOARD, POINTER, Do, Intent
from whist.ui.input.pads import Change, Pads
from whist.ui.paint.canvas import Point
from whist.ui.paint.lettering import key
from whist.words.title import KeyName

REPEAT_AFTER, REPEAT_EVERY = 24, 6
_REPEATS = (Do.LEFT, Do.RIGHT, Do.UP, Do.DOWN, Do.NEXT, Do.PREVIOUS, Do.ERASE)

_KEYS = {
    pygame.K_LEFT: Do.LEFT,
    pygame.K_RIGHT: Do.RIGHT,
    pygame.K_UP: Do.UP,
    pygame.K_DOWN: Do.DOWN,
    pygame.K_TAB: Do.NEXT,
    pygame.K_PAGEUP: Do.SCROLL_UP,
    pygame.K_PAGEDOWN: Do.SCROLL_DOWN,
    pygame.K_RETURN: Do.CONFIRM,
    pygame.K_KP_ENTER: Do.CONFIRM,
    pygame.K_ESCAPE: Do.BACK,
    pygame.K_BACKSPACE: Do.ERASE,
    pygame.K_F11: Do.FULLSCREEN,
}
# These are letters instead while a name is being typed.
_LETTER_KEYS = {
    pygame.K_SPACE: Do.CONFIRM,
    pygame.K_l: Do.LAST_TRICK,
    pygame.K_s: Do.SCORES,
    pygame.K_h: Do.HINT,
    pygame.K_u: Do.UNDO,
    pygame.K_f: Do.FINISH,
    pygame.K_c: Do.CARDS_PLAYED,
    pygame.K_m: Do.MUTE,
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), Do.FASTER),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), Do.SLOWER),
}
_KEY_CAPS: dict[Do, str | KeyName] = {
    Do.CONFIRM: KeyName.ENTER,
    Do.BACK: KeyName.ESCAPE,
    Do.MENU: KeyName.ESCAPE,
    Do.LAST_TRICK: "L",
    Do.SCORES: "S",
    Do.HINT: "H",
    Do.UNDO: "U",
    Do.FINISH: "F",
    Do.FASTER: "+/-",
    Do.CARDS_PLAYED: "C",
}
_PAD_CAPS: dict[Do, str | KeyName] = {
    Do.CONFIRM: "pad-south",
    Do.BACK: "pad-east",
    Do.LAST_TRICK: "pad-west",
    Do.HINT: "pad-north",
    Do.SCORES: KeyName.SELECT,
    Do.MENU: KeyName.START,
}


class Mapper:
    def __init__(self, settings: Callable[[], Settings], to_points: Callable[[Point], Point]) -> None:
        self.pads = Pads()
        self.device = KEYBOARD  # the one last used
        self.held: dict[tuple[int, Hashable], Do] = {}
        self._settings = settings
        self._to_points = to_points
        self._tick = 0
        self._confirmed = -10_000
        self._repeat: tuple[tuple[int, Hashable], int] | None = None

    @property
    def repeating(self) -> bool:
        return self._repeat is not None

    def cap(self, do: Do) -> str:
        """The key or button for `do` on the device last used, to be set in text. Empty if it has none."""
        if self.pads.is_encoder(self.device):
            button = dict(zip(ENCODER_JOBS, self._settings().encoder_buttons, strict=True)).get(do, -1)
            return key(str(button + 1)) if button >= 0 else ""
        cap = {KEYBOARD: _KEY_CAPS, POINTER: {}}.get(self.device, _PAD_CAPS).get(do, "")
        return key(cap() if isinstance(cap, KeyName) else cap) if cap else ""

    def intents(self, events: Iterable[pygame.Event], *, typing: bool = False) -> list[Intent]:
        """What one tick's events mean."""
        self._tick += 1
        found = [intent for event in events for intent in self._read(event, typing)]
        if self._repeat and self._tick >= self._repeat[1]:
            source = self._repeat[0]
            self._repeat = source, self._tick + REPEAT_EVERY
            found.append(Intent(self.held[source], source[0], repeat=True))
        for index, intent in enumerate(found):
            self.device = intent.device if intent.is_a_person else self.device
            if intent.do is Do.CONFIRM:
                found[index] = intent._replace(gap=self._tick - self._confirmed)
                self._confirmed = self._tick
        return found

    def _read(self, event: pygame.Event, typing: bool) -> Iterator[Intent]:
        match event.type:
            case pygame.KEYDOWN:
                self.held.pop((KEYBOARD, event.key), None)  # pygame drops repeats, so its release must have been lost
                yield from self._change(Change(KEYBOARD, event.key, _key_job(event, typing)))
            case pygame.KEYUP:
                yield from self._change(Change(KEYBOARD, event.key, None))
            case pygame.TEXTINPUT if typing:
                yield Intent(Do.TYPE, text=event.text)
            case pygame.MOUSEMOTION if any(event.rel):  # a window that opens under a resting pointer reports no move
                yield Intent(Do.HOVER, POINTER, self._to_points(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button not in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN):
                job = {pygame.BUTTON_LEFT: Do.CONFIRM, pygame.BUTTON_RIGHT: Do.BACK}.get(event.button, Do.OTHER)
                yield Intent(job, POINTER, self._to_points(event.pos))
            case pygame.MOUSEWHEEL if event.y:
                yield Intent(Do.SCROLL_UP if event.y > 0 else Do.SCROLL_DOWN, POINTER)
            case pygame.WINDOWFOCUSLOST:
                self._let_go(KEYBOARD)
            case _:
                for change in self.pads.changes(event, self._tick, self._settings().encoder_buttons):
                    yield from self._change(change)

    def _change(self, change: Change) -> Iterator[Intent]:
        source = change.device, change.control
        if change.do in (Do.PAD_FOUND, Do.PAD_LOST):
            self._let_go(change.device)
            yield Intent(change.do, change.device)
        elif change.do != self.held.get(source):
            self._release(source)
            # Some encoders report one lever as a hat and as axes at once.
            twin = change.device >= 0 and change.do in [
                do for held, do in self.held.items() if held[0] == change.device
            ]
            if change.do:
                self.held[source] = change.do
            if change.do and not (twin and change.do in _REPEATS):
                self._repeat = (source, self._tick + REPEAT_AFTER) if change.do in _REPEATS else None
                yield Intent(change.do, change.device, button=change.button)

    def _release(self, source: tuple[int, Hashable]) -> None:
        self.held.pop(source, None)
        if self._repeat and self._repeat[0] == source:
            self._repeat = None

    def _let_go(self, device: int) -> None:
        for source in [source for source in self.held if source[0] == device]:
            self._release(source)


def _key_job(event: pygame.Event, typing: bool) -> Do:
    job = _KEYS.get(event.key) or (Do.OTHER if typing else _LETTER_KEYS.get(event.key, Do.OTHER))
    held = getattr(event, "mod", 0)
    if held & pygame.KMOD_ALT and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
        return Do.FULLSCREEN
    if held & (pygame.KMOD_LALT | pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return Do.OTHER  # Alt+Tab and its like belong to the desktop
    return Do.PREVIOUS if job is Do.NEXT and held & pygame.KMOD_SHIFT else job

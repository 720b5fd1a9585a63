"""Turning pygame's events into intents.

The same press from two devices within 50 ms counts once, as some systems show one pad twice. A held direction repeats
for six seconds at most. While another window has the focus no pad is heard, except in a kiosk, and the click that
brings the focus back does nothing else.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator

import pygame

from whist.model.settings import ENCODER_JOBS, Settings
from whist.ui.input.intents import KEYBOARD, POINTER, Do, Intent
from whist.ui.input.keys import Keys
from whist.ui.input.pads import Change, Pads
from whist.ui.paint.canvas import Point
from whist.ui.paint.lettering import key
from whist.words.title import KeyName

REPEAT_AFTER = 24  # ticks
REPEAT_EVERY = 6
REPEAT_FOR = 360  # a direction that is held for longer is stuck
ECHO = 3  # ticks within which the same press from another device is one control that the system shows twice
COMING_BACK = 3  # ticks within which a click is the one that gave the window the focus
_REPEATS = (Do.LEFT, Do.RIGHT, Do.UP, Do.DOWN, Do.NEXT, Do.PREVIOUS, Do.ERASE)
_PLUGGING = (Do.PAD_FOUND, Do.PAD_LOST)
_CLICKS = {pygame.BUTTON_LEFT: Do.CONFIRM, pygame.BUTTON_RIGHT: Do.BACK}
_PAD_ICONS = {Do.CONFIRM: "pad-south", Do.BACK: "pad-east", Do.LAST_TRICK: "pad-west", Do.HINT: "pad-north"}
_PAD_NAMES = {Do.SCORES: KeyName.SELECT, Do.MENU: KeyName.START}
_XBOX_ICONS = {
    Do.CONFIRM: "xbox-A",
    Do.BACK: "xbox-B",
    Do.LAST_TRICK: "xbox-X",
    Do.HINT: "xbox-Y",
    Do.SCORES: "xbox-View",
    Do.MENU: "xbox-Menu",
}

Source = tuple[int, Hashable]  # a device and one of its controls


class Mapper:
    """The reader of every device, which turns each tick's events into intents.

    It repeats a direction that is held, and drops a press that the system reports twice.
    """

    def __init__(
        self, keys: Keys, settings: Callable[[], Settings], to_points: Callable[[Point], Point], *, needs_focus: bool
    ) -> None:
        self.keys = keys
        self.pads = Pads()
        self.device = KEYBOARD  # the one last used
        self.held: dict[Source, Do] = {}
        self.touching: Point | None = None  # where a finger or the left button is down
        self._has_keys = False
        self._settings = settings
        self._to_points = to_points
        self._needs_focus = needs_focus
        self._tick = 0
        self._confirmed = -10_000
        self._away = False  # another window has the focus
        self._came_back = -COMING_BACK
        self._repeat: tuple[Source, int] | None = None  # and the tick at which it was pressed
        self._recent: list[tuple[int, Change]] = []  # the presses of the last few ticks
        self._pressed_at: dict[int, Point] = {}  # where each of the pointer's buttons went down

    @property
    def has_buttons(self) -> bool:
        """Whether there is a pad or a keyboard. A keyboard is known only once it has been used."""
        return self._has_keys or bool(self.pads.plugged)

    @property
    def repeating(self) -> bool:
        return self._repeat is not None

    def cap(self, do: Do) -> str:
        """The key or button for `do` on the device last used, to be set in text. Empty if it has none."""
        if self.device == KEYBOARD:
            label = self.keys.label(do)
            if do is Do.FASTER:
                label += f"/{self.keys.label(Do.SLOWER)}"
        elif self.pads.is_encoder(self.device):
            button = dict(zip(ENCODER_JOBS, self._settings().encoder_buttons, strict=True)).get(do, -1)
            label = str(button + 1) if button >= 0 else ""
        else:
            label = self.pad_label(do, self.device)
        return key(label) if label and self.device != POINTER else ""

    def pad_label(self, do: Do, device: int) -> str:
        """The icon or name of that pad's button for `do`. Empty if it has none."""
        if self.pads.has_xbox_signs(device):
            return _XBOX_ICONS.get(do, "")
        return _PAD_NAMES[do]() if do in _PAD_NAMES else _PAD_ICONS.get(do, "")

    def forget_click(self) -> None:
        """What lies under the pointer has changed since it was pressed, so its release must not act."""
        self._pressed_at.clear()

    def intents(self, events: Iterable[pygame.Event], *, typing: bool = False) -> list[Intent]:
        """What one tick's events mean."""
        self._tick += 1
        heard = [each for event in events for each in self._read(event, typing)]
        echoes = self._echoes([each for each in heard if isinstance(each, Change)])
        found = [each if isinstance(each, Intent) else self._change(each, echo=each in echoes) for each in heard]
        intents = [intent for intent in (*found, self._repeated()) if intent]
        for index, intent in enumerate(intents):
            if intent.is_a_person:
                self.device = intent.device
            elif self.device == KEYBOARD and not self._has_keys and self.pads.has_xbox_signs(intent.device):
                self.device = intent.device  # it may be a Steam Deck, which has no keyboard to prompt with
            if intent.do is Do.CONFIRM:
                intents[index] = intent._replace(gap=self._tick - self._confirmed)
                self._confirmed = self._tick
        return intents

    def _read(self, event: pygame.Event, typing: bool) -> Iterator[Intent | Change]:
        match event.type:
            case pygame.KEYDOWN:
                self._has_keys = True
                yield Change(KEYBOARD, self.keys.key(event), None)  # pygame drops repeats, so any release was lost
                yield Change(KEYBOARD, self.keys.key(event), self.keys.job(event, typing))
            case pygame.KEYUP:
                yield Change(KEYBOARD, self.keys.key(event), None)
            case pygame.KEYMAPCHANGED:
                self.keys.read_layout()
            case pygame.TEXTINPUT if typing:
                yield Intent(Do.TYPE, text=event.text)
            # A click is enough, as under Wayland the focus goes for good when the keyboard is unplugged.
            case pygame.WINDOWFOCUSGAINED | pygame.MOUSEBUTTONDOWN if self._away and not _is_wheel(event):
                self._away = False
                self._came_back = self._tick
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEWHEEL:
                if not self._away:
                    yield from self._point(event)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._away = self._needs_focus
                self._repeat = None
                self._release_all(KEYBOARD)
                self.forget_click()
            case _:
                changes = self.pads.changes(event, self._tick, self._settings().encoder_buttons)
                yield from (each for each in changes if not self._away or each.do in (None, *_PLUGGING))

    def _point(self, event: pygame.Event) -> Iterator[Intent]:
        """A pointer acts on release, so that a press can be thought better of."""
        if event.type == pygame.MOUSEWHEEL:
            if event.y:
                yield Intent(Do.SCROLL_UP if event.y > 0 else Do.SCROLL_DOWN, POINTER)
            return
        at = self._to_points(event.pos)
        down = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        self.touching = at if down or (self.touching and event.type == pygame.MOUSEMOTION) else None
        if event.type == pygame.MOUSEMOTION:
            if any(event.rel):  # a pointer that a window opens under has not moved
                yield Intent(Do.HOVER, POINTER, at)
        elif event.type == pygame.MOUSEBUTTONUP:
            if began := self._pressed_at.pop(event.button, None):
                yield Intent(_CLICKS.get(event.button, Do.OTHER), POINTER, at, began=began)
        elif not _is_wheel(event) and self._tick - self._came_back >= COMING_BACK:
            self._pressed_at[event.button] = at
            yield Intent(Do.HOVER, POINTER, at)

    def _echoes(self, changes: list[Change]) -> list[Change]:
        """The presses that only repeat another device's. In one tick, a pad that SDL knows is heard first."""
        presses = [each for each in changes if each.do not in (None, *_PLUGGING, self.held.get(each[:2]))]
        self._recent = [(tick, press) for tick, press in self._recent if self._tick - tick < ECHO]
        echoes = []
        presses.sort(key=lambda each: (self.pads.is_encoder(each.device), each.device < 0, each.device))
        for press in presses:
            if any(self._is_echo(press, earlier) for _, earlier in self._recent):
                echoes.append(press)
            else:
                self._recent.append((self._tick, press))
        return echoes

    def _is_echo(self, press: Change, earlier: Change) -> bool:
        # An unmapped twin numbers its buttons in its own way, and a twin that poses as a keyboard sends Esc for Start.
        unmapped = (
            self.pads.is_encoder(press.device) and earlier.device >= 0 and not self.pads.is_encoder(earlier.device)
        )
        alike = press.do is earlier.do or {press.do, earlier.do} == {Do.BACK, Do.MENU}
        return press.device != earlier.device and (alike or unmapped)

    def _change(self, change: Change, *, echo: bool) -> Intent | None:
        source = change.device, change.control
        if change.do in _PLUGGING:
            self._release_all(change.device)
            return Intent(change.do, change.device)
        if change.do == self.held.get(source):
            return None
        self._release(source)
        if not change.do:
            return None
        # Some encoders report one lever as a hat and as axes at once.
        twin = change.device >= 0 and (change.device, change.do) in [(each[0], do) for each, do in self.held.items()]
        self.held[source] = change.do
        if echo or (twin and change.do in _REPEATS):
            return None
        self._repeat = (source, self._tick) if change.do in _REPEATS and change.repeats else None
        return Intent(change.do, change.device, button=change.button)

    def _repeated(self) -> Intent | None:
        if self._repeat:
            source, since = self._repeat
            held_for = self._tick - since
            if held_for >= REPEAT_FOR:
                self._repeat = None
            if held_for >= REPEAT_AFTER and (held_for - REPEAT_AFTER) % REPEAT_EVERY == 0:
                return Intent(self.held[source], source[0], repeat=True)
        return None

    def _release(self, source: Source) -> None:
        self.held.pop(source, None)
        if self._repeat and self._repeat[0] == source:
            self._repeat = None

    def _release_all(self, device: int) -> None:
        for source in [source for source in self.held if source[0] == device]:
            self._release(source)


def _is_wheel(event: pygame.Event) -> bool:
    """pygame reports each notch as a button too."""
    return getattr(event, "button", None) in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)

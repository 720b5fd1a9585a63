"""The keyboard, on any layout: a shortcut goes by its letter where the layout has that, and else by its US position."""

from collections.abc import Callable

import pygame

from whist.ui.input.intents import Do
from whist.ui.paint.fonts import can_show
from whist.words.title import KeyName

JOBS = {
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
LETTER_JOBS = {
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
# And these are digits then, if Num Lock is on.
_KEYPAD = {
    pygame.K_KP4: Do.LEFT,
    pygame.K_KP6: Do.RIGHT,
    pygame.K_KP8: Do.UP,
    pygame.K_KP2: Do.DOWN,
    pygame.K_KP9: Do.SCROLL_UP,
    pygame.K_KP3: Do.SCROLL_DOWN,
}
_NAMED = {Do.CONFIRM: KeyName.ENTER, Do.BACK: KeyName.ESCAPE, Do.MENU: KeyName.ESCAPE}
_US_POSITIONS = {getattr(pygame, f"K_{name}"): getattr(pygame, f"KSCAN_{name.upper()}") for name in "lshufcmqb"}
_US_POSITIONS |= {pygame.K_EQUALS: pygame.KSCAN_EQUALS, pygame.K_MINUS: pygame.KSCAN_MINUS}
_LETTER_POSITIONS = (*range(pygame.KSCAN_A, pygame.KSCAN_CAPSLOCK), pygame.KSCAN_NONUSBACKSLASH)


class Keys:
    def __init__(self, key_at: Callable[[int], int]) -> None:
        """`key_at` gives the keycode that the layout in use has at a scancode, or 0 if that cannot be known."""
        self._key_at = key_at
        self._down: dict[int, int] = {}  # what each scancode meant when pressed, as the layout may change meanwhile
        self.read_layout()

    def read_layout(self) -> None:
        self.layout = layout = {place: self._key_at(place) for place in _LETTER_POSITIONS}
        present = {*layout.values(), *[pygame.K_EQUALS] * (pygame.K_PLUS in layout.values())}
        missing = {key: place for key, place in _US_POSITIONS.items() if key not in present and layout[place]}
        self._stand_ins = {place: key for key, place in missing.items() if layout[place] not in LETTER_JOBS}
        self._printed = {key: layout[place] for place, key in self._stand_ins.items()}
        if pygame.K_MINUS in missing and pygame.K_q in present:
            # AZERTY and bépo have it in the top row, whose keys SDL calls digits whatever they type.
            self._stand_ins[pygame.KSCAN_6 if layout[pygame.KSCAN_Q] == pygame.K_a else pygame.KSCAN_8] = pygame.K_MINUS
            self._printed.pop(pygame.K_MINUS, None)

    def key(self, event: pygame.Event) -> int:
        """The key that a press or a release stands for."""
        if not (place := getattr(event, "scancode", 0)):
            return int(event.key)
        if event.type == pygame.KEYDOWN:
            self._down[place] = self._stand_ins.get(place, event.key)
        return self._down.get(place, event.key)

    def job(self, event: pygame.Event, typing: bool) -> Do:
        key, held = self.key(event), getattr(event, "mod", 0)
        job = (JOBS | ({} if typing else LETTER_JOBS) | ({} if typing and held & pygame.KMOD_NUM else _KEYPAD)).get(key)
        if held & pygame.KMOD_ALT and key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            return Do.FULLSCREEN
        if held & (pygame.KMOD_LALT | pygame.KMOD_CTRL | pygame.KMOD_GUI):
            return Do.OTHER  # Alt+Tab and its like belong to the desktop
        return Do.PREVIOUS if job is Do.NEXT and held & pygame.KMOD_SHIFT else job or Do.OTHER

    def label(self, do: Do) -> str:
        """The key for `do`, as this layout prints it."""
        if do in _NAMED:
            return _NAMED[do]()
        key = {Do.FASTER: pygame.K_EQUALS}.get(do) or next(key for key, job in LETTER_JOBS.items() if job is do)
        printed = self._printed.get(key, 0)
        if printed and printed < 0x10000 and can_show(letter := chr(printed).upper()[0]):
            return letter
        if do is Do.FASTER:  # where = has moved, + may not be on its key
            moved = self.layout[pygame.KSCAN_EQUALS] != key and key in self.layout.values()
            return "=" if moved and pygame.K_PLUS not in self.layout.values() else "+"
        return chr(key).upper()  # a keyboard of a script that the game cannot draw has Latin letters too

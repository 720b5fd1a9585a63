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
    pygame.K_i: Do.SIGNALS,
    pygame.K_g: Do.GLOSSARY,
    pygame.K_m: Do.MUTE,
    pygame.K_v: Do.SPEECH,
    pygame.K_r: Do.SAY_AGAIN,
    pygame.K_a: Do.SAY_HAND,
    pygame.K_t: Do.SAY_TRICK,
    pygame.K_p: Do.SAY_SCORE,
    pygame.K_1: Do.SAY_SPADES,
    pygame.K_2: Do.SAY_HEARTS,
    pygame.K_3: Do.SAY_DIAMONDS,
    pygame.K_4: Do.SAY_CLUBS,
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
_LETTERS = "lshufcigmvratpqb"  # of the shortcuts, and of the operator's chords
_US_POSITIONS = {getattr(pygame, f"K_{name}"): getattr(pygame, f"KSCAN_{name.upper()}") for name in _LETTERS}
_US_POSITIONS |= {pygame.K_EQUALS: pygame.KSCAN_EQUALS, pygame.K_MINUS: pygame.KSCAN_MINUS}
_LETTER_POSITIONS = (*range(pygame.KSCAN_A, pygame.KSCAN_CAPSLOCK), pygame.KSCAN_NONUSBACKSLASH)
_SPARES = pygame.KSCAN_MINUS, pygame.KSCAN_EQUALS, pygame.KSCAN_LEFTBRACKET, pygame.KSCAN_RIGHTBRACKET
# SDL calls the top row's keys digits, whatever they type. AZERTY and bépo, known by their first letters, have - there.
_TOP_ROW_MINUS = {pygame.K_a: pygame.KSCAN_6, pygame.K_b: pygame.KSCAN_8}
_NO_LETTER = 1 << 30  # SDL's keycodes from here up are not characters


class Keys:
    """The keyboard's layout: it turns a key into a command, and a command into the key to prompt with."""

    def __init__(self, key_at: Callable[[int], int]) -> None:
        """`key_at` gives the keycode that the layout in use has at a scancode, or 0 if that cannot be known."""
        self._key_at = key_at
        self._down: dict[int, int] = {}  # what each scancode meant when pressed, as the layout may change meanwhile
        self.read_layout()

    def read_layout(self) -> None:
        """Find a key to stand in for each shortcut that the layout lacks."""
        self.layout = layout = {place: self._key_at(place) for place in _LETTER_POSITIONS}
        present = set(layout.values())
        if pygame.K_PLUS in present:
            present.add(pygame.K_EQUALS)
        missing = {key: place for key, place in _US_POSITIONS.items() if key not in present and layout[place]}
        free = [place for place in layout if layout[place] not in LETTER_JOBS and layout[place] not in _US_POSITIONS]
        self._stand_ins = {place: key for key, place in missing.items() if place in free}
        self._printed = {key: layout[place] for place, key in self._stand_ins.items() if layout[place] < _NO_LETTER}

        first_letter = layout[pygame.KSCAN_Q]
        if pygame.K_MINUS in missing and first_letter in _TOP_ROW_MINUS:
            self._stand_ins[_TOP_ROW_MINUS[first_letter]] = pygame.K_MINUS
            self._printed[pygame.K_MINUS] = pygame.K_MINUS

        # A US position may hold another shortcut, or an accent that has no sign to prompt with.
        spares = [place for place in _SPARES if place in free and place not in self._stand_ins]
        spares = [place for place in spares if layout[place] < _NO_LETTER]
        unplaced = [key for key in missing if key not in self._printed]
        for key, place in zip(unplaced, spares, strict=False):
            self._stand_ins[place] = key
            self._printed[key] = layout[place]

    def key(self, event: pygame.Event) -> int:
        """The key that a press or a release stands for."""
        place = getattr(event, "scancode", 0)
        if not place:
            return int(event.key)
        if event.type == pygame.KEYDOWN:
            self._down[place] = self._stand_ins.get(place, event.key)
        return self._down.get(place, event.key)

    def job(self, event: pygame.Event, typing: bool) -> Do:
        """The command that a press gives."""
        key = self.key(event)
        held = getattr(event, "mod", 0)
        if held & pygame.KMOD_ALT and key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            return Do.FULLSCREEN  # a Mac keeps F11 for itself
        if typing and key == pygame.K_v and held & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not held & pygame.KMOD_ALT:
            return Do.PASTE
        if held & (pygame.KMOD_LALT | pygame.KMOD_CTRL | pygame.KMOD_GUI):
            return Do.OTHER  # Alt+Tab and its like belong to the desktop
        if key == pygame.K_TAB and held & pygame.KMOD_SHIFT:
            return Do.PREVIOUS
        if key in LETTER_JOBS and not typing:
            return LETTER_JOBS[key]
        if key in _KEYPAD and not (typing and held & pygame.KMOD_NUM):
            return _KEYPAD[key]
        return JOBS.get(key, Do.OTHER)

    def label(self, do: Do) -> str:
        """The key for `do`, as this layout prints it. Empty if it has none."""
        if do in _NAMED:
            return _NAMED[do]()
        keys = [key for key, job in LETTER_JOBS.items() if job is do]
        if not keys:
            return ""
        key = pygame.K_EQUALS if do is Do.FASTER else keys[0]
        if key in self._printed and can_show(chr(self._printed[key])):
            letter = chr(self._printed[key])
            capital = letter.upper()
            return capital if len(capital) == 1 and can_show(capital) else letter
        if do is Do.FASTER:  # where = has moved, + may not be on its key
            moved = self.layout[pygame.KSCAN_EQUALS] != key and key in self.layout.values()
            return "=" if moved and pygame.K_PLUS not in self.layout.values() else "+"
        return chr(key).upper()  # a keyboard of a script that the game cannot draw has Latin letters too

"""What a player means, whichever device said it."""

from enum import StrEnum
from typing import NamedTuple

KEYBOARD, POINTER = -1, -2  # any other device is a pad's instance id
HASTE = 15  # ticks: 250 ms


class Do(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    NEXT = "next"
    PREVIOUS = "previous"
    JUMP_LEFT = "jump-left"
    JUMP_RIGHT = "jump-right"
    SCROLL_UP = "scroll-up"
    SCROLL_DOWN = "scroll-down"
    HOVER = "hover"
    CONFIRM = "confirm"
    BACK = "back"
    MENU = "menu"
    LAST_TRICK = "last-trick"
    SCORES = "scores"
    HINT = "hint"
    UNDO = "undo"
    FINISH = "finish"
    FASTER = "faster"
    SLOWER = "slower"
    CARDS_PLAYED = "cards-played"
    FULLSCREEN = "fullscreen"
    MUTE = "mute"
    TYPE = "type"
    ERASE = "erase"
    OTHER = "other"  # a key or button with no job, which still wakes the kiosk
    PAD_FOUND = "pad-found"
    PAD_LOST = "pad-lost"


# The ways along a row, as -1 or 1.
STEPS = {Do.LEFT: -1, Do.PREVIOUS: -1, Do.RIGHT: 1, Do.NEXT: 1}
JUMPS = {Do.JUMP_LEFT: -1, Do.JUMP_RIGHT: 1}
SCROLLS = {Do.SCROLL_UP: -1, Do.SCROLL_DOWN: 1}


class Intent(NamedTuple):
    do: Do
    device: int = KEYBOARD
    at: tuple[float, float] | None = None  # the pointer, in points
    text: str = ""
    gap: int = 10_000  # ticks since the Confirm before this one
    button: int | None = None  # its number, on a pad that SDL has no mapping for
    repeat: bool = False  # of a control that is still held

    @property
    def hasty(self) -> bool:
        return self.gap < HASTE

    @property
    def is_a_person(self) -> bool:
        return self.do not in (Do.PAD_FOUND, Do.PAD_LOST)

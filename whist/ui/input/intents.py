"""What a player means, whichever device said it."""

from collections.abc import Callable
from enum import StrEnum
from math import dist
from typing import NamedTuple, TypeVar

# Any other device is a pad's instance id.
KEYBOARD = -1
POINTER = -2

HASTE = 15  # ticks: 250 ms
SLIDE = 60  # points
Point = tuple[float, float]
T = TypeVar("T")


class Do(StrEnum):
    """A command that a key, a button or the pointer can give."""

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
    SIGNALS = "signals"
    GLOSSARY = "glossary"
    FULLSCREEN = "fullscreen"
    MUTE = "mute"
    SPEECH = "speech"
    SAY_AGAIN = "say-again"
    SAY_HAND = "say-hand"
    SAY_SPADES = "say-spades"
    SAY_HEARTS = "say-hearts"
    SAY_DIAMONDS = "say-diamonds"
    SAY_CLUBS = "say-clubs"
    SAY_TRICK = "say-trick"
    SAY_SCORE = "say-score"
    TYPE = "type"
    ERASE = "erase"
    PASTE = "paste"
    OTHER = "other"  # a key or button with no job, which still wakes the kiosk
    PAD_FOUND = "pad-found"
    PAD_LOST = "pad-lost"


# The ways along a row, as -1 or 1.
STEPS = {Do.LEFT: -1, Do.PREVIOUS: -1, Do.RIGHT: 1, Do.NEXT: 1}
JUMPS = {Do.JUMP_LEFT: -1, Do.JUMP_RIGHT: 1}
SCROLLS = {Do.SCROLL_UP: -1, Do.SCROLL_DOWN: 1}


class Intent(NamedTuple):
    """One command from one device. Scenes are given these, and never pygame's events."""

    do: Do
    device: int = KEYBOARD
    at: Point | None = None  # the pointer, in points
    text: str = ""
    began: Point | None = None  # where the pointer was pressed, if this is its release
    gap: int = 10_000  # ticks since the Confirm before this one
    button: int | None = None  # its number, on a pad that SDL has no mapping for
    repeat: bool = False  # of a control that is still held

    def target(self, find: Callable[[Point], T | None]) -> T | None:
        """What `find` has under the pointer. A click has one only if it began and ended on the same."""
        found = find(self.at) if self.at else None
        return found if not self.began or find(self.began) == found else None

    @property
    def slid(self) -> bool:
        """Whether it is a click that ended far from where it began."""
        return bool(self.at and self.began and dist(self.at, self.began) > SLIDE)

    @property
    def hasty(self) -> bool:
        """Whether it came so soon after the last Confirm as to be a double press."""
        return self.gap < HASTE

    @property
    def is_a_person(self) -> bool:
        """Whether somebody pressed or moved something, as against a pad's coming or going."""
        return self.do not in (Do.PAD_FOUND, Do.PAD_LOST)

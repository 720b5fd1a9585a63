"""What a session says has happened, besides the engine's events."""

from dataclasses import dataclass

from whist.engine import Card, Event, Seat
from whist.table.actions import Action
from whist.table.worth import Worth
from whist.words.reasons import Reason
from whist.words.refusals import Refusal


@dataclass(frozen=True)
class Resumed:
    pass


@dataclass(frozen=True)
class Reseated:
    """The session's `players` have changed. If a person is on turn, their turn comes afresh."""


@dataclass(frozen=True)
class DealsRanOut:
    """The deal just made is the first after a file's last."""


@dataclass(frozen=True)
class TurnCame:
    """Nothing more will happen until this person acts."""

    seat: Seat


@dataclass(frozen=True)
class Claimed:
    seat: Seat


@dataclass(frozen=True)
class Undone:
    pass


@dataclass(frozen=True)
class Saved:
    cards: int  # of this hand, that are safe on disk


@dataclass(frozen=True)
class Private:
    """It tells of a hand, so it reaches only the watchers who may see that seat."""

    seat: Seat


@dataclass(frozen=True)
class Refused(Private):
    action: Action
    refusal: Refusal
    instead: Card | None = None  # for a learner who keeps being refused


@dataclass(frozen=True)
class Hinted(Private):
    reason: Reason


@dataclass(frozen=True)
class Weighed(Private):
    """The answer to a hint about one card."""

    worth: Worth


@dataclass(frozen=True)
class Reasoned(Private):
    """Why the computer is about to play its card."""

    reason: Reason


Happening = Event | Resumed | Reseated | DealsRanOut | TurnCame | Claimed | Undone | Saved | Private

"""What a session says has happened, besides the game's own events."""

from dataclasses import dataclass

from whist.engine import CardPlayed, Dealt
from whist.games.events import HandDealt, Moved
from whist.games.game import GameEvent
from whist.games.moves import Move
from whist.table.actions import Action
from whist.table.worth import Worth
from whist.words.phrase import Wording
from whist.words.reasons import Reason
from whist.words.refusals import Refusal


@dataclass(frozen=True)
class Resumed:
    """A hand that had been begun is taken up again."""


@dataclass(frozen=True)
class Reseated:
    """The session's `players` have changed. If a person is on turn, their turn comes afresh."""


@dataclass(frozen=True)
class DealsRanOut:
    """The deal just made is the first after a file's last."""


@dataclass(frozen=True)
class TurnCame:
    """A person is on turn, and nothing more will happen until they act."""

    seat: int


@dataclass(frozen=True)
class Claimed:
    """That seat has claimed the rest, and the cards now play themselves."""

    seat: int


@dataclass(frozen=True)
class Undone:
    """Cards have gone back into the hands."""


@dataclass(frozen=True)
class Saved:
    """The match is safe on disk."""

    cards: int  # of this hand, that are safe on disk


@dataclass(frozen=True)
class Private:
    """An event that tells of one seat's cards, and so reaches only the watchers who may see that seat."""

    seat: int


@dataclass(frozen=True)
class Refused(Private):
    """An action was not allowed, and changed nothing."""

    action: Action
    refusal: Refusal
    instead: Move | None = None  # for a learner who keeps being refused


@dataclass(frozen=True)
class Hinted(Private):
    """The answer to a hint: a card, and the reason for it."""

    reason: Reason


@dataclass(frozen=True)
class Weighed(Private):
    """The answer to a hint about one card."""

    worth: Worth


@dataclass(frozen=True)
class Reasoned(Private):
    """The reason for the card that the computer is about to play."""

    reason: Reason


@dataclass(frozen=True)
class MoveHinted(Private):
    """The answer to a hint in German, knock-out or nomination whist."""

    move: Move
    reason: Wording


@dataclass(frozen=True)
class MoveReasoned(Private):
    """In those games, the reason for the move that the computer is about to make."""

    move: Move
    reason: Wording


@dataclass(frozen=True)
class Skipped:
    """The events that come with this one are the whole rest of the match, and are not to be acted out."""


Happening = GameEvent | Skipped | Resumed | Reseated | DealsRanOut | TurnCame | Claimed | Undone | Saved | Private
# The events after which whoever was awaited is awaited no longer.
EndOfTurn = Dealt | HandDealt | CardPlayed | Moved | Resumed | Claimed | Undone | Reseated

"""What a `Host` tells its listeners. Cards are not among it: they come from the session, filtered for each seat."""

from dataclasses import dataclass
from enum import StrEnum

from whist.table.session import Session
from whist.words.phones import Turned
from whist.words.phrase import Wording


@dataclass(frozen=True)
class MatchBegan:
    """A match has been made or taken up. Its session starts when every listener has had the chance to watch it."""

    session: Session
    came_from: tuple[int, ...] | None = None  # after Play again: where each seat's player sat in the last match


@dataclass(frozen=True)
class ReplayBegan:
    """The last hand is to be played again. Its session too starts after every listener has heard."""

    session: Session


@dataclass(frozen=True)
class ReplayEnded:
    """The table is back at the summary of its match."""

    session: Session


@dataclass(frozen=True)
class TallyOpened:
    """A match is over, and its people are to choose whether to change partners."""


@dataclass(frozen=True)
class SeatsChanged:
    """In a match, a seat has changed hands, or the way in which the hands at the screen are shown."""


@dataclass(frozen=True)
class PhoneJoined:
    """A phone has taken a seat."""

    seat: int


@dataclass(frozen=True)
class SeatAsked:
    """Somebody on a phone has asked for a seat. A flood of requests gives only a few of these."""

    name: str
    seat: int


@dataclass(frozen=True)
class RequestRefused:
    """A phone is not to have the seat that it asked for."""

    phone: str
    reason: Turned


@dataclass(frozen=True)
class Announced:
    """Something that the people at the table should be told."""

    wording: Wording
    screen_only: bool = False


HostEvent = (
    MatchBegan
    | ReplayBegan
    | ReplayEnded
    | TallyOpened
    | SeatsChanged
    | PhoneJoined
    | SeatAsked
    | RequestRefused
    | Announced
)


class Phase(StrEnum):
    """What a table is doing."""

    LOBBY = "lobby"  # people are taking their seats
    PLAYING = "playing"  # from a deal until its last trick has been shown
    SUMMARY = "summary"  # the result of a hand is on show
    TALLY = "tally"  # the match is over, and several people are choosing how to play again

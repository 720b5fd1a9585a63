"""The messages that a page may send. One with any other field, or a field of another type, is refused."""

from typing import Annotated, Literal

import msgspec

from whist.table.denied import Denied
from whist.table.way_on import WayOn
from whist.words.phones import Turned

SeatCode = Literal["N", "E", "S", "W"]
CardCode = Annotated[str, msgspec.Meta(pattern="^[SHDC][2-9TJQKA]$", max_length=2)]


class PageMessage(msgspec.Struct, tag_field="type", forbid_unknown_fields=True, frozen=True):
    """A JSON object from a page, whose `type` says which of these it is."""


class HelloMessage(PageMessage, tag="hello", frozen=True):
    """The first message on a connection, and only the first."""

    token: str  # empty for a newcomer
    borrowed: bool  # whether the token came from another tab
    languages: str  # the browser's, with commas between


class SitMessage(PageMessage, tag="sit", frozen=True):
    """Take a free seat, move before the deal, or ask for a seat."""

    seat: SeatCode
    name: str


class LeaveMessage(PageMessage, tag="leave", frozen=True):
    """Give up a seat before the deal, stop asking for one, or give a wrong one back."""


class ReturnMessage(PageMessage, tag="return", frozen=True):
    """Take one's cards back from a stand-in."""


class MoveMessage(PageMessage, frozen=True):
    """A message that holds only for the state of the table that its sender saw."""

    n: int  # the number of that state


class PlayMessage(MoveMessage, tag="play", frozen=True):
    """Play a card."""

    card: CardCode


class HintMessage(MoveMessage, tag="hint", frozen=True):
    """Ask for a hint."""


class WeighMessage(MoveMessage, tag="weigh", frozen=True):
    """Ask what a card would cost, beside a hint."""

    card: CardCode


class FinishMessage(MoveMessage, tag="finish", frozen=True):
    """Claim the rest of the tricks."""


class NextMessage(MoveMessage, tag="next", frozen=True):
    """Go on from a summary or a tally."""

    way: WayOn


class StandInMessage(MoveMessage, tag="stand-in", frozen=True):
    """Let a character play for a phone that is away."""

    seat: SeatCode


Move = PlayMessage | HintMessage | WeighMessage | FinishMessage | NextMessage | StandInMessage
FromPage = HelloMessage | SitMessage | LeaveMessage | ReturnMessage | Move

_DECODER: msgspec.json.Decoder[FromPage] = msgspec.json.Decoder(FromPage)


def decode(frame: str | bytes) -> FromPage:
    """The message in a text frame. Raises Denied for anything else."""
    if isinstance(frame, bytes):
        raise Denied(Turned.GARBLED)
    try:
        return _DECODER.decode(frame)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Denied(Turned.GARBLED) from error

"""The messages that a client may send. One with any other field, or a field of another type, is refused.

docs/protocol.md describes the protocol as a whole.
"""

from typing import Annotated, Literal

import msgspec

from whist.table.denied import Denied
from whist.table.way_on import WayOn
from whist.words.phones import Turned

VERSION = 1
MAX_SEATS = 7

SeatNumber = Annotated[int, msgspec.Meta(ge=0, lt=MAX_SEATS)]  # clockwise. In classic whist North is 0
CardCode = Annotated[str, msgspec.Meta(pattern="^[SHDC][2-9TJQKA]$", max_length=2)]


class ClientMessage(msgspec.Struct, tag_field="type", forbid_unknown_fields=True, frozen=True):
    """A JSON object from a page or a window, whose `type` says which of these it is."""


class HelloMessage(ClientMessage, tag="hello", frozen=True):
    """The first message on a connection, and only the first."""

    version: int
    table: str = ""  # what follows the # of a link. Empty on a home network, where the key is in the path
    token: str = ""  # empty for a newcomer
    borrowed: bool = False  # whether the token came from another tab
    languages: str = ""  # in order of preference, with commas between
    record: bool = False  # whether each `table` is to hold the hand's `record`


class SitMessage(ClientMessage, tag="sit", frozen=True):
    """Take a free seat, move before the deal, or ask for a seat."""

    seat: SeatNumber
    name: str


class LeaveMessage(ClientMessage, tag="leave", frozen=True):
    """Give up a seat, stop asking for one, or give a wrong one back."""


class ReturnMessage(ClientMessage, tag="return", frozen=True):
    """Take one's cards back from a stand-in."""


class MoveMessage(ClientMessage, frozen=True):
    """A message that holds only for the state of the table that its sender saw, so that none is obeyed twice."""

    n: int  # the number of that state


class PlayMessage(MoveMessage, tag="play", frozen=True):
    """Play a card."""

    card: CardCode


class BidMessage(MoveMessage, tag="bid", frozen=True):
    """Bid so many tricks, in nomination whist."""

    bid: Annotated[int, msgspec.Meta(ge=0, le=13)]


class KnockMessage(MoveMessage, tag="knock", frozen=True):
    """Keep one's only card back from this trick, in knock-out whist."""


class TrumpsMessage(MoveMessage, tag="trumps", frozen=True):
    """Name trumps, in knock-out whist."""

    suit: Literal["S", "H", "D", "C"]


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
    """Let a character play for somebody who is away."""

    seat: SeatNumber


# The rest are for a table of `whist serve`.


class SayMessage(ClientMessage, tag="say", frozen=True):
    """Say one of the set phrases, between hands."""

    phrase: str


class DealMessage(ClientMessage, tag="deal", frozen=True):
    """From the maker: begin the match."""


class ChooseMessage(ClientMessage, tag="choose", frozen=True):
    """From the maker: set one of the table's choices."""

    key: str
    value: str


class AnswerMessage(ClientMessage, tag="answer", frozen=True):
    """From the maker: agree to a request for a seat, or refuse it."""

    number: int
    agree: bool


class FreeMessage(ClientMessage, tag="free", frozen=True):
    """From the maker: take a seat from its person, so that somebody else may ask for it."""

    seat: SeatNumber


class RemoveMessage(ClientMessage, tag="remove", frozen=True):
    """From the maker: put a person out, and give their seat to a character."""

    seat: SeatNumber


class NewLinkMessage(ClientMessage, tag="new-link", frozen=True):
    """From the maker: change the link. The old one then admits only those who have seats."""


class NewMatchMessage(ClientMessage, tag="new-match", frozen=True):
    """From the maker: give up the match, and go back to the lobby."""


SeatAction = PlayMessage | BidMessage | KnockMessage | TrumpsMessage | HintMessage | WeighMessage | FinishMessage
Move = SeatAction | NextMessage | StandInMessage
MakerMessage = (
    DealMessage | ChooseMessage | AnswerMessage | FreeMessage | RemoveMessage | NewLinkMessage | NewMatchMessage
)
FromClient = HelloMessage | SitMessage | LeaveMessage | ReturnMessage | Move | SayMessage | MakerMessage


class AnyHello(msgspec.Struct):
    """What the first message has in every version of the protocol."""

    type: Literal["hello"]
    version: int = 0


_DECODER: msgspec.json.Decoder[FromClient] = msgspec.json.Decoder(FromClient)
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


def decode(frame: str | bytes) -> FromClient:
    """The message in a text frame. Raises Denied for anything else."""
    if isinstance(frame, bytes):
        raise Denied(Turned.GARBLED)
    try:
        return _DECODER.decode(frame)
    except _UNREADABLE as error:
        raise Denied(Turned.GARBLED) from error


def decode_hello(frame: str | bytes) -> HelloMessage:
    """A connection's first message. Raises Denied, which for another version says which side is to be upgraded."""
    try:
        version = msgspec.json.decode(frame, type=AnyHello).version
    except _UNREADABLE as error:
        raise Denied(Turned.GARBLED) from error
    if version != VERSION:
        raise Denied(Turned.OLD_CLIENT if version < VERSION else Turned.OLD_SERVER)
    hello = decode(frame)
    assert isinstance(hello, HelloMessage)
    return hello

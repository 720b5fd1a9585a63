"""The play as plain data, in no language, and in one shape for every game. Seats are numbers from 0, clockwise."""

from typing import Literal

import msgspec


class PlayData(msgspec.Struct):
    """One card in a trick."""

    seat: int
    card: str


class TrickData(msgspec.Struct):
    """A trick, finished or not."""

    plays: list[PlayData]
    winner: int | None  # so far. None until a card is played


class SightData(msgspec.Struct, kw_only=True):
    """All that one seat may see of the hand, or with no seat what is public. A list by seat has an item for each."""

    dealer: int
    turn: int | None  # None when the hand is over
    trump: str | None  # None with no trumps, or before they are named
    face_up: str | None  # the card that lies turned up, for trumps or on the stock
    stock: int = 0  # its cards, with the one that is face up
    hand: list[str]  # this seat's own, in the order in which they are held
    counts: list[int]  # by seat, of the cards held
    trick: TrickData
    tricks: list[TrickData]  # those finished in this hand
    won: list[int]  # by seat
    bids: list[int | None] = []  # by seat, in a game that has them
    out: list[int] = []  # the seats that have been knocked out
    sides: list[list[int]]  # the seats that score together
    score: list[int]  # by side
    winners: list[int] = []  # the seats that have won, once the match is over


class MovesData(msgspec.Struct):
    """What this seat may do at this moment. All is empty unless the table is waiting for it."""

    cards: list[str] = []
    bids: list[int] = []
    trumps: list[str] = []
    knock: bool = False


class RecordData(msgspec.Struct, kw_only=True):
    """The latest hand from its deal, as far as one seat may know it. A program that has the rules can act it out."""

    match: str  # an id, which tells nothing of the deals
    number: int  # of the hand in its match, from 0
    moves: list[str]  # such as "SA", "bid 2", "trumps H" and "knock"
    gives_help: bool  # whether hints and claims are allowed
    dealer: int = 0
    trump: str | None = None
    chooser: int | None = None  # the seat that names trumps, if one does
    shown: list[str] = []  # the card turned for trumps, and then each that has lain face up on the stock
    dealt: list[str] = []  # to this seat
    drawn: list[str] = []  # by this seat from the stock, face down


EventKind = Literal[
    "dealt",
    "trumps",
    "played",
    "turn-up-taken",
    "trick-won",
    "scored",
    "game-won",
    "match-over",
    "bid",
    "knocked",
    "drew",
    "turned-up",
    "out",
    "turn",
    "claimed",
    "resumed",
    "reseated",
]


class EventData(msgspec.Struct, omit_defaults=True):
    """Something that has happened. It has only the fields that its kind needs."""

    kind: EventKind
    seat: int | None = None
    card: str | None = None  # of `drew`, only if this seat may see it
    suit: str | None = None
    number: int | None = None  # a bid

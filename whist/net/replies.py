"""The messages that the table sends to a page. `python -m tools.page_types` writes the page's types from them."""

from typing import Literal

import msgspec

from whist.net.messages import FromPage


class CardView(msgspec.Struct):
    """A card as the page draws it."""

    card: str  # such as "SA"
    face: int  # its place in deck.json
    ink: str
    label: str  # for a screen reader


class HeldCard(CardView):
    """A card in the phone's own hand."""

    why: str  # it may not be played now. Empty if it may


class PlayedCard(CardView):
    """A card in a trick."""

    seat: str
    name: str
    winning: bool


class CardNote(msgspec.Struct):
    """A hint, or what another card would cost."""

    card: str
    text: str


class SitterView(msgspec.Struct):
    """The name and face at a seat."""

    seat: str
    name: str
    cameo: str
    initial: str  # drawn on the cameo, if that has no portrait


class SeatOption(SitterView):
    """A seat as it is offered to a phone that is not playing."""

    title: str
    note: str
    label: str
    open: bool  # whether a tap takes it or asks for it
    free: bool


class ChairView(SitterView):
    """A seat during play."""

    dealer: bool
    turn: bool
    away: bool


class SideView(msgspec.Struct):
    """One side's score and tricks."""

    name: str
    score: int
    target: str
    won: int
    tricks: str
    games: str
    label: str


class TrumpView(msgspec.Struct):
    """The trumps, and the turned card while it lies on the table."""

    suit: str | None
    ink: str | None
    text: str
    turned: CardView | None


class SheetView(msgspec.Struct):
    """A hand's summary, or the tally."""

    headline: str
    columns: list[str]
    rows: list[list[str | int]]  # each is a label, and then a figure for each column
    total: bool  # whether the last row is one
    lines: list[str]


class OfferButton(msgspec.Struct):
    """A button under the hand, with the message that it sends."""

    label: str
    ready: bool
    message: FromPage


class TableReply(msgspec.Struct, tag_field="type", kw_only=True):
    """A JSON object from the table, whose `type` says which of these it is."""


class SeatsReply(TableReply, tag="table", kw_only=True):
    """All that a phone is to show while it has no cards."""

    stage: Literal["seats"] = "seats"
    you: str | None
    asked: str | None  # the seat for which it awaits the host's word
    seats: list[SeatOption]
    status: str
    welcome: str  # whether its name is new, or a profile's
    profiles: list[str]


class PlayReply(TableReply, tag="table", kw_only=True):
    """All that a phone is to show while it has a seat in a match."""

    stage: Literal["play"] = "play"
    n: int  # the number of this state, which a move must quote
    you: str
    turn: bool
    status: str
    news: str  # the last card played, for a screen reader
    seats: list[ChairView]  # its own, and then round to the left
    sides: list[SideView]  # its own first
    trump: TrumpView
    hand: list[HeldCard]
    trick: list[PlayedCard]
    last: list[PlayedCard]
    hint: CardNote | None
    weighed: CardNote | None
    offers: list[OfferButton]
    summary: SheetView | None


class WordsReply(TableReply, tag="words", kw_only=True):
    """The page's labels, in the phone's language."""

    words: dict[str, str]
    letters: list[tuple[str, str]]  # see words/letters.py


class TokenReply(TableReply, tag="token", kw_only=True):
    """The token of the seat that was just taken or asked for."""

    token: str


class NoticeReply(TableReply, tag="notice", kw_only=True):
    """News of a change of seats."""

    text: str


class ErrorReply(TableReply, tag="error", kw_only=True):
    """A message was refused, and has changed nothing."""

    code: str
    text: str
    suggestion: str = ""  # a profile's name that may have been meant


class BeatReply(TableReply, tag="beat", kw_only=True):
    """The table is still there. A page cannot see the socket's own pings."""


FromTable = SeatsReply | PlayReply | WordsReply | TokenReply | NoticeReply | ErrorReply | BeatReply


def encode(reply: FromTable) -> str:
    return msgspec.json.encode(reply).decode()

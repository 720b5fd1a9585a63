"""The messages that a table sends to a client. `python -m tools.page_types` writes the page's types from them.

Every text is in the language of the connection. What a program needs is in `SeatData` and in table_data.py.
"""

from typing import Any, Literal

import msgspec

from whist.net.messages import FromClient
from whist.net.table_data import EventData, MovesData, RecordData, SightData

SeatState = Literal["free", "character", "screen", "here", "away", "left", "freed"]


class SeatData(msgspec.Struct, kw_only=True):
    """One seat, and who has it."""

    key: str  # for the page's hook: a letter in classic whist, and otherwise the seat's number
    title: str  # such as "North"
    name: str
    state: SeatState
    character: str | None  # the key of whoever the computer plays it as, a stand-in too
    cameo: str  # the picture's name
    initial: str  # drawn on a cameo that has no portrait
    note: str  # the state in words
    open: bool  # whether this client may take it, or ask for it


class ScoreBoard(msgspec.Struct):
    """One side's score and tricks, in a game of two sides."""

    name: str
    members: str
    score: int
    target: str
    won: int
    tricks: str
    games: str
    label: str  # for a screen reader


class CardNote(msgspec.Struct):
    """A hint, or what another card would cost."""

    card: str | None  # None where the hint is no card, such as a bid
    text: str


class SheetView(msgspec.Struct):
    """A table of figures: a hand's summary, the tally, or the score sheet."""

    headline: str
    columns: list[str]
    rows: list[list[str]]  # each is a label, and then a cell for each column
    total: bool  # whether the last row is one
    lines: list[str]


class OfferButton(msgspec.Struct):
    """A button, with the message that it sends."""

    label: str
    message: FromClient
    ready: bool = True
    confirm: str = ""  # a question to ask first


class PlayWords(msgspec.Struct, kw_only=True):
    """The play in words."""

    status: str
    news: str  # the last move, for a screen reader
    why_not: str  # a card that is not among the moves may not be played
    caption: str  # in a game with no score boards
    boards: list[ScoreBoard]  # this seat's side first
    tags: list[str]  # by seat: its tricks, bid and points, where no board has them
    trumps: str
    hint: CardNote | None
    weighed: CardNote | None
    offers: list[OfferButton]
    summary: SheetView | None


class RemarkData(msgspec.Struct):
    """Something said between hands."""

    seat: int
    text: str


class GuideTopic(msgspec.Struct):
    """A heading and its text."""

    heading: str
    text: str


class ChoiceValue(msgspec.Struct):
    """One value of a `TableChoice`."""

    value: str
    label: str


class TableChoice(msgspec.Struct):
    """Something that the table's maker chooses."""

    key: str
    label: str
    value: str
    values: list[ChoiceValue]


class RequestData(msgspec.Struct):
    """A request for a seat, for the maker to answer."""

    text: str
    answers: list[OfferButton]


class ServedData(msgspec.Struct, kw_only=True):
    """What only a table of `whist serve` has."""

    key: str  # what follows the # of its link
    is_maker: bool
    maker: str  # a sentence that says who is
    choices: list[TableChoice]
    actions: list[OfferButton]  # for the menu
    requests: list[RequestData]
    deals_hash: str  # SHA-256 of the secret of this match, or in the lobby of the one to come
    next_hash: str  # the same of the next match, once this one is over
    secret: str  # of the last match that ended or was given up
    remarks: list[RemarkData]
    phrases: list[OfferButton]


class ServerReply(msgspec.Struct, tag_field="type", kw_only=True):
    """A JSON object from the table, whose `type` says which of these it is."""


class WordsReply(ServerReply, tag="words", kw_only=True):
    """The answer to `hello`, with the page's labels."""

    version: int
    words: dict[str, str]
    cards: list[str]  # their names, in the order of deck.json
    letters: list[tuple[str, str]]  # see words/letters.py


class TableReply(ServerReply, tag="table", kw_only=True):
    """The whole table as this client may see it. It replaces whatever came before."""

    n: int  # the number of this state, which a move must quote
    phase: Literal["lobby", "playing", "summary", "tally"]
    paused: bool
    game: str
    you: int | None
    asked: int | None  # the seat for which this client awaits the host's word
    seats: list[SeatData]
    awaited: int | None  # the person whom the table is waiting for
    seconds_left: int | None  # on their clock, if the table has one
    sight: SightData | None  # None in the lobby, and on a home network for a client with no seat
    moves: MovesData
    events: list[EventData]  # since the last `table` on this connection. The first has none
    play: PlayWords | None
    door: str  # what to tell somebody who has no cards
    four_colours: bool
    record: RecordData | None = None  # where there is a sight, for a client whose `hello` asked for it


class DetailsReply(ServerReply, tag="details", kw_only=True):
    """What seldom changes. It comes before the first `table`, and again whenever it does change."""

    title: str  # of the game and its rules
    rules: dict[str, Any]  # the game's own
    results: list[dict[str, Any]]  # of its finished hands, in the game's own form
    guide: list[GuideTopic]
    scores: SheetView | None
    profiles: list[str]  # among which a returning guest picks their name
    served: ServedData | None


class TokenReply(ServerReply, tag="token", kw_only=True):
    """The token of the seat that was just taken or asked for."""

    token: str


class NoticeReply(ServerReply, tag="notice", kw_only=True):
    """News of a change of seats."""

    text: str


class ErrorReply(ServerReply, tag="error", kw_only=True):
    """A message was refused, and has changed nothing."""

    code: str
    text: str
    suggestion: str = ""  # a profile's name that may have been meant
    final: bool = False  # the connection is being closed, and connecting again by itself would not help


class BeatReply(ServerReply, tag="beat", kw_only=True):
    """The table is still there. A page cannot see the socket's own pings."""


FromServer = WordsReply | TableReply | DetailsReply | TokenReply | NoticeReply | ErrorReply | BeatReply


def encode(reply: FromServer) -> str:
    return msgspec.json.encode(reply).decode()

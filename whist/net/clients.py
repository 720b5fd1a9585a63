"""A client of a table: its connection, what the room knows of it, and the token by which it proves who it is."""

import secrets
from dataclasses import dataclass, field
from gettext import NullTranslations
from hashlib import sha256
from typing import Protocol

from whist.assets import SPRITES
from whist.engine import PACK
from whist.net.messages import VERSION
from whist.net.replies import ErrorReply, SeatData, WordsReply
from whist.table.denied import Denied
from whist.words.languages import first_known, translations
from whist.words.letters import relettering
from whist.words.names import card_name
from whist.words.phones import PageLabel
from whist.words.phrase import language
from whist.words.table import LastTrickPage, OnTable, Tools


class Connection(Protocol):
    """One client's connection. Neither method waits."""

    seated: bool  # the room sets it, so that the server knows whom to serve first

    def deliver(self, text: str) -> None: ...

    def hang_up(self, *, guessed: bool = False) -> None:
        """Close it, once all has been delivered. If it `guessed` a token, its address is slowed."""


@dataclass
class Client:
    """What a room knows of the page or window on one connection."""

    language: NullTranslations = field(default_factory=language)
    has_said_hello: bool = False
    is_dismissed: bool = False
    has_guessed: bool = False
    wants_record: bool = False
    id: str = ""  # the digest of its token
    other_tab: str = ""  # the id of another tab in its browser, whose seat it may yet share
    unsent: list[str] = field(default_factory=list)
    last_table: str = ""
    last_details: str = ""
    seats: list[SeatData] = field(default_factory=list)  # as it is told of them
    details_state: object = None  # when the last two were made


def new_token() -> str:
    return secrets.token_hex(16)


def digest_of(token: str) -> str:
    """What a table keeps of a token, so that its save gives nobody a seat."""
    return sha256(token.encode()).hexdigest()[:32]


def language_among(tags: str) -> NullTranslations:
    """The first that the game has of a browser's languages, or else the one being spoken."""
    code = first_known(tag.partition(";")[0] for tag in tags.split(","))
    return translations(code) if code else language()


def words_reply() -> WordsReply:
    labels = {label.name.lower(): label() for label in PageLabel}
    labels["last_trick"] = Tools.LAST_TRICK()
    labels["last_heading"] = LastTrickPage.HEADING()
    labels["dealer"] = OnTable.DEALER()
    cards = [card_name(card) for card in PACK]
    return WordsReply(version=VERSION, words=labels, cards=cards, letters=list(relettering(SPRITES)))


def error_reply(denial: Denied, *, final: bool = False) -> ErrorReply:
    return ErrorReply(code=denial.code, text=denial.say(), suggestion=denial.suggestion, final=final)

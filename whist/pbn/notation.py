"""How seats, cards and contracts are written. Each reader raises a ValueError that says what is wrong."""

import re
import unicodedata

from whist.engine import PACK, Card, Seat, Suit
from whist.words.hand_records import BadRecord

_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧\u2010\u2012–—−", "SHDCSHDC-----", "\ufe0e\ufe0f")
_SEATS = {name: seat for seat in Seat for name in (seat.letter, seat.name)}
_CARDS = {text: card for card in PACK for text in (str(card), str(card)[::-1])}
_CONTRACT = re.compile(r"[1-7] *(N|SA|[SHDC])")  # SA is sans atout
_DENOMINATION = re.compile(r"([NSHDC])(?:T|PADES?|EARTS?|IAMONDS?|LUBS?)? *[1-7]? *X{0,2}")


def plain(text: str) -> str:
    """`text` in capitals, less what keyboards and word processors do to it, and with T for the ten."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text[:1000]).translate(_SIGNS)  # normalising a long text can be slow
    return text.upper().replace("10", "T").strip()


def quoted(text: str) -> str:
    """`text` in quotes for a message, cut short if it is long."""
    return repr(text if len(text) <= 24 else text[:21] + "...")


def is_card(text: str) -> bool:
    return plain(text) in _CARDS


def card_in(text: str) -> Card | None:
    """The card that `text` is, however it is written, or None."""
    return _CARDS.get(text) or _CARDS.get(plain(text).replace(" ", ""))


def read_card(text: str) -> Card:
    if card := card_in(text):
        return card
    raise ValueError(BadRecord.NOT_A_CARD(text=quoted(text)))


def read_seat(text: str) -> Seat:
    seat = _SEATS.get(plain(text).removeprefix("^"))  # the caret marks an irregular declarer
    if seat is None:
        raise ValueError(BadRecord.NOT_A_SEAT(text=quoted(text)))
    return seat


def read_trump(contract: str) -> Suit | None:
    """The trump suit of a contract, or None for no trumps."""
    if plain(contract).startswith(("P", "AP", "ALL PASS")):
        raise ValueError(BadRecord.PASSED_OUT())
    bid = _CONTRACT.match(plain(contract)) or _DENOMINATION.fullmatch(plain(contract))
    if not bid:
        raise ValueError(BadRecord.NOT_A_CONTRACT(text=quoted(contract)))
    return None if bid[1] in ("N", "SA") else Suit(bid[1])

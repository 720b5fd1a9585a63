"""How seats, cards, hands and contracts are written. Each reader raises a ValueError that says what is wrong."""

import re
import unicodedata
from itertools import pairwise

from whist.engine import PACK, Card, Seat, Suit
from whist.engine.cards import RANK_LETTERS
from whist.words.hand_records import BadRecord
from whist.words.names import seat_list, seat_name

Hands = tuple[tuple[Card, ...], ...]

_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧\u2010\u2012–—−", "SHDCSHDC-----", "\ufe0e\ufe0f")
_SEATS = {name: seat for seat in Seat for name in (seat.letter, seat.name)}
_CARDS = {text: card for card in PACK for text in (str(card), str(card)[::-1])}
_CONTRACT = re.compile(r"[1-7] *(N|SA|[SHDC])")  # SA is sans atout


def plain(text: str) -> str:
    """`text` in capitals, less what keyboards and word processors do to it, and with T for the ten."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text[:1000]).translate(_SIGNS)  # normalising a long text can be slow
    return text.upper().replace("10", "T").strip()


def quoted(text: str) -> str:
    return repr(text if len(text) <= 24 else text[:21] + "...")


def is_card(text: str) -> bool:
    return plain(text) in _CARDS


def read_card(text: str) -> Card:
    if card := _CARDS.get(plain(text).replace(" ", "")):
        return card
    raise ValueError(BadRecord.NOT_A_CARD(text=quoted(text)))


def read_seat(text: str) -> Seat:
    seat = _SEATS.get(plain(text).removeprefix("^"))  # the caret marks an irregular declarer
    if seat is None:
        raise ValueError(BadRecord.NOT_A_SEAT(text=quoted(text)))
    return seat


def read_trump(contract: str) -> Suit:
    if plain(contract).startswith(("P", "AP", "ALL PASS")):
        raise ValueError(BadRecord.PASSED_OUT())
    bid = _CONTRACT.match(plain(contract))
    if not bid:
        raise ValueError(BadRecord.NOT_A_CONTRACT(text=quoted(contract)))
    if bid[1] in ("N", "SA"):
        raise ValueError(BadRecord.NO_TRUMP_CONTRACT())
    return Suit(bid[1])


def read_first_seat(deal: str) -> Seat:
    first, colon, _ = plain(deal).partition(":")
    if not colon:
        raise ValueError(BadRecord.NO_FIRST_SEAT())
    return read_seat(first)


def read_hands(deal: str) -> Hands:
    """The cards of North, East, South and West. One unknown hand holds what the other three do not."""
    first, written = read_first_seat(deal), plain(deal).partition(":")[2].replace(",", " ").split()
    if len(written) != 4:
        raise ValueError(BadRecord.NOT_FOUR_HANDS(hands=len(written)))
    hands = [_read_hand(seat, written[(seat - first) % 4]) for seat in Seat]
    unknown = [seat for seat in Seat if hands[seat] is None]
    if len(unknown) > 1:
        raise ValueError(BadRecord.UNKNOWN_HANDS(seats=seat_list(unknown)))
    rest: tuple[Card, ...] = ()
    if unknown:
        # Thirteen at most, so that a short hand is blamed on its holder.
        rest = tuple(sorted(set(PACK).difference(*(hand or () for hand in hands))))[:13]
    return _whole(tuple(tuple(sorted(rest if hand is None else hand)) for hand in hands))


def write_hands(hands: Hands, first: Seat) -> str:
    return f"{first.letter}:" + " ".join(".".join(holdings(hands[first.after(turn)])) for turn in range(4))


def holdings(hand: tuple[Card, ...]) -> list[str]:
    """The ranks held in each suit, from the top."""
    ranked = sorted(hand, reverse=True)
    return ["".join(RANK_LETTERS[card.rank - 2] for card in ranked if card.suit == suit) for suit in Suit]


def _whole(hands: Hands) -> Hands:
    for card, following in pairwise(sorted(card for hand in hands for card in hand)):
        if card == following:
            raise ValueError(BadRecord.DEALT_TWICE(card=card))
    for seat in Seat:
        if len(hands[seat]) != 13:
            raise ValueError(BadRecord.NOT_THIRTEEN(len(hands[seat]), seat=seat_name(seat)))
    return hands


def _read_hand(seat: Seat, text: str) -> tuple[Card, ...] | None:
    if text in ("-", "?"):
        return None
    suits = text.replace("-", "").split(".")
    if len(suits) != 4:
        raise ValueError(BadRecord.NOT_FOUR_SUITS(seat=seat_name(seat), text=quoted(text)))
    if strangers := "".join(suits).lstrip(RANK_LETTERS):
        raise ValueError(BadRecord.NOT_A_RANK(seat=seat_name(seat), text=quoted(strangers[0])))
    if len(text) > 100:
        raise ValueError(BadRecord.NOT_THIRTEEN(sum(map(len, suits)), seat=seat_name(seat)))
    return tuple(_CARDS[suit + rank] for suit, ranks in zip("SHDC", suits, strict=True) for rank in ranks)

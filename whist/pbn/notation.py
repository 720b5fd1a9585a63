"""How seats, cards, hands and contracts are written. Each reader raises a ValueError that says what is wrong."""

import re
import unicodedata

from whist.engine import PACK, Card, Seat, Suit
from whist.engine.cards import RANK_LETTERS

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
    raise ValueError(f"{quoted(text)} is not a card: write the suit and then the rank, as in SA or HT")


def read_seat(text: str) -> Seat:
    seat = _SEATS.get(plain(text).removeprefix("^"))  # the caret marks an irregular declarer
    if seat is None:
        raise ValueError(f"{quoted(text)} is not a seat: write N, E, S or W")
    return seat


def read_trump(contract: str) -> Suit:
    if plain(contract).startswith(("P", "AP", "ALL PASS")):
        raise ValueError("the board was passed out, so there are no trumps and no play")
    bid = _CONTRACT.match(plain(contract))
    if not bid:
        raise ValueError(f"{quoted(contract)} is not a contract: write the level and the suit, as in 1H")
    if bid[1] in ("N", "SA"):
        raise ValueError("the contract is in no-trumps, and whist always has a trump suit")
    return Suit(bid[1])


def read_first_seat(deal: str) -> Seat:
    first, colon, _ = plain(deal).partition(":")
    if not colon:
        raise ValueError("the deal does not say whose hand comes first: begin it with N:, E:, S: or W:")
    return read_seat(first)


def read_hands(deal: str) -> Hands:
    """The cards of North, East, South and West. One unknown hand holds what the other three do not."""
    first, written = read_first_seat(deal), plain(deal).partition(":")[2].replace(",", " ").split()
    if len(written) != 4:
        raise ValueError(f"a deal has four hands, not {len(written)}")
    hands = [_read_hand(seat, written[(seat - first) % 4]) for seat in Seat]
    unknown = [seat.label for seat in Seat if hands[seat] is None]
    if len(unknown) > 1:
        raise ValueError(f"the hands of {', '.join(unknown[:-1])} and {unknown[-1]} are unknown")
    rest: tuple[Card, ...] = ()
    if unknown:
        # Thirteen at most, so that a short hand is blamed on its holder.
        rest = tuple(sorted(set(PACK).difference(*(hand or () for hand in hands))))[:13]
    return tuple(rest if hand is None else hand for hand in hands)


def write_hands(hands: Hands, first: Seat) -> str:
    return f"{first.letter}:" + " ".join(".".join(holdings(hands[first.after(turn)])) for turn in range(4))


def holdings(hand: tuple[Card, ...]) -> list[str]:
    """The ranks held in each suit, from the top."""
    ranked = sorted(hand, reverse=True)
    return ["".join(RANK_LETTERS[card.rank - 2] for card in ranked if card.suit == suit) for suit in Suit]


def _read_hand(seat: Seat, text: str) -> tuple[Card, ...] | None:
    if text in ("-", "?"):
        return None
    suits = text.replace("-", "").split(".")
    if len(suits) != 4:
        raise ValueError(f"{seat.label}'s hand {quoted(text)} is not four suits with dots between them")
    if strangers := "".join(suits).lstrip(RANK_LETTERS):
        raise ValueError(f"{seat.label}'s hand has {quoted(strangers[0])}, which is not one of AKQJT98765432")
    if len(text) > 100:
        raise ValueError(f"{seat.label} has {sum(map(len, suits))} cards, not 13")
    return tuple(_CARDS[suit + rank] for suit, ranks in zip("SHDC", suits, strict=True) for rank in ranks)

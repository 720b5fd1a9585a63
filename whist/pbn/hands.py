"""The four hands of a Deal tag, however they are written. A reader raises a ValueError that says what is wrong."""

import re
from functools import lru_cache
from itertools import pairwise

from whist.engine import PACK, Card, Seat, Suit
from whist.engine.cards import RANK_LETTERS
from whist.pbn.notation import plain, quoted, read_seat
from whist.words.hand_records import BadRecord
from whist.words.names import seat_list, seat_name

Hands = tuple[tuple[Card, ...], ...]

_CARDS = {str(card): card for card in PACK}
_NAMES = re.compile(r"\b(?:NORTH|EAST|SOUTH|WEST|SPADES?|HEARTS?|DIAMONDS?|CLUBS?)\b")
_SUIT_COLON = re.compile(r"(?<=[HDC]):|(?<=S):(?=[-2-9TJQKA .,]*+[HDC]:)")  # where S is spades, and not South
_FIRST_SEAT = re.compile(r"([^:]{0,24}):|([NEW]|S(?=\s++(?:S|\S*\.)))[\s=]")
_SEAT_LABEL = re.compile(r"\b([NESW]) *+:")
_BETWEEN_HANDS = tuple(map(re.compile, (r"[\s,]+", r"\s+", r"[/|;]", ",", r"\n", r"\s\s+")))
_BETWEEN_SUITS = re.compile(r"[.,/|;]")
_LETTERED_SUIT = re.compile(r"[SHDC][^SHDC]*+")
_LETTERED_HAND = re.compile(r"(?:[SHDC][^SHDC.]*+\.*+)++")
_FILLER = re.compile(r"[-\s,/|;]")


def read_first_seat(deal: str) -> Seat | None:
    """The seat whose hand a Deal tag gives first, if it names one."""
    return _opening(deal)[0]


@lru_cache(maxsize=2)  # a second table repeats a deal, and a header may give one to every record
def read_hands(deal: str, first: Seat) -> Hands:
    """The cards of North, East, South and West. One unknown hand holds what the other three do not."""
    written = _by_seat(_opening(deal)[1], first)
    hands = [_read_hand(seat, written[seat]) for seat in Seat]
    unknown = [seat for seat in Seat if hands[seat] is None]
    if len(unknown) > 1:
        raise ValueError(BadRecord.UNKNOWN_HANDS(seats=seat_list(unknown)))
    rest: tuple[Card, ...] = ()
    if unknown:
        # Thirteen at most, so that a short hand is blamed on its holder.
        rest = tuple(sorted(set(PACK).difference(*(hand or () for hand in hands))))[:13]
    return _checked(tuple(tuple(sorted(rest if hand is None else hand)) for hand in hands))


def write_hands(hands: Hands, first: Seat) -> str:
    """The value of a Deal tag, clockwise from `first`."""
    return f"{first.letter}:" + " ".join(".".join(holdings(hands[first.after(turn)])) for turn in range(4))


def holdings(hand: tuple[Card, ...]) -> list[str]:
    """The ranks held in each suit, from the top."""
    ranked = sorted(hand, reverse=True)
    return ["".join(RANK_LETTERS[card.rank - 2] for card in ranked if card.suit == suit) for suit in Suit]


def _opening(deal: str) -> tuple[Seat | None, str]:
    """The seat that the deal begins with, if any, and the rest of it."""
    text = _SUIT_COLON.sub("", _NAMES.sub(lambda name: name[0][0], plain(deal)))
    seat = _FIRST_SEAT.match(text)
    return (read_seat(seat[1] or seat[2] or ""), text[seat.end() :]) if seat else (None, text)


def _by_seat(text: str, first: Seat) -> dict[Seat, str]:
    """Clockwise from `first`, unless each hand has its seat before it."""
    labelled = _SEAT_LABEL.split(text)
    if len(labelled) > 1:
        seats = [first, *map(read_seat, labelled[1::2])]
        written = labelled[::2]
        if len(set(seats)) < len(seats):
            raise ValueError(BadRecord.TWO_HANDS(seat=seat_name(max(seats, key=seats.count))))
    else:
        seats = [first.after(turn) for turn in range(4)]
        written = _split(text)
    if len(written) != 4:
        raise ValueError(BadRecord.NOT_FOUR_HANDS(hands=len(written)))
    return dict(zip(seats, written, strict=True))


def _split(text: str) -> list[str]:
    """The hands, by whatever parts them into four. Failing that, by fours of suits, or thirteens of cards."""
    for between in _BETWEEN_HANDS:
        hands = [hand for hand in between.split(text) if hand.strip()]
        if len(hands) == 4:
            return hands
    lettered = _LETTERED_SUIT.findall(text) if _LETTERED_SUIT.match(text.lstrip()) else []
    between_spaces = [suit.strip(".") for suit in text.split()]
    ways_to_split = [lettered] if lettered else [_BETWEEN_SUITS.split(text), between_spaces]
    for suits in ways_to_split:
        if len(suits) == 16 or suits[16:] == [""]:  # there may be a dot after the last hand too
            return [".".join(suits[start : start + 4]) for start in range(0, 16, 4)]
    hands = _thirteens(lettered, dots=0) if lettered else _thirteens(re.findall(r"\.|[^.\s]+", text), dots=3)
    return hands if len(hands) == 4 else text.split()


def _thirteens(pieces: list[str], dots: int) -> list[str]:
    hands = []
    hand = ""
    cards = 0
    for piece in pieces:
        hand += piece
        cards += sum(letter in RANK_LETTERS for letter in piece)
        if cards >= 13 and hand.count(".") >= dots:
            hands.append(hand)
            hand = ""
            cards = 0
    return [*hands, hand] if cards else hands


def _read_hand(seat: Seat, written: str) -> tuple[Card, ...] | None:
    text = written.strip(" \n,/|;")
    if not text.strip("-?."):
        return None
    suits = _lettered(text) or _in_order(text)
    if not suits:
        raise ValueError(BadRecord.NOT_FOUR_SUITS(seat=seat_name(seat), text=quoted(text)))
    if not_ranks := "".join(ranks for _, ranks in suits).lstrip(RANK_LETTERS):
        raise ValueError(BadRecord.NOT_A_RANK(seat=seat_name(seat), text=quoted(not_ranks[0])))
    cards = tuple(_CARDS[suit + rank] for suit, ranks in suits for rank in ranks)
    if len(cards) > len(PACK):
        raise ValueError(BadRecord.NOT_THIRTEEN(len(cards), seat=seat_name(seat)))
    return cards


def _lettered(text: str) -> list[tuple[str, str]]:
    """Each suit and its ranks, where every holding has its suit's letter before it, or every one after it."""
    text = _FILLER.sub("", text).strip(".")
    for forwards in text, text[::-1]:
        if _LETTERED_HAND.fullmatch(forwards):
            return [(suit[0], suit[1:].rstrip(".")) for suit in _LETTERED_SUIT.findall(forwards)]
    return []


def _in_order(text: str) -> list[tuple[str, str]]:
    """Each suit and its ranks, where four holdings run from the spades to the clubs."""
    less_a_full_stop = text.removesuffix(".").split(".")
    for suits in text.split("."), less_a_full_stop, _BETWEEN_SUITS.split(text), text.split():
        if len(suits) == 4:
            return [(suit, _FILLER.sub("", ranks)) for suit, ranks in zip("SHDC", suits, strict=True)]
    return []


def _checked(hands: Hands) -> Hands:
    """`hands`, or a ValueError unless each has thirteen cards and none is dealt twice."""
    for card, following in pairwise(sorted(card for hand in hands for card in hand)):
        if card == following:
            raise ValueError(BadRecord.DEALT_TWICE(card=card))
    for seat in Seat:
        if len(hands[seat]) != 13:
            raise ValueError(BadRecord.NOT_THIRTEEN(len(hands[seat]), seat=seat_name(seat)))
    return hands

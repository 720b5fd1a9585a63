"""What a board's tags mean at whist: a hand to replay, or a deal to play afresh."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

from whist.engine import Card, Deal, Hand, Seat
from whist.pbn.faults import Fault, Refusal, blaming
from whist.pbn.notation import Hands, read_card, read_first_seat, read_hands, read_seat, read_trump, write_hands
from whist.pbn.play import replayed
from whist.pbn.tags import Board, boards, starts_with_cards
from whist.words.hand_records import BadRecord
from whist.words.names import seat_name
from whist.words.text import decode, printable

T = TypeVar("T")
_TITLES = {"turnup": "TurnUp"}


@dataclass(frozen=True)
class Record:
    line: int  # of its first tag
    names: tuple[str, str, str, str]  # North, East, South, West; "" if unknown
    hand: Hand  # as far as it was played


def parse(data: bytes) -> list[Record | Fault]:
    """Every record in `data`, replayed or refused. It never raises, and its time is in step with the size."""
    return [_tried(_record, board) for board in boards(decode(data))]


def parse_deals(data: bytes) -> list[Deal | Fault]:
    """Every deal in `data`, with its own dealer and a turn-up, whatever became of it at the table."""
    return [_tried(_afresh, board) for board in boards(decode(data))]


def _tried(read: Callable[[Board], T], board: Board) -> T | Fault:
    try:
        return read(board)
    except Refusal as refusal:
        return refusal.fault


def _record(board: Board) -> Record:
    hands = _hands(board)
    deal = _whist_deal(board, hands) if board.value("turnup") else _bridge_deal(board, hands)
    north, east, south, west = (printable(board.value(seat.name.lower())) for seat in Seat)
    return Record(board.line, (north, east, south, west), _hand(board, deal))


def _afresh(board: Board) -> Deal:
    hands = _hands(board)
    if board.value("turnup"):
        return _whist_deal(board, hands)
    dealer = _read(board, "dealer", read_seat) if board.value("dealer") else read_first_seat(board.value("deal"))
    turn_up = _turn_up(hands, dealer)
    return Deal(hands, dealer, turn_up.suit, turn_up)


def _turn_up(hands: Hands, dealer: Seat) -> Card:
    """Any of the dealer's cards is as likely as another, and the same cards always give the same one."""
    digest = blake2b(write_hands(hands, Seat.NORTH).encode()).digest()
    return hands[dealer][int.from_bytes(digest) % 13]


def _hands(board: Board) -> Hands:
    if not board.value("deal"):
        raise Refusal(board.line, BadRecord.NO_TAG(tag="Deal"))
    with blaming(board.tags["deal"].line):
        return read_hands(board.value("deal"))


def _whist_deal(board: Board, hands: Hands) -> Deal:
    dealer, turn_up = _read(board, "dealer", read_seat), _read(board, "turnup", read_card)
    if turn_up not in hands[dealer]:
        raise Refusal(board.tags["turnup"].line, BadRecord.NOT_THE_DEALERS(card=turn_up, seat=seat_name(dealer)))
    return Deal(hands, dealer, turn_up.suit, turn_up)


def _bridge_deal(board: Board, hands: Hands) -> Deal:
    """The declarer stands for the dealer, so that the same seat leads."""
    if not board.value("contract"):
        raise Refusal(board.line, BadRecord.NO_TRUMPS())
    with blaming(board.tags["contract"].line):
        trump = read_trump(board.value("contract"))
    if board.value("play") and not board.value("declarer"):
        return Deal(hands, _read(board, "play", read_seat).right, trump, None)
    return Deal(hands, _read(board, "declarer", read_seat), trump, None)


def _hand(board: Board, deal: Deal) -> Hand:
    for name, tag in board.tags.items():
        for line in () if name in ("play", "auction") or name.endswith("table") else tag.section:
            if starts_with_cards(line.text, 4):
                raise Refusal(line.number, BadRecord.STRAY_CARDS())
    if "play" not in board.tags:
        return Hand.start(deal)
    first_column = _read(board, "play", read_seat) if board.value("play") else deal.dealer.left
    return replayed(deal, first_column, board.tags["play"].section)


def _read(board: Board, name: str, read: Callable[[str], T]) -> T:
    title = _TITLES.get(name, name.title())
    if not board.value(name):
        raise Refusal(board.line, BadRecord.NO_TAG(tag=title))
    with blaming(board.tags[name].line, title):
        return read(board.value(name))

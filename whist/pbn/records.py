"""Reading a record's tags as whist: a hand to replay, or a deal to play afresh."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from hashlib import blake2b
from typing import TypeVar

from whist.engine import Card, Deal, Hand, Rules, Seat
from whist.engine.seats import Pair
from whist.pbn.auction import with_contract
from whist.pbn.boards import Board, boards
from whist.pbn.faults import Fault, RecordFault, blaming
from whist.pbn.hands import Hands, read_first_seat, read_hands, write_hands
from whist.pbn.inheritance import inherited
from whist.pbn.notation import read_card, read_seat, read_trump
from whist.pbn.play import ParsedPlay, SearchBudget, replayed
from whist.pbn.stakes import read_players, read_rules, read_score
from whist.pbn.tags import starts_with_cards
from whist.words.hand_records import BadRecord
from whist.words.names import seat_name
from whist.words.text import decode, printable

T = TypeVar("T")
_TITLES = {"turnup": "TurnUp"}


@dataclass(frozen=True)
class Record:
    """A hand read from a file, with its players, its rules and the score before it."""

    line: int  # of its first tag
    names: tuple[str, str, str, str]  # North, East, South, West; "" if unknown
    hand: Hand  # as far as it was played
    rules: Rules = field(default_factory=Rules)
    score: Pair = (0, 0)  # before the hand
    stand_ins: tuple[Card, ...] = ()  # played for unknown cards, where any that fits gives the same tricks
    players: tuple[str, ...] = ()  # from North, if known: "person", or the computer's level or character


def parse(data: bytes) -> list[Record | Fault]:
    """Every record in `data`, replayed or refused. It never raises, and its time is in step with the size.

    In a hand without trumps, `deal.trump` is None.
    """
    read = partial(_record, budget=SearchBudget())
    return [_read_or_fault(read, board) for board in _boards(data)]


def parse_deals(data: bytes) -> list[Deal | Fault]:
    """Every deal in `data`, with its own dealer and a turn-up, whatever became of it at the table.

    A second table adds none, as nobody would want the same cards twice running.
    """
    return [_read_or_fault(_deal_to_play, board) for board in _boards(data) if not board.borrows]


def _boards(data: bytes) -> Iterator[Board]:
    return inherited(boards(decode(data) or ""))


def _read_or_fault(read: Callable[[Board], T], board: Board) -> T | Fault:
    try:
        return read(board)
    except RecordFault as refusal:
        fault = refusal.fault
    if not board.borrows:
        return fault
    cause = BadRecord.WITH_ANOTHERS_DEAL(cause=fault.cause, line=board.tags["deal"].line)
    return Fault(max(fault.line, board.line), cause)


def _record(board: Board, budget: SearchBudget) -> Record:
    hands = _hands(board)
    deal = _whist_deal(board, hands) if board.value("turnup") else _bridge_deal(with_contract(board), hands)
    north, east, south, west = (printable(board.value(seat.name.lower())) for seat in Seat)
    rules = read_rules(board)
    score = read_score(board, rules)
    played = _played(board, deal, budget)
    names = north, east, south, west
    return Record(board.line, names, played.hand, rules, score, played.stand_ins, read_players(board))


def _deal_to_play(board: Board) -> Deal:
    hands = _hands(board)
    if board.value("turnup"):
        return _whist_deal(board, hands)
    dealer = _read(board, "dealer", read_seat) if board.value("dealer") else _first_seat(board)
    turn_up = _turn_up(hands, dealer)
    return Deal(hands, dealer, turn_up.suit, turn_up)


def _turn_up(hands: Hands, dealer: Seat) -> Card:
    """Any of the dealer's cards is as likely as another, and the same cards always give the same one."""
    digest = blake2b(write_hands(hands, Seat.NORTH).encode()).digest()
    return hands[dealer][int.from_bytes(digest) % 13]


def _hands(board: Board) -> Hands:
    if not board.value("deal"):
        raise RecordFault(board.line, BadRecord.NO_TAG(tag="Deal"))
    with blaming(board.tags["deal"].line):
        return read_hands(board.value("deal"), _first_seat(board))


def _first_seat(board: Board) -> Seat:
    """The seat that the deal names. Failing that, the turn-up shows which hand is the dealer's."""
    first = read_first_seat(board.value("deal"))
    if first is not None:
        return first
    if not (board.value("dealer") and board.value("turnup")):
        raise ValueError(BadRecord.NO_FIRST_SEAT())
    place = _holder(read_hands(board.value("deal"), Seat.NORTH), _read(board, "turnup", read_card))
    return _read(board, "dealer", read_seat).after(-place)


def _holder(hands: Hands, card: Card) -> Seat:
    return next(seat for seat in Seat if card in hands[seat])


def _whist_deal(board: Board, hands: Hands) -> Deal:
    turn_up = _read(board, "turnup", read_card)
    dealer = _read(board, "dealer", read_seat) if board.value("dealer") else _holder(hands, turn_up)
    if turn_up not in hands[dealer]:
        raise RecordFault(board.tags["turnup"].line, BadRecord.NOT_THE_DEALERS(card=turn_up, seat=seat_name(dealer)))
    return Deal(hands, dealer, turn_up.suit, turn_up)


def _bridge_deal(board: Board, hands: Hands) -> Deal:
    """The declarer stands for the dealer, so that the same seat leads."""
    if not board.value("contract"):
        raise RecordFault(board.line, BadRecord.NO_TRUMPS())
    with blaming(board.tags["contract"].line):
        trump = read_trump(board.value("contract"))
    if board.value("play") and not board.value("declarer"):
        return Deal(hands, _read(board, "play", read_seat).right, trump, None)
    return Deal(hands, _read(board, "declarer", read_seat), trump, None)


def _played(board: Board, deal: Deal, budget: SearchBudget) -> ParsedPlay:
    for name, tag in board.tags.items():
        if name in ("play", "auction") or name.endswith("table"):
            continue
        for line in tag.section:
            if starts_with_cards(line.text, 4):
                raise RecordFault(line.number, BadRecord.STRAY_CARDS())
    if "play" not in board.tags:
        return ParsedPlay(Hand.start(deal))
    first_column = _read(board, "play", read_seat) if board.value("play") else deal.dealer.left
    return replayed(deal, first_column, board.tags["play"].section, budget)


def _read(board: Board, name: str, read: Callable[[str], T]) -> T:
    title = _TITLES.get(name, name.title())
    if not board.value(name):
        raise RecordFault(board.line, BadRecord.NO_TAG(tag=title))
    with blaming(board.tags[name].line, title):
        return read(board.value(name))

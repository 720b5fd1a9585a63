"""The Play section: a trick a line, in fixed seat columns, replayed through the engine."""

import re
from collections.abc import Iterator
from itertools import islice

from whist.engine import Card, Deal, Hand, Seat, Trick
from whist.pbn.faults import Refusal
from whist.pbn.notation import is_card, plain, read_card
from whist.pbn.tags import Line
from whist.words.hand_records import BadRecord
from whist.words.names import seat_name

# Notes, glyphs, marks for a revoke, and the numbers that people put before their tricks.
_ASIDES = re.compile(r"=\d{1,3}=|\$\d{1,3}|\^R|[!?,>|]|^\d\d?[.:)]", re.IGNORECASE)
_WORD = re.compile(r"\*|(?:\^L *+)?[^\s*]+", re.IGNORECASE)


def replayed(deal: Deal, first_column: Seat, section: list[Line]) -> Hand:
    """The hand after every card of `section`, or a Refusal at the first that breaks a rule."""
    hand, words = Hand.start(deal), _words(section)
    held = [set(cards) for cards in deal.hands]
    while not hand.over and (row := list(islice(words, 4))):
        hand = _trick(hand, held, first_column, row)
        if hand.trick.cards or len(row) < 4 or all(_unplayed(word) for word in row):
            break
    for word in words:
        if is_card(word.text):
            late = BadRecord.AFTER_THE_END if hand.over else BadRecord.AFTER_UNFINISHED
            raise Refusal(word.number, late(card=read_card(word.text), trick=len(hand.tricks) + 1))
    return hand


def _trick(hand: Hand, held: list[set[Card]], first_column: Seat, row: list[Line]) -> Hand:
    """The hand after one row. Keeping `held` here halves the time that asking Hand.play for each card would take."""
    number, line, trick = len(hand.tricks) + 1, row[0].number, hand.trick
    columns = {first_column.after(column): word for column, word in enumerate(row) if not _unplayed(word)}
    try:
        while columns:
            seat = trick.turn
            if seat not in columns:
                raise ValueError(BadRecord.SEAT_MISSED(seat=seat_name(seat)))
            line, text = columns.pop(seat)
            if text.startswith(("^L", "^l")):
                raise ValueError(BadRecord.LED_OUT_OF_TURN(seat=seat_name(seat)))
            card = read_card(text)
            if card not in trick.legal(tuple(held[seat])):
                Hand(hand.deal, hand.tricks, trick).play(card)  # which raises, naming the rule
            held[seat].remove(card)
            trick = trick.plus(card)
    except ValueError as error:
        # A card left out shifts every later one into the wrong column, so name that and not its effect.
        if len(row) == 4 and row[0].number == row[2].number != row[3].number:
            raise Refusal(row[0].number, BadRecord.SHORT_TRICK(trick=number)) from None
        raise Refusal(line, BadRecord.IN_TRICK(trick=number, cause=error)) from None
    if len(trick.cards) < 4:
        return Hand(hand.deal, hand.tricks, trick)
    return Hand(hand.deal, (*hand.tricks, trick), Trick(trick.winner, trick.trump))


def _words(section: list[Line]) -> Iterator[Line]:
    for number, text in section:
        for word in _WORD.finditer(_ASIDES.sub(" ", text)):
            if word[0] == "*":
                return
            yield Line(number, word[0])


def _unplayed(word: Line) -> bool:
    return not plain(word.text).strip("-+")

"""The Play section replayed through the engine, with each card that is given as unknown worked out.

Where several cards fit and every trick has the same winner, the lowest stands in, and the account says so. Where a
winner depends on it, or 75 tries a trick do not settle it, the record is refused. So that reading time grows only in
step with a file's size, its searches share 200,000 tries and eight more for each trick written.
"""

from collections.abc import Iterator
from typing import NamedTuple

from whist.engine import Card, Deal, Hand, IllegalAction, Seat, Trick
from whist.pbn.faults import Fault, RecordFault
from whist.pbn.notation import quoted
from whist.pbn.rows import PlayRow, Word, read_rows
from whist.pbn.tags import NumberedLine
from whist.words.hand_records import BadRecord
from whist.words.names import seat_name

# Cards that may be tried for each row written: in any one record, and on average, once a file's reserve has gone.
TRIES_A_TRICK = 75
USUAL_TRIES = 8
RESERVE = 200_000


class SearchBudget:
    """The cards that may still be tried in working out a file's unknown ones. It bounds the time to read the file."""

    def __init__(self) -> None:
        self.tries = RESERVE


class ParsedPlay(NamedTuple):
    """A Play section, replayed."""

    hand: Hand
    stand_ins: tuple[Card, ...] = ()  # for unknown cards that might be others, to the same effect


def replayed(deal: Deal, first_column: Seat, section: list[NumberedLine], budget: SearchBudget) -> ParsedPlay:
    """The hand after every card of `section`. Refused if one breaks a rule, or an unknown one decides a trick."""
    rows, extra = read_rows(section)
    search = _Search(deal, first_column, rows, budget)
    readings = search.readings(Hand.start(deal), frozenset())
    hand = next(readings, None)
    if hand is None:
        raise RecordFault(search.fault.line, search.fault.cause)
    if extra:
        raise RecordFault(extra.line, BadRecord.AFTER_THE_END(card=extra.card))
    doubtful: set[Card] = set()
    for other in readings:
        differences = [(one, another) for one, another in zip(hand.plays, other.plays, strict=False) if one != another]
        if _leaders(other) != _leaders(hand):
            raise _two_meanings(hand, rows, search.holders, *differences[0])
        doubtful.update(one for one, _ in differences)
    return ParsedPlay(hand, tuple(sorted(doubtful, key=lambda card: hand.plays.index(card))))


def _leaders(hand: Hand) -> list[Seat]:
    return [trick.leader for trick in (*hand.tricks, hand.trick)]


def _two_meanings(
    hand: Hand, rows: list[PlayRow], holders: dict[Card | None, Seat], one: Card, other: Card
) -> RecordFault:
    trick = hand.plays.index(one) // 4
    cause = BadRecord.TWO_CARDS_FIT(seat=seat_name(holders[one]), one=one, other=other)
    return RecordFault(rows[trick].words[0].line, BadRecord.IN_TRICK(trick=trick + 1, cause=cause))


class _Search:
    """A search for every legal way to play the rows, lowest cards first. `fault` stopped the furthest attempt."""

    def __init__(self, deal: Deal, first_column: Seat, rows: list[PlayRow], budget: SearchBudget) -> None:
        self._deal = deal
        self._first_column = first_column
        self._rows = rows
        self._budget = budget
        self.holders: dict[Card | None, Seat] = {card: seat for seat in Seat for card in deal.hands[seat]}
        self._named = {word.card for row in rows for word in row.words}
        budget.tries += USUAL_TRIES * len(rows)
        self._tries_left = min(TRIES_A_TRICK * len(rows), budget.tries)
        self._furthest = -1
        self.fault = Fault(0, "")

    def readings(self, hand: Hand, gone: frozenset[Card]) -> Iterator[Hand]:
        number = len(hand.tricks)
        if number == len(self._rows):
            yield hand
            return
        words = self._rows[number].seated(self._first_column, hand.turn, self.holders)
        for trick in self._tricks(hand, hand.trick, words, gone):
            if len(trick.cards) < 4:
                yield Hand(hand.deal, hand.tricks, trick)
            else:
                after = Hand(hand.deal, (*hand.tricks, trick), Trick(trick.winner, trick.trump))
                yield from self.readings(after, gone.union(trick.cards))

    def _tricks(self, hand: Hand, trick: Trick, words: dict[Seat, Word], gone: frozenset[Card]) -> Iterator[Trick]:
        """Each way to go on with `trick`. Asking Hand.play about every card would take twice the time."""
        row = self._rows[len(hand.tricks)]
        seat = trick.turn
        if not words or (row is self._rows[-1] and all(word.blank for word in words.values())):
            yield trick
            return
        word = words.get(seat)
        legal = trick.legal(tuple(card for card in self._deal.hands[seat] if card not in gone))
        if word is None or (row.short and not row.in_columns(self._first_column, self.holders)):
            cards = []
        elif word.blank and "+" not in word.text:
            cards = sorted((card for card in legal if card not in self._named), key=lambda card: card.rank)
        else:
            cards = [word.card] if word.card and word.card in legal else []
        reached = len(gone) + len(trick.cards)
        if not cards and reached > self._furthest:
            self._furthest = reached
            self.fault = _fault(Hand(hand.deal, hand.tricks, trick), row, word)
        later = {other: word for other, word in words.items() if other != seat}
        for card in cards:
            self._spend_a_try()
            yield from self._tricks(hand, trick.plus(card), later, gone)

    def _spend_a_try(self) -> None:
        if not self._tries_left:
            first_blank = next(word for row in self._rows for word in row.words if word.blank)
            raise RecordFault(first_blank.line, BadRecord.TOO_MANY_UNKNOWN())
        self._tries_left -= 1
        self._budget.tries -= 1


def _fault(hand: Hand, row: PlayRow, word: Word | None) -> Fault:
    number = len(hand.tricks) + 1
    if row.short:  # a card left out shifts every later one, so name that and not its effect
        return Fault(row.words[0].line, BadRecord.SHORT_TRICK(row.short, trick=number))
    return Fault((word or row.words[0]).line, BadRecord.IN_TRICK(trick=number, cause=_objection(hand, word)))


def _objection(hand: Hand, word: Word | None) -> str:
    seat = seat_name(hand.turn)
    if word is None or (word.blank and "+" in word.text):
        return BadRecord.SEAT_MISSED(seat=seat)
    if word.blank:
        return BadRecord.NO_CARD_FITS(seat=seat)
    if word.text.startswith(("^L", "^l")):
        return BadRecord.LED_OUT_OF_TURN(seat=seat)
    if word.card:
        try:
            hand.play(word.card)
        except IllegalAction as error:
            return str(error)
    return BadRecord.NOT_A_CARD(text=quoted(word.text))

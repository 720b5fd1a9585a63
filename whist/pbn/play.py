"""The Play section: a trick a line, in fixed seat columns, replayed through the engine."""

import re
from collections.abc import Iterator
from itertools import islice

from whist.engine import Deal, Hand, Seat
from whist.pbn.faults import Refusal, blaming
from whist.pbn.notation import is_card, plain, read_card
from whist.pbn.tags import Line

# Notes, glyphs, marks for a revoke, and the numbers that people put before their tricks.
_ASIDES = re.compile(r"=\d{1,3}=|\$\d{1,3}|\^R|[!?,>|]|^\d\d?[.:)]", re.IGNORECASE)
_WORD = re.compile(r"\*|(?:\^L *+)?[^\s*]+", re.IGNORECASE)


def replayed(deal: Deal, first_column: Seat, section: list[Line]) -> Hand:
    """The hand after every card of `section`, or a Refusal at the first that breaks a rule."""
    hand, words = Hand.start(deal), _words(section)
    while not hand.over and (row := list(islice(words, 4))):
        hand = _trick(hand, first_column, row)
        if hand.trick.cards or len(row) < 4 or all(_unplayed(word) for word in row):
            break
    for word in words:
        if is_card(word.text):
            cause = (
                "after the thirteenth trick" if hand.over else f"although trick {len(hand.tricks) + 1} is unfinished"
            )
            raise Refusal(word.number, f"{read_card(word.text)} is played {cause}")
    return hand


def _trick(hand: Hand, first_column: Seat, row: list[Line]) -> Hand:
    number, line = len(hand.tricks) + 1, row[0].number
    columns = {first_column.after(column): word for column, word in enumerate(row) if not _unplayed(word)}
    try:
        while columns:
            if hand.turn not in columns:
                raise Refusal(line, f"trick {number}: {hand.turn.label} plays no card, but a later seat does")
            word = columns.pop(hand.turn)
            if word.text.upper().startswith("^L"):
                raise Refusal(word.number, f"trick {number}: {hand.turn.label}'s card is marked as led out of turn")
            with blaming(word.number, f"trick {number}"):
                hand = hand.play(read_card(word.text))
    except Refusal:
        # A card left out shifts every later one into the wrong column, so name that and not its effect.
        written = sum(word.number == line for word in row)
        if written == 3 and len(row) == 4:
            raise Refusal(line, f"trick {number} has 3 cards, not 4") from None
        raise
    return hand


def _words(section: list[Line]) -> Iterator[Line]:
    for number, text in section:
        for word in _WORD.finditer(_ASIDES.sub(" ", text)):
            if word[0] == "*":
                return
            yield Line(number, word[0])


def _unplayed(word: Line) -> bool:
    return not plain(word.text).strip("-+")

"""The book without trumps: its cards in set positions, and what it says of them."""

from itertools import cycle, permutations

import pytest

from tests.ai.positions import hands_in_play, hands_without_trumps, on_turn, renamed, south_without_trumps
from whist.ai import Level, choose, decide
from whist.ai.memory import Memory
from whist.engine import Suit
from whist.words.why import Why

POSITIONS = [
    ("fourth best of the long suit", "Q83 962 K9742 85", "", "D4", Why.FOURTH_BEST),
    ("the long suit before the ace", "A83 962 K9742 85", "", "D4", Why.FOURTH_BEST),
    ("top of a sequence", "K53 84 QJT62 973", "", "DQ", Why.SEQUENCE),
    ("low from five to the ace", "J83 Q74 T6 A9753", "", "C5", Why.FOURTH_BEST),
    ("low from ace and king with no entry", "962 Q84 AK853 J7", "", "D5", Why.FOURTH_BEST),
    ("the king from ace and king with an entry", "A62 Q84 AK853 J7", "", "DK", Why.SURE_TRICK),
    ("clear the suit with an entry", "A8 96 J9752 85", "D4 D3 DQ DA H3 HA H2 H4", "D2", Why.LONG_SUIT),
    ("run the suit once it is good", "A8 9 KQJT72 85", "D4 D3 D9 DA H3 HA H2 H4", "DK", Why.RUN_SUIT),
    ("return the higher of two", "J4 963 Q852 T73", "S5 S6 SA S2", "SJ", Why.RETURN_SUIT),
    ("hold up over the king", "A73 962 Q852 T73", "SK", "S3", Why.HOLD_UP),
    ("hold up in fourth hand", "A73 962 Q852 T73", "S5 S2 SQ", "S3", Why.HOLD_UP),
    ("no hold-up with a second stopper", "AQ3 962 Q852 T73", "S5 S2 SJ", "SQ", Why.FOURTH_CHEAPLY),
    ("no hold-up when a small card wins", "A93 962 Q852 T73", "S5 S2 S8", "S9", Why.FOURTH_CHEAPLY),
    ("take the second round", "A7 962 Q852 T73", "SK S3 S4 S2 SQ", "SA", Why.CAPTURE),
    ("unblock the king on the queen", "K4 9632 Q852 T73", "SQ S2", "SK", Why.UNBLOCK),
    ("overtake the king with the ace from two", "A4 9632 Q852 T73", "SK S2", "SA", Why.UNBLOCK),
    ("no unblocking from three", "K43 963 Q852 T73", "SQ S2", "S3", Why.PARTNER_IS_AS_GOOD),
    ("keep the king guarded", "- K4 T8532 976432", "SA", "D2", Why.THROW_FROM_LENGTH),
    ("throw from length before a winner's suit", "- T5432 AK32 AK32", "SA", "H2", Why.THROW_FROM_LENGTH),
]


@pytest.mark.parametrize(("holding", "plays", "right", "why"), [pytest.param(*row[1:], id=row[0]) for row in POSITIONS])
def test_the_book_plays_the_card_and_says_why(holding, plays, right, why):
    decision = decide(south_without_trumps(holding, plays), Level.BOOK)
    assert str(decision.card) == right
    assert why in [sentence.kind for sentence in decision.reason.sentences]


def test_the_names_of_the_suits_change_no_card():
    for played, naming in zip(hands_without_trumps()[::41], cycle(permutations(Suit))):
        view = on_turn(played)
        other, rename = renamed(view, naming)
        assert choose(other, Level.BOOK).card == rename(choose(view, Level.BOOK).card), view


def test_nobody_calls_for_trumps_when_there_are_none():
    assert not any(Memory(on_turn(played)).callers for played in hands_without_trumps()[40::52])


@pytest.mark.parametrize("level", [Level.NOVICE, Level.BOOK])
def test_a_legal_card_is_found_with_no_trumps_and_with_none_turned(level):
    for played in (*hands_without_trumps()[::5], *hands_in_play(4, trump=Suit.CLUBS, turn_up=None)):
        assert choose(on_turn(played), level).card in played.legal

"""The book and the expert play the cards that a partner expects, whatever the suits are called."""

import json
from itertools import cycle, permutations

import pytest

from tests.ai.positions import hands_in_play, on_turn, renamed, south
from tests.ai.textbook import TEXTBOOK
from tests.support.table_talk import cards, shared
from whist.ai import Level, choose
from whist.ai.wire import read_view
from whist.engine import Suit

NAMINGS = list(permutations(Suit))


def composed():
    return [(south(holding, plays), cards(right)) for _, holding, plays, right in TEXTBOOK]


def published():
    positions = json.loads(shared("data/positions.json").read_text(encoding="utf-8"))
    return [(read_view(position), cards(" ".join(position["acceptable"]))) for position in positions]


def share_right(positions, level, namings):
    marks = []
    for (view, right), naming in zip(positions, cycle(namings)):
        view, rename = renamed(view, naming)
        marks.append(choose(view, level).card in map(rename, right))
    return sum(marks) / len(marks)


@pytest.mark.parametrize("source", [composed, published])
def test_the_book_plays_nine_textbook_cards_in_ten_under_every_naming_of_the_suits(source):
    positions = source()
    assert min(share_right(positions, Level.BOOK, [naming]) for naming in NAMINGS) >= 0.9


@pytest.mark.parametrize("source", [composed, published])
def test_the_expert_plays_three_textbook_cards_in_four(source):
    assert share_right(source(), Level.EXPERT, NAMINGS) >= 0.75


@pytest.mark.parametrize("level", [Level.BOOK, Level.EXPERT])
def test_the_names_of_the_suits_change_no_card(level):
    for played, naming in zip(hands_in_play()[::97], cycle(NAMINGS[1:])):
        view = on_turn(played)
        other, rename = renamed(view, naming)
        assert choose(other, level).card == rename(choose(view, level).card), view


def test_second_hand_does_not_ruff_in_front_of_a_player_who_has_shown_out():
    #  West showed out of spades in the first trick, and now East leads another.
    view = south("- 73 K8642 QT753", "SA C2 D3 S2 SK")
    assert choose(view, Level.BOOK).card.suit is not Suit.HEARTS


@pytest.mark.parametrize("level", [Level.BOOK, Level.EXPERT])
def test_a_call_for_trumps_is_answered(level):
    #  South cashed the king and ace of diamonds, and North played the eight and then the two.
    view = south("J74 Q6 J6 9732", "DK D3 D8 D4 DA D5 D2 D9")
    advice = choose(view, level)
    assert str(advice.card) == "HQ"
    assert "asked for trumps" in advice.reason

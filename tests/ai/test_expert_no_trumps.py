"""The expert without trumps, and with trumps that no turned card named."""

from itertools import cycle, permutations
from random import Random

import pytest

from tests.ai.layouts import MIND
from tests.ai.positions import hands_without_trumps, on_turn, redealt, renamed, south_without_trumps
from tests.ai.test_no_trumps import POSITIONS
from whist.ai import Level, choose, decide
from whist.ai.expert.imagine import Position
from whist.engine import Suit
from whist.words.why import Why


def choices(step):
    return [played for played in hands_without_trumps()[::step] if len(played.legal) > 1]


def test_it_values_its_own_card_first_and_each_card_once_and_never_speaks_of_trumps():
    for view in map(on_turn, choices(101)):
        advice, won = choose(view, Level.EXPERT), view.won[view.seat.side]
        weighed = [value.card for value in advice.values]
        assert weighed[0] == advice.card
        assert len(set(weighed) & set(view.legal)) == len(weighed)
        assert all(won <= tricks <= won + len(view.hand) for _, tricks, _ in advice.values)
        assert "trump" not in advice.reason.lower() and "ruff" not in advice.reason.lower()


def test_neither_the_hidden_cards_nor_the_names_of_the_suits_change_its_card():
    for played, naming in zip(choices(251), cycle(list(permutations(Suit))[7::5])):
        other, rename = renamed(on_turn(redealt(played, Random(1))), naming)
        assert choose(other, Level.EXPERT).card == rename(choose(on_turn(played), Level.EXPERT).card)


def test_it_plays_most_of_the_textbook_cards():
    played = [str(choose(south_without_trumps(*row[1:3]), Level.EXPERT).card) == row[3] for row in POSITIONS]
    assert sum(played) >= 0.75 * len(played)


@pytest.mark.parametrize("holding", ["AKQJT9876 2 32 2", "2 32 2 AKQJT9876"])
def test_it_counts_on_a_solid_suit_which_nobody_can_ruff(holding):
    card, _, values = choose(south_without_trumps(holding), Level.EXPERT)
    assert card.rank > 5 and values[0].tricks >= 9


@pytest.mark.parametrize("holding", ["AQJT9876 32 32 2", "AQJT9 432 432 32"])
def test_it_overtakes_partners_winner_to_run_a_suit_that_has_no_other_entry(holding):
    decision = decide(south_without_trumps(holding, "SK S2"), Level.EXPERT)
    assert (str(decision.card), decision.reason.kind) == ("SA", Why.OVERTAKE_FOR_LEAD)


def test_it_leaves_partners_winner_alone_when_there_is_no_suit_to_run():
    assert str(choose(south_without_trumps("A43 9632 Q85 T73", "SK S2"), Level.EXPERT).card) == "S3"


def test_no_honours_are_expected_to_score():
    position = Position(south_without_trumps("AKQJ 962 K974 85"))
    tables, _ = position.imagine(MIND.hunch(position.table), 8)
    assert position.honours(tables).tolist() == [2] * 8

"""The solver, against trying every card, and against endplay's."""

import random
from functools import cache

import pytest

from tests.support.endings import ending, endplay_values, random_ending
from whist.engine import Hand, Side, numbered_deal
from whist.features.puzzles.solver import Ending, Solver, solve
from whist.thinking.jobs import finish


def values(position):
    return {str(card): tricks for card, tricks in finish(Solver().values(position)).items()}


@cache
def by_trying_everything(position):
    side, found = position.trick.turn.side, {}
    for card in position.legal:
        after, winner = position.play(card)
        rest = max(by_trying_everything(after).values(), default=0)
        found[card] = (winner is side) + (rest if after.trick.turn.side is side else after.left - rest)
    return found


def test_a_finesse_is_worth_a_trick_more_than_the_ace():
    position = ending("AQ - - -", "54 - - -", "32 - - -", "K6 - - -", played="S2 S6")
    assert values(position) == {"SQ": 2, "SA": 1}


def test_a_squeeze_needs_the_long_card_first():
    position = ending("AJ K - -", "- - 432 -", "2 2 - A", "KQ A - -")
    assert values(position) == {"CA": 3, "S2": 1, "H2": 1}


def test_every_card_has_the_value_that_trying_everything_gives():
    chance = random.Random(1742)
    for tricks in [1, 2, 3] * 20:
        position = random_ending(chance, tricks)
        assert finish(Solver().values(position)) == by_trying_everything(position), position


def test_a_hand_is_solved_for_the_side_on_turn():
    hand = Hand.start(numbered_deal("solver", 0))
    while len(hand.plays) < 41:
        hand = hand.play(hand.legal[0])
    assert solve(hand) == by_trying_everything(Ending.of(hand))


def test_a_long_search_pauses_and_may_be_dropped_without_harm():
    position, solver = ending("AJ5 K4 Q7 9", "T8 QT J95 7", "642 A7 K3 Q", "KQ J9 A8 KT", trump="H"), Solver()
    dropped = solver.values(position)
    next(dropped), next(dropped)
    assert finish(solver.values(position)) == finish(Solver().values(position))
    assert sum(finish(solver.tricks(position, side)) for side in Side) == 8


@pytest.mark.parametrize(("tricks", "deals"), [(3, 60), (4, 60), (5, 50), (6, 30), (7, 15)])
def test_endplay_gives_every_card_the_same_value_from_the_first_to_the_last(tricks, deals):
    pytest.importorskip("endplay", reason="endplay is for development only")
    chance = random.Random(tricks)
    for _ in range(deals):
        position, solver = random_ending(chance, tricks), Solver()  # kept, so that what it remembers is tried too
        while position.left > 1:
            assert finish(solver.values(position)) == endplay_values(position), position
            position, _ = position.play(chance.choice(position.legal))

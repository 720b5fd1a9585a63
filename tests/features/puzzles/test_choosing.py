"""The rating, the choice of the next puzzle, and the cursor."""

from itertools import pairwise
from math import sqrt
from statistics import fmean

import pytest

from whist.ai.situations import Situation
from whist.engine import Hand, Seat, SeatView
from whist.features.puzzles.choosing import FIRST_RATING, choose, cursor_card, difficulty, rating, weakest_at_puzzles
from whist.features.puzzles.collection import every_puzzle, one_card_puzzles, puzzles
from whist.features.puzzles.puzzle import Grade, Puzzle
from whist.features.puzzles.solver import solve


def run_of(count, *, solves, weakest=None, results=None):
    results, recent = dict(results or {}), []
    for _ in range(count):
        recent.append(choose(results, [key for key in results if results[key]], weakest, recent))
        results.setdefault(recent[-1].key, solves)
    return recent, results


def kind(puzzle):
    return "ending" if isinstance(puzzle, Puzzle) else puzzle.situation


@pytest.mark.parametrize("all_solved", [False, True])
def test_no_two_in_a_row_are_alike_and_the_endings_mix_their_themes(all_solved):
    before = {puzzle.key: True for puzzle in every_puzzle() if all_solved}
    run, _ = run_of(16, solves=False, weakest=Situation.LEAD, results=before)
    assert all(kind(one) != kind(other) for one, other in pairwise(run))
    themes = [puzzle.theme for puzzle in run if isinstance(puzzle, Puzzle)]
    assert len(set(themes)) == len(themes) >= 3 and len(set(map(kind, run))) >= 5


def test_success_raises_the_rating_and_brings_harder_puzzles():
    hard, won = run_of(16, solves=True)
    easy, lost = run_of(16, solves=False)
    assert rating(lost) < rating({}) == FIRST_RATING < rating(won)
    assert fmean(map(difficulty, hard[8:])) > fmean(map(difficulty, easy[8:])) + 100


@pytest.mark.parametrize("weakest", Situation)
def test_every_third_is_on_the_weakest_kind_of_decision(weakest):
    run, _ = run_of(7, solves=True, weakest=weakest)
    assert [kind(puzzle) for puzzle in run[::3]] == [weakest] * 3


def test_the_kind_that_is_missed_is_the_weakest():
    results = {puzzle.key: puzzle.situation is not Situation.RUFF for puzzle in one_card_puzzles()[::3]}
    assert (weakest_at_puzzles({}), weakest_at_puzzles(results)) == (None, Situation.RUFF)


def test_a_missed_puzzle_comes_back_once_all_have_been_tried():
    missed = one_card_puzzles()[7]
    results = {puzzle.key: puzzle != missed for puzzle in every_puzzle()}
    assert run_of(1, solves=True, results=results)[0] == [missed]


def one_card_turns():
    return [(each.view, set(filter(each.accepts, each.view.legal))) for each in one_card_puzzles()]


def easy_endings_first_turns():
    turns = []
    for puzzle in puzzles(Grade.EASY):
        hand = Hand.start(puzzle.deal, puzzle.opening)
        values = solve(hand)
        right = {card for card in values if values[card] == max(values.values())}
        turns.append((SeatView.of(hand, Seat.SOUTH), right))
    return turns


@pytest.mark.parametrize("turns", [one_card_turns, easy_endings_first_turns])
def test_the_cursor_is_right_as_often_as_chance(turns):
    some = turns()
    chances = [len(right) / len(view.legal) for view, right in some]
    hits = sum(cursor_card(view) in right for view, right in some)
    assert abs(hits - sum(chances)) < 2 * sqrt(sum(chance * (1 - chance) for chance in chances))

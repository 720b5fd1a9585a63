"""The puzzles that are shipped. `python -m tools.puzzles --prove` proves all that is only sampled here."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.support.endings import ending, endplay_values
from tools.puzzles.proof import faults
from whist.engine import Seat
from whist.features.puzzles.best_play import best_card
from whist.features.puzzles.collection import puzzles
from whist.features.puzzles.puzzle import US, Grade, Puzzle, Theme
from whist.features.puzzles.solver import Solver
from whist.thinking.jobs import finish


def test_there_are_over_two_hundred_of_every_length_theme_and_grade_and_some_have_no_trumps():
    every = puzzles()
    assert len({puzzle.key for puzzle in every}) == len({puzzle.ending for puzzle in every}) == len(every) >= 200
    assert Counter(puzzle.left for puzzle in every).keys() == {3, 4, 5, 6, 7}
    assert min(len(puzzles(theme)) for theme in Theme) >= 10 and min(len(puzzles(grade)) for grade in Grade) >= 50
    assert sum(puzzle.deal.trump is None for puzzle in every) >= 20
    assert all(puzzle.ending.trick.turn is Seat.SOUTH and Puzzle.read(puzzle.write()) == puzzle for puzzle in every)


def test_each_can_be_done_against_any_defence_and_its_obvious_card_fails():
    for puzzle in puzzles():
        solver = Solver()
        assert finish(solver.can_take(puzzle.ending, US, puzzle.goal)), puzzle.key
        assert not finish(solver.can_take(puzzle.ending, US, puzzle.goal, puzzle.obvious)), puzzle.key


def test_endplay_agrees_with_every_goal_and_that_the_obvious_card_fails():
    pytest.importorskip("endplay", reason="endplay is for development only")
    for puzzle in puzzles():
        values = endplay_values(puzzle.ending)
        assert values[puzzle.obvious] < max(values.values()) == puzzle.goal, puzzle.key


@pytest.mark.parametrize("theme", Theme)
def test_the_easiest_of_a_theme_cannot_be_solved_without_it(theme):
    puzzle = puzzles(theme)[0]
    assert list(faults(puzzle)) == []
    assert list(faults(replace(puzzle, goal=puzzle.goal - 1))) == ["the goal is not the most that can be taken"]


@pytest.mark.parametrize(
    ("position", "card"),
    [
        (ending("AQ - - -", "54 - - -", "32 - - -", "K6 - - -", played="S2"), "S6"),  # second hand low
        (ending("T4 - - -", "KQ - - -", "32 - - -", "65 - - -", played="S2 S5 ST"), "SQ"),  # as cheaply as it can
        (ending("A2 - - -", "K3 - - -", "QJ - - -", "- 32 - -", played="SJ H2 S2"), "SK"),
        (ending("- 2 - 2", "- - 32 -", "A - - 3", "- 3 - A", played="SA"), "H3"),  # it keeps what will win
    ],
)
def test_the_defence_gives_nothing_away_and_otherwise_plays_naturally(position, card):
    assert str(finish(best_card(Solver(), position))) == card

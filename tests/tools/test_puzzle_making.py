"""The themes, on the endings that a whist book gives for them, and making puzzles from deals."""

import pytest

from tests.support.endings import ending
from tools.puzzles.finding import collection, played, puzzles_in, theme_of
from tools.puzzles.lines import Study, distinct
from tools.puzzles.proof import faults
from whist.ai import Level, choose
from whist.engine import Hand, Seat, SeatView
from whist.features.puzzles.collection import puzzles
from whist.features.puzzles.puzzle import Theme

# North, East, South and West. South leads.
TEXTBOOK = [
    (Theme.FINESSE, 3, ending("AQ 2 - -", "54 3 - -", "32 A - -", "K6 4 - -")),
    (Theme.SQUEEZE, 3, ending("AJ K - -", "- - 432 -", "2 2 - A", "KQ A - -")),
    (Theme.THROW_IN, 2, ending("43 2 - -", "65 3 - -", "AQ 4 - -", "KJ A - -")),
    (Theme.DRAWING_TRUMPS, 3, ending("- - 432 -", "- - 765 -", "AK A - -", "- 2 - 32", trump="H")),
    (Theme.CROSS_RUFF, 4, ending("- AQ 32 -", "54 - 54 -", "32 KJ - -", "- - 76 32", trump="H")),
    (Theme.RUFFING, 2, ending("- K 32 -", "A 2 A -", "2 A 4 -", "K - QJ -", trump="H")),
    (Theme.TRUMP_COUP, 1, ending("- K 2 -", "2 - A -", "- - 3 2", "- A K -", trump="H")),
    (Theme.DUCKING, 3, ending("A432 - - -", "QJ 65 - -", "65 A2 - -", "KT 43 - -")),
    (Theme.UNBLOCKING, 3, ending("AJ2 - - -", "Q - A 2", "K3 - 2 -", "- - KQ A", leader=Seat.NORTH, played="SA SQ")),
    (Theme.DISCARDS, 2, ending("A - 2 -", "2 - 3 -", "- - 5 K", "3 - - A", leader=Seat.NORTH, played="SA S2")),
]


@pytest.mark.parametrize(("theme", "goal", "position"), TEXTBOOK)
def test_a_textbook_ending_has_its_theme(theme, goal, position):
    study = Study()
    assert (study.tricks(position), theme_of(study, position, goal)) == (goal, theme)


def test_there_is_no_finesse_where_the_king_falls_and_no_squeeze_where_the_guards_are_shared():
    assert theme_of(Study(), ending("AQ 2 - -", "54 3 - -", "32 A - -", "K 54 - -"), 3) is None
    assert theme_of(Study(), ending("AJ K - -", "- A 32 -", "2 2 - A", "KQ - 4 -"), 2) is not Theme.SQUEEZE


def test_cards_touch_only_if_no_card_between_them_is_held_or_on_the_table():
    position = ending("A432 - - -", "J765 - - -", "KQT8 - - -", "- 5432 - -", leader=Seat.EAST, played="SJ")
    assert list(map(str, distinct(position))) == ["S8", "SQ"]


def test_a_puzzle_is_made_where_the_book_goes_wrong_in_a_played_deal():
    puzzle = next(puzzle for number in range(40) for puzzle in puzzles_in(played("puzzles", number)))
    view = SeatView.of(Hand.start(puzzle.deal, puzzle.opening), Seat.SOUTH)
    assert choose(view, Level.BOOK).card == puzzle.obvious
    assert list(faults(puzzle)) == [] and puzzle.tries >= 4


def test_a_collection_takes_one_puzzle_from_a_deal_and_runs_from_the_easiest_up():
    some = puzzles()[:60:10]
    assert collection([*reversed(some), *some]) == list(some)

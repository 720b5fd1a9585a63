"""Which puzzle comes next, and which earn a star."""

import pytest

from tests.store.samples import records_in_use
from tests.support.stand_ins import BookThinker
from whist.features.puzzles.collection import puzzles
from whist.features.puzzles.first_tries import FirstTries
from whist.features.puzzles.progress import PuzzleProgress
from whist.features.puzzles.puzzle import Grade, Theme
from whist.features.puzzles.script import PuzzleScript
from whist.features.puzzles.solved import SolvedPuzzles
from whist.features.puzzles.solver import solve
from whist.table.actions import Finish, Hint, Play

EASY = puzzles(Grade.EASY)
PUZZLE = EASY[0]


def loaded(folder):
    progress = PuzzleProgress(folder.shared(SolvedPuzzles), FirstTries(folder.slots))
    progress.load()
    folder.disk.report(wait=True)
    return progress


def begin(progress):
    script = PuzzleScript(PUZZLE, BookThinker())
    progress.follow(PUZZLE.key, script)
    script.session.start()
    return script


def play_to_win(script):
    session = script.session
    while not session.finished:
        if session.hand.turn in session.people:
            values = solve(session.hand)
            session.submit(session.hand.turn, Play(max(values, key=values.get)))
        else:
            session.step()


@pytest.mark.parametrize("action", [None, Hint(), Play(PUZZLE.obvious), Finish()])
def test_only_an_unaided_first_try_earns_a_star(folder, action):
    session = begin(loaded(folder)).session
    if action:
        assert not session.submit(session.hand.turn, action)
    for _ in range(200):
        session.step()
    play_to_win(begin(loaded(folder)))
    assert loaded(folder).solved.by_key == {PUZZLE.key: action is None}


def test_there_is_no_star_if_the_earlier_tries_could_not_be_read(folder):
    FirstTries(folder.slots).use(PUZZLE.key)
    with records_in_use(folder.path):
        progress = loaded(folder)
    play_to_win(begin(progress))
    assert loaded(folder).solved.by_key == {PUZZLE.key: False}


def test_the_next_of_a_theme_is_the_next_unsolved_going_round_and_then_just_the_next(folder):
    progress, some = loaded(folder), puzzles(Theme.FINESSE)
    progress.solved.by_key.update((each.key, True) for each in some if each not in (some[2], some[5]))
    assert [progress.next_of_theme(Theme.FINESSE, after=some[n]) for n in (2, 5)] == [some[5], some[2]]
    progress.solved.by_key.update((each.key, True) for each in some)
    assert [progress.next_of_theme(Theme.FINESSE, after=some[n]) for n in (2, -1)] == [some[3], None]


def test_stars_that_were_earned_and_first_tries_that_were_lost_make_the_rating(folder):
    first = loaded(folder).rating
    folder.shared(SolvedPuzzles).add(EASY[0].key, True)
    starred = loaded(folder).rating
    FirstTries(folder.slots).use(EASY[1].key)
    assert first < starred > loaded(folder).rating

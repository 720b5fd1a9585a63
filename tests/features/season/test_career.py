"""Unfinished evenings, and the seals and prizes of closed ones."""

import pytest

from tests.store.samples import opened
from tests.support.stand_ins import BookThinker
from tools.season import play_out
from whist.features.season.attempt import Attempt
from whist.features.season.career import Career
from whist.features.season.evenings import evenings
from whist.features.season.goals import Marks
from whist.features.season.progress import Reward
from whist.features.season.seals import Seals
from whist.features.talk.talk import Talk
from whist.model.player import Player
from whist.store.slots import SlotData

FIRST, SECOND, THIRD = evenings()[:3]


def loaded(folder):
    career = Career(folder.slots, folder.shared(Seals), BookThinker(), Talk(), Player)
    career.load(bool)
    folder.disk.report(wait=True)
    return career


def begin(career, evening):
    attempt = career.new_attempt(evening)
    career.note_played(evening)
    attempt.session.start()
    return attempt


def close(folder, marks):
    career = loaded(folder)
    begin(career, FIRST)
    attempt = play_out(Attempt(FIRST, "SEED", Player(), BookThinker()), "first")
    attempt.marks = (marks,) * FIRST.hands
    return career.close(attempt)


@pytest.mark.parametrize(
    ("marks", "seals", "current"),
    [
        (Marks(7, par=7, chances=1), (True, True, True), SECOND),
        (Marks(7, par=7, helped=True), (True, False, False), SECOND),
        (Marks(5, par=6, chances=1), (False, True, False), FIRST),
    ],
)
def test_closing_awards_a_seal_for_each_goal_met_and_erases_the_attempt(folder, marks, seals, current):
    close(folder, marks)
    career = loaded(folder)
    assert (career.seals_of(FIRST), career.current_evening()) == (seals, current)
    assert career.unfinished_attempt(FIRST) is None


def test_a_prize_is_won_once_and_a_seal_is_never_lost(folder):
    assert close(folder, Marks(7)) == [Reward("card_back", "meryton")]
    assert close(folder, Marks(7)) == close(folder, Marks(2)) == []
    assert loaded(folder).seals_of(FIRST)[0]


def test_the_evening_last_played_comes_first_and_then_the_latest_unfinished(folder):
    career = loaded(folder)
    hands = {evening.key: begin(career, evening).session.hand for evening in (THIRD, SECOND, FIRST)}
    assert loaded(folder).current_evening() == FIRST
    career.abandon(FIRST)
    career = loaded(folder)
    assert career.current_evening() == THIRD
    assert career.unfinished_attempt(THIRD).session.hand == hands[THIRD.key]


def test_a_damaged_attempt_is_reported_once(folder):
    save = begin(loaded(folder), FIRST).session.save
    folder.slots.put(f"evening/{FIRST.key}", SlotData({"seed": 3}, save))
    career = loaded(folder)
    with pytest.raises(ValueError):
        career.unfinished_attempt(FIRST)
    assert career.unfinished_attempt(FIRST) is None


def test_a_second_copy_may_not_resume(folder):
    begin(loaded(folder), FIRST)
    answers = []
    with opened(folder.path) as second:
        for copy in (folder, second):
            loaded(copy).resume(FIRST, answers.append)
            copy.disk.report(wait=True)
    assert answers == [True, False]

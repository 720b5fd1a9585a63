"""Which day opens, what is saved of it, and the streak."""

from datetime import timedelta

import pytest

from tests.store.samples import opened
from tests.support.stand_ins import BookThinker
from whist.features.daily.day import DEALS, SEAT
from whist.features.daily.diary import Diary
from whist.model.player import Player
from whist.store.slots import SlotData
from whist.table.actions import Play

A_DAY = 24 * 60 * 60


def loaded(folder):
    diary = Diary(folder.slots)
    diary.load(bool)
    folder.disk.report(wait=True)
    return diary


def play(folder, diary, cards=52):
    diary.note_opened(diary.day.date, bool)
    session = diary.play_next_deal(Player(), BookThinker())
    session.start()
    while len(session.hand.plays) < cards:
        folder.disk.report(wait=True)
        if session.hand.turn is SEAT:
            session.submit(SEAT, Play(session.hand.legal[0]))
        else:
            session.step()
    return session.hand


@pytest.mark.parametrize(
    ("days", "expected"),
    [("", 0), ("+++", 3), (" ++", 2), ("  ++", 0), ("+ ++", 1), ("+L+", 1), ("U++", 2), ("+U+", 1)],
)
def test_a_streak_is_of_days_begun_on_time_and_finished(folder, clock, days, expected):
    """From today backwards: kept, Late, Unfinished or not played."""
    for ago, mark in enumerate(days):
        if mark != " ":
            state = {"on_time": mark != "L", "done": 2 if mark == "U" else DEALS}
            folder.slots.put(f"daily/{clock.moment.date() - timedelta(ago)}", SlotData(state))
    assert loaded(folder).streak == expected


def test_a_day_that_was_begun_opens_again_on_its_very_card_and_counts_however_late(folder, clock):
    today = clock.moment.date()
    diary = loaded(folder)
    diary.open(today)
    hand = play(folder, diary, cards=6)
    clock.advance(A_DAY)
    assert not diary.is_out_of_date

    diary = loaded(folder)
    assert diary.date_to_open() == today
    diary.open(today)
    assert diary.unfinished_deal.hands[0].plays == hand.plays
    for _ in range(DEALS):
        play(folder, diary)
    assert (diary.streak, loaded(folder).date_to_open()) == (1, today + timedelta(1))


@pytest.mark.parametrize(("days_ago", "expected"), [(0, True), (1, False)])
def test_only_a_day_that_was_opened_as_today_goes_out_of_date(folder, clock, days_ago, expected):
    diary = loaded(folder)
    diary.open(clock.moment.date() - timedelta(days_ago))
    clock.advance(A_DAY)
    assert diary.is_out_of_date == expected


def test_tomorrow_cannot_be_opened_unless_the_clock_went_back_after_it_was_begun(folder, clock):
    today = clock.moment.date()
    diary = loaded(folder)
    assert not diary.can_be_opened(today + timedelta(1))
    diary.open(today)
    play(folder, diary, cards=1)
    clock.advance(-A_DAY)
    assert diary.can_be_opened(today) and diary.latest_date == today


def test_a_second_copy_may_not_go_on(folder, clock):
    answers = []
    with opened(folder.path) as second:
        for copy in (folder, second):
            loaded(copy).note_opened(clock.moment.date(), answers.append)
            copy.disk.report(wait=True)
    assert answers == [True, False]

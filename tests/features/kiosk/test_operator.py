"""The PIN, the operator's choices and the kiosk's deals, with no window."""

from whist.engine import Rules
from whist.features.kiosk.board import KioskBoard
from whist.features.kiosk.house import House
from whist.features.kiosk.initials import can_be_signed, latin_capitals
from whist.features.kiosk.matches import demo_match, first_match, later_match, visit_players
from whist.features.kiosk.operator import OperatorChoices, PinLock
from whist.table.session import Session
from whist.thinking.direct import DirectThinker


def test_each_wrong_pin_doubles_the_wait_up_to_five_minutes_and_the_right_one_ends_that():
    lock, now, waits = PinLock("1813"), 0.1, []
    for _ in range(10):
        assert not lock.admits("0000", now)
        waits.append(lock.seconds_to_wait(now))
        assert not lock.admits("1813", now + waits[-1] - 1)
        now += waits[-1]
    assert waits == [2, 4, 8, 16, 32, 64, 128, 256, 300, 300]
    assert lock.admits("1813", now)
    assert not lock.admits("0000", now) and lock.seconds_to_wait(now) == 2


def test_the_panel_holds_over_the_flag_and_the_file_but_never_over_the_loudest(folder):
    choices = OperatorChoices(House(loudest=6, visit="hand"), folder.shared(KioskBoard), 8, "short")
    assert (choices.volume, choices.visit) == (6, "short")
    choices.set_visit("game")
    choices.set_volume(9)
    assert (choices.volume, choices.visit) == (6, "game")
    choices.set_volume(-1)
    assert (choices.volume, choices.visit) == (0, "game")


def test_only_a_visits_first_match_has_the_set_deals():
    def deal(save):
        session = Session(save, DirectThinker(print))
        session.start()
        return session.hand.deal

    players = visit_players(None, None, two_visitors=False)
    first, contest = first_match(Rules(), players, "BATH", ())
    later, later_contest = later_match(Rules(), players, "BATH", (), 1)
    assert deal(first) == deal(first_match(Rules(), players, "BATH", ())[0])
    assert deal(first).hands not in (deal(later).hands, deal(demo_match(Rules(), "BATH", 1)).hands)
    assert contest.admits_hand and not later_contest.admits_hand


def test_initials_are_three_plain_letters_that_are_not_rude():
    assert latin_capitals("é.j Ж9a") == "EJA"
    assert [can_be_signed(each) for each in ("EJA", "EJ", "WTF")] == [True, False, False]

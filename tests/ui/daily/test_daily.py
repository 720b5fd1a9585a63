"""Today's deals, through the window."""

from datetime import date, datetime

import pygame
import pytest

from tools.tours import daily as tour
from whist.features.daily.day import deal_of
from whist.ui.daily.flow import DailyFlow
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.speech import SpeechRow


@pytest.fixture
def set_date(clock):
    def set_date(*when):
        clock.moment = datetime(*when)

    set_date(2027, 1, 28)
    return set_date


def to_the_table(puppet):
    for _ in range(10):
        if puppet.scene.name not in ("deal", "play"):
            puppet.wait(60)
            puppet.press(pygame.K_RETURN)
    assert puppet.scene.name in ("deal", "play")


def test_confirm_alone_plays_the_day_across_a_midnight_and_a_restart(launcher, set_date, by_the_book):
    puppet = launcher.open(seed="BATH", thinker=by_the_book)
    puppet.press(pygame.K_RETURN)
    match = puppet.session.save.id
    puppet = launcher.open(daily=True, thinker=by_the_book)
    to_the_table(puppet)
    for _ in range(3):
        puppet.play_a_card()
    hand = puppet.session.hand

    set_date(2027, 1, 29)
    puppet = launcher.open(daily=True, thinker=by_the_book)
    to_the_table(puppet)
    assert puppet.session.hand.deal == hand.deal and launcher.trace("resumed")[0]["plays"] == list(map(str, hand.plays))
    for _ in range(3):
        puppet.finish_the_hand()
        to_the_table(puppet)
    puppet.finish_the_hand()
    puppet.press(pygame.K_RETURN)
    puppet.settle()
    assert puppet.reads("28 January 2027") and puppet.reads("Your streak is 1 day.") and puppet.reads("Mr Darcy")
    puppet.choose("Copy the result")
    assert puppet.reads("Regency Whist, 2027-01-28: ")
    puppet.press(pygame.K_RETURN)
    puppet.press(pygame.K_RETURN if puppet.focused == "Done" else pygame.K_LEFT, pygame.K_RETURN)
    assert puppet.folder.match.save.id == match and len(launcher.trace("scored")) == 4


def test_a_past_day_is_played_from_the_calendar_and_makes_no_streak(launcher, set_date, by_the_book):
    puppet = launcher.open(thinker=by_the_book)
    puppet.choose("Today's deals", "Calendar")
    assert "28" in puppet.controls() and "29" not in puppet.controls()
    puppet.choose("27", "Play deal 1")
    puppet.wait_until(lambda: puppet.on_turn)
    assert puppet.reads("Deal 1 of 4") and not puppet.reads("of 10")
    puppet.scene.handle(Intent(Do.SCORES))
    assert puppet.scene.name == "daily" and list(puppet.controls()) == ["Back"]
    puppet.choose("Back")
    puppet.finish_the_hand()
    puppet.settle()
    (speech,) = (line for line in puppet.scene.lines if isinstance(line, SpeechRow))
    assert puppet.reads(f"With {speech.speaker.shown_name} in your chair") and not puppet.reads("win the game")
    puppet.choose("Standings")
    puppet.settle()
    assert puppet.reads("27 January 2027") and not puppet.scene._day.on_time
    puppet.choose(next(label for label in puppet.controls() if label.startswith("Deal 1: no.")), "Review theirs")
    assert puppet.scene.name == "review"


@pytest.mark.parametrize("then", [[], ["Calendar"]])
def test_deals_left_open_over_midnight_begin_the_new_day(launcher, set_date, by_the_book, then):
    puppet = launcher.open(thinker=by_the_book)
    puppet.choose("Today's deals", *then)
    set_date(2027, 1, 29)
    if then:
        assert "29" in puppet.controls()
        puppet.choose("Back")
    puppet.wait()
    assert puppet.reads("29 January 2027")
    puppet.choose("Play deal 1")
    assert puppet.session.hand.deal == deal_of(date(2027, 1, 29), 0)
    assert puppet.feature(DailyFlow).diary.day.on_time


@pytest.mark.parametrize(
    ("driver", "by_pad", "copied"),
    [("x11", True, True), ("wayland", False, True), ("wayland", True, False), ("KMSDRM", False, False)],
)
def test_the_result_is_shown_and_is_said_to_be_copied_only_if_it_was(
    launcher, set_date, by_the_book, monkeypatch, driver, by_pad, copied
):
    set_date(1813, 1, 28)
    puppet = launcher.open(thinker=by_the_book)
    puppet.folder.slots.put("daily/1813-01-28", tour.before_the_last_trick())
    puppet.choose("Today's deals", "Resume deal 4")
    puppet.finish_the_hand()
    puppet.choose("Standings")
    puppet.press(pygame.K_RIGHT)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    if by_pad:
        launcher.pad().press(pygame.CONTROLLER_BUTTON_A)
    else:
        puppet.press(pygame.K_RETURN)
    assert puppet.reads("Regency Whist, 1813-01-28: ") and puppet.reads("on the clipboard") == copied

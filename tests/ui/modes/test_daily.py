"""Today's deals, through the window."""

from datetime import date

import pygame
import pytest

from whist.ui.input.intents import Do, Intent
from whist.ui.menu.speech import Speech
from whist.ui.modes import daily


@pytest.fixture
def set_date(monkeypatch):
    def set_date(*when):
        monkeypatch.setattr(daily, "date", type("date", (date,), {"today": staticmethod(lambda: date(*when))}))

    set_date(2027, 1, 28)
    return set_date


def to_the_table(puppet):
    for _ in range(10):
        if puppet.scene.name not in ("deal", "play"):
            puppet.wait(60)
            puppet.press(pygame.K_RETURN)
    assert puppet.scene.name in ("deal", "play")


def test_confirm_alone_plays_the_day_across_a_midnight_and_a_restart(evening, set_date, by_the_book):
    puppet = evening.open(seed="BATH", thinker=by_the_book)
    puppet.press(pygame.K_RETURN)
    match = puppet.session.save.id
    puppet = evening.open(daily=True, thinker=by_the_book)
    to_the_table(puppet)
    for _ in range(3):
        puppet.play_a_card()
    hand = puppet.session.hand

    set_date(2027, 1, 29)
    puppet = evening.open(daily=True, thinker=by_the_book)
    to_the_table(puppet)
    assert puppet.session.hand.deal == hand.deal and evening.trace("resumed")[0]["plays"] == list(map(str, hand.plays))
    for _ in range(3):
        puppet.finish_the_hand()
        to_the_table(puppet)
    puppet.finish_the_hand()
    puppet.press(pygame.K_RETURN)
    puppet.settle()
    assert puppet.reads("28 January 2027") and puppet.reads("Your streak is 1 day.") and puppet.reads("Mr Darcy")
    puppet.choose("Copy the result")
    assert "Regency Whist, 2027-01-28: " in evening.trace("notice")[-1]["text"]
    puppet.press(pygame.K_RETURN if puppet.focused == "Done" else pygame.K_LEFT, pygame.K_RETURN)
    assert puppet.folder.match.save.id == match and len(evening.trace("scored")) == 4


def test_a_past_day_is_played_from_the_calendar_and_makes_no_streak(evening, set_date, by_the_book):
    puppet = evening.open(thinker=by_the_book)
    puppet.choose("More to play", "Today's deals", "Calendar")
    assert "28" in puppet.controls() and "29" not in puppet.controls()
    puppet.choose("27", "Play deal 1")
    puppet.wait_until(lambda: puppet.on_turn)
    assert puppet.reads("Deal 1 of 4") and not puppet.reads("of 10")
    puppet.scene.handle(Intent(Do.SCORES))
    assert puppet.scene.name == "daily" and list(puppet.controls()) == ["Back"]
    puppet.choose("Back")
    puppet.finish_the_hand()
    puppet.settle()
    (speech,) = (line for line in puppet.scene.lines if isinstance(line, Speech))
    assert puppet.reads(f"With {speech.speaker.shown_name} in your chair") and not puppet.reads("win the game")
    puppet.choose("Standings")
    puppet.settle()
    assert puppet.reads("27 January 2027") and not puppet.scene._day.on_time
    puppet.choose(next(label for label in puppet.controls() if label.startswith("Deal 1: no.")), "Review theirs")
    assert puppet.scene.name == "review"

"""What a page shows by colour, by a mark or by its place is also said."""

from datetime import date

import pygame
import pytest
from pygame import K_DOWN, K_RETURN, K_RIGHT

from tools.tours.phones import Caller
from whist.ui.kiosk.initials import Initials
from whist.words.daily import date_in_words


@pytest.fixture
def puppet(launcher):
    return launcher.open(seed="BATH", size=(480, 320), settings={"speak": True})


def heard(puppet):
    voice = puppet.stage.speech.voice
    said, voice.heard = " ".join(voice.heard), []
    return said


def test_each_letter_of_the_initials_is_said_and_so_is_what_has_been_spelt(puppet):
    puppet.stack.open(Initials(puppet.stage, 9, "", print))
    puppet.wait()
    heard(puppet)
    puppet.press(K_RIGHT)
    assert heard(puppet) == "B."
    puppet.press(K_RETURN, K_DOWN, K_RETURN)
    assert heard(puppet) == "B. K. B, K."


def test_a_new_game_says_who_has_taken_a_seat(puppet):
    puppet.choose("New game", "Players", "North")
    assert "South: You" in heard(puppet)
    puppet.choose("Mr Darcy")
    assert "North: Mr Darcy" in heard(puppet)


def test_the_calendar_says_the_whole_date(puppet):
    puppet.choose("Today's deals")
    heard(puppet)
    puppet.choose("Calendar")
    assert heard(puppet).endswith(f"{date_in_words(date.today())}.")


def test_the_lobby_says_which_seat_a_phone_has_taken(puppet):
    puppet.choose("New game", "With phones")
    heard(puppet)
    Caller(puppet.phones.room).sit("E", "Papa")
    puppet.press(pygame.K_r)
    assert "East, Papa, On a phone" in heard(puppet)


def test_the_drawer_is_told_of_and_reads_the_cards_played(puppet):
    puppet.press(K_RETURN)
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.wait()
    assert "up, Hint and more" in heard(puppet)
    puppet.press(pygame.K_UP, K_RIGHT, K_RIGHT, K_RIGHT, K_RETURN)
    assert "Cards played, off. Cards played. No spades. No hearts. diamonds: six, two." in heard(puppet)

"""A pointer acts on release, and only on what it was pressed on."""

import pygame
import pytest

from whist.engine import Card
from whist.ui.input.mapper import COMING_BACK
from whist.ui.paint.tween import TICKS

KING, QUEEN = Card.parse("HK"), Card.parse("DQ")


def button(puppet, kind, point, number=pygame.BUTTON_LEFT):
    return pygame.Event(kind, pos=tuple(pygame.Vector2(point) * puppet.canvas.unit), button=number)


def press(puppet, point):
    puppet.send(button(puppet, pygame.MOUSEBUTTONDOWN, point))
    puppet.wait()


def release(puppet, point):
    puppet.send(button(puppet, pygame.MOUSEBUTTONUP, point))
    puppet.wait()


def test_a_press_raises_a_card_and_the_release_plays_it_though_the_finger_has_trembled(lead, played):
    puppet = lead()
    x, y = puppet.corner_of(KING)
    press(puppet, (x, y))
    assert (puppet.scene.table.focus, played()) == (KING, [])
    release(puppet, (x + 3, y + 5))
    assert played() == ["HK"]


def test_sliding_off_a_card_or_onto_one_does_nothing(lead, played):
    puppet = lead()
    places = [puppet.corner_of(KING), puppet.corner_of(QUEEN), (640, 300), puppet.controls()["Scores"].center, (9, -50)]
    for start in places:
        for end in places:
            if start != end:
                puppet.click(start, release_at=end)
    release(puppet, places[0])  # with no press before it
    assert (played(), puppet.scene.name, puppet.stage.input.device < 0) == ([], "play", True)


def test_sliding_between_menu_rows_or_between_the_arrows_of_one_does_nothing(launcher):
    puppet = launcher.open()
    puppet.click(puppet.controls()["Quit"].center, release_at=puppet.controls()["Play"].center)
    assert (puppet.stack.running, puppet.scene.name) == (True, "title")

    puppet.choose("Settings")
    before, row = puppet.settings, puppet.controls()["Speed"]
    puppet.click((row.right - 24, row.centery), release_at=(row.right - 290, row.centery))
    assert puppet.settings == before
    puppet.click((row.right - 290, row.centery))
    assert puppet.settings.speed == "normal"


def test_a_press_made_before_ones_turn_plays_no_card_when_it_comes(lead, played):
    puppet = lead()
    puppet.click(puppet.corner_of(Card.parse("SA")))
    puppet.wait(TICKS // 2)
    spot = puppet.corner_of(KING)
    press(puppet, spot)
    assert not puppet.on_turn
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.settle()
    release(puppet, spot)
    assert played() == ["SA"]


def test_a_press_on_a_page_that_then_closes_does_not_reach_the_card_beneath(lead, played):
    puppet = lead()
    spot = puppet.corner_of(KING)
    puppet.press(pygame.K_s)
    press(puppet, spot)
    puppet.press(pygame.K_ESCAPE)
    release(puppet, spot)
    assert (puppet.scene.name, played()) == ("play", [])


def test_the_tap_that_answers_still_there_plays_no_card(lead, played):
    puppet = lead(kiosk=True, idle=30)
    spot = puppet.corner_of(KING)
    puppet.wait_until(lambda: not puppet.on_turn)
    puppet.click(spot)
    assert (puppet.scene.name, played()) == ("play", [])


@pytest.mark.parametrize("told", ["before", "after", "never"])
def test_the_click_that_comes_back_plays_no_card_whenever_the_system_tells_of_the_focus(lead, played, told):
    puppet, gained = lead(), pygame.Event(pygame.WINDOWFOCUSGAINED)
    spot = puppet.corner_of(KING)
    puppet.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    puppet.send(*[gained] * (told == "before"), button(puppet, pygame.MOUSEBUTTONDOWN, spot))
    puppet.send(*[gained] * (told == "after"))
    puppet.wait(COMING_BACK)
    release(puppet, spot)
    assert played() == []
    puppet.click(spot)
    assert played() == ["HK"]


def test_losing_the_focus_in_mid_click_plays_no_card(lead, played):
    puppet = lead()
    spot = puppet.corner_of(KING)
    press(puppet, spot)
    puppet.send(pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.WINDOWFOCUSGAINED))
    release(puppet, spot)
    assert played() == []

import random

import pygame
import pytest

from whist.ui.paint.tween import TICKS

IDLE = 8  # seconds


def fidget_until_the_demo(puppet, fidget):
    """Returns the seconds that it took."""
    began = puppet.tick
    puppet.wait_until(lambda: fidget() or puppet.scene.name == "title", most=(IDLE + 20) * TICKS)
    return (puppet.tick - began) / TICKS


def test_still_there_comes_after_sixty_seconds_and_the_demo_after_ten_more(visit):
    puppet = visit()
    puppet.tap(pygame.K_x)
    for ticks, scene in ((60 * TICKS - 1, "play"), (1, "still-there"), (10 * TICKS - 1, "still-there"), (1, "title")):
        puppet.wait(ticks)
        assert puppet.scene.name == scene


def test_the_press_that_answers_still_there_keeps_the_game_and_plays_no_card(visit, launcher):
    puppet = visit(idle=IDLE)
    played = len(launcher.trace("played"))
    puppet.wait_until(lambda: puppet.scene.name == "still-there")
    puppet.press(pygame.K_RETURN)
    puppet.wait((IDLE - 1) * TICKS)
    assert puppet.on_turn
    assert len(launcher.trace("played")) == played


def test_the_next_visitor_finds_everything_as_the_owner_left_it(visit):
    puppet = visit(idle=IDLE)
    owners, first = puppet.settings, puppet.session
    puppet.press(pygame.K_MINUS, pygame.K_c, pygame.K_m, pygame.K_RETURN, pygame.K_ESCAPE)
    altered = puppet.settings
    assert (altered.speed, altered.cards_played, altered.mute) == ("normal", True, True)
    puppet.wait_until(lambda: puppet.scene.name == "title")
    puppet.press(pygame.K_SPACE, pygame.K_RETURN)
    assert puppet.settings == owners
    assert puppet.session is not first
    assert len(puppet.stack.scenes) == 1


def test_a_worn_stick_neither_holds_off_the_idle_timer_nor_wakes_the_demo(visit, launcher):
    puppet, chance = visit(idle=IDLE), random.Random(13)
    pads = launcher.pad().pad, launcher.pad(mapped=False).pad

    def noise():
        chance.choice(pads).tilt(chance.randrange(2), chance.uniform(0.2, 0.3))

    assert fidget_until_the_demo(puppet, noise) <= IDLE + 10
    puppet.wait_until(lambda: noise() or puppet.scene.name != "title")
    assert puppet.scene.name == "deal"


@pytest.mark.parametrize("jam", ["stick", "button", "key"])
def test_a_jammed_control_does_not_keep_the_demo_away(visit, launcher, jam):
    puppet, pad = visit(idle=IDLE), launcher.pad(mapped=False).pad
    {
        "stick": lambda: pad.tilt(0, 1),
        "button": lambda: pad.press(0),
        "key": lambda: puppet.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_LEFT, mod=0)),
    }[jam]()
    assert fidget_until_the_demo(puppet, lambda: None) == pytest.approx(IDLE + 10, abs=0.1)
    puppet.wait(3 * TICKS)
    assert launcher.trace("dealt")[-1]["demo"]


def test_a_trembling_mouse_is_nobody_but_a_moving_one_is_somebody(visit):
    puppet, chance = visit(idle=IDLE), random.Random(13)

    def move(reach):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(400 + chance.randint(0, reach), 200), rel=(1, 0)))

    for _ in range(IDLE + 1):
        move(300)
        puppet.wait(TICKS)
    assert puppet.scene.name == "play"
    assert fidget_until_the_demo(puppet, lambda: move(3)) <= IDLE + 10.1


def test_the_pointer_hides_when_it_is_not_in_use(kiosk):
    puppet = kiosk()
    assert not pygame.mouse.get_visible()
    puppet.click((5, 5))
    assert pygame.mouse.get_visible()
    puppet.wait(3 * TICKS)
    assert not pygame.mouse.get_visible()


def test_the_screensaver_is_held_off_even_in_a_window(kiosk):
    assert not kiosk().screen.fullscreen
    assert not pygame.display.get_allow_screensaver()

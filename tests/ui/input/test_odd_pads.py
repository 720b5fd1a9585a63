"""Pads that appear twice, rest off their centre, or bear other letters."""

import ctypes
import sys

import pygame
import pytest
from pygame import CONTROLLER_BUTTON_A as A
from pygame import CONTROLLER_BUTTON_DPAD_DOWN as DOWN
from pygame import CONTROLLER_BUTTON_START as START

from whist.ui.input.mapper import ECHO, REPEAT_AFTER, REPEAT_EVERY, REPEAT_FOR

SWITCH_PRO = "050000007e0500000920000001800000"  # on Linux, where its bottom button is number 0 and bears a B


@pytest.fixture
def puppet(launcher):
    return launcher.open(seed="HIGHBURY", size=(640, 400))


def rows_down(puppet):
    return list(puppet.controls()).index(puppet.focused)


def together(puppet, *presses, lag=0):
    for hands, button in presses:
        hands.pad.press(button)
        puppet.wait(lag)
    puppet.wait(4)
    for hands, button in presses:
        hands.pad.release(button)
    puppet.wait()


@pytest.mark.parametrize("lag", [0, 1])
def test_a_pad_that_the_system_shows_twice_acts_once(launcher, lead, played, lag):
    puppet, twins = lead(), (launcher.pad(), launcher.pad())
    first = puppet.scene.table.focus
    for button in (pygame.CONTROLLER_BUTTON_DPAD_RIGHT, START):
        together(puppet, *((twin, button) for twin in twins), lag=lag)
    assert puppet.scene.name == "pause"
    together(puppet, *((twin, A) for twin in reversed(twins)), lag=lag)
    assert (puppet.scene.name, played()) == ("play", [])
    puppet.press(pygame.K_LEFT)
    assert puppet.scene.table.focus == first


def test_a_twin_that_sdl_has_no_mapping_for_is_not_heard_though_it_numbers_its_buttons_otherwise(launcher, puppet):
    bare, known = launcher.pad(mapped=False), launcher.pad()
    together(puppet, (bare, 1), (known, A))  # 1 is an encoder's Back
    assert puppet.scene.name == "deal"


def test_a_twin_that_poses_as_a_keyboard_is_not_heard(launcher, lead):
    puppet = lead()
    launcher.pad().pad.press(START)
    puppet.tap(pygame.K_ESCAPE)
    assert puppet.scene.name == "pause"


def test_twin_sticks_held_over_repeat_at_the_pace_of_one(launcher, puppet):
    for hands in (launcher.pad(), launcher.pad()):
        hands.pad.tilt(1, 1)
    puppet.wait(1 + REPEAT_AFTER + REPEAT_EVERY)
    assert rows_down(puppet) == 3


def test_two_people_who_press_one_after_the_other_are_both_heard(launcher, puppet):
    together(puppet, (launcher.pad(), DOWN), (launcher.pad(), DOWN), lag=ECHO)
    assert rows_down(puppet) == 2


@pytest.mark.parametrize(("mapped", "axis", "rest"), [(False, 1, -1), (False, 1, 1), (False, 0, -1), (True, 1, 1)])
def test_an_axis_that_rests_at_its_end_moves_nothing_and_the_buttons_still_work(launcher, puppet, mapped, axis, rest):
    hands = launcher.pad(mapped=mapped)
    hands.pad.unplug()
    hands.pad.plug()
    puppet.wait(1)
    for amount in (rest, rest * 0.98, 0, -rest, 0, rest):  # a pedal trembles, is trodden on, and is let go
        hands.pad.tilt(axis, amount)
        for _ in range(5 if amount == 0 else 40):
            puppet.wait(1)
            assert rows_down(puppet) == 0
    hands.press(DOWN)
    assert rows_down(puppet) == 1


def test_a_pedal_that_says_nothing_until_it_is_touched_moves_nothing(launcher, puppet):
    pad = launcher.pad(mapped=False).pad
    puppet.stage.input.pads.plugged[pad.id] = type(puppet.stage.input.pads.plugged[pad.id])(0, -1000)
    for value in (-1, -0.9, -1):
        puppet.send(pygame.Event(pygame.JOYAXISMOTION, instance_id=pad.id, axis=1, value=value))
        puppet.wait(40)
        assert rows_down(puppet) == 0


def test_a_stick_that_was_held_over_as_it_was_plugged_in_works_once_it_is_let_go(launcher, puppet):
    hands = launcher.pad()
    hands.pad.unplug()
    hands.pad.plug()
    puppet.wait(1)
    for amount in (1, 0, 1, 0):
        hands.pad.tilt(1, amount)
        puppet.wait(20)
    assert rows_down(puppet) == 1


def test_a_direction_that_is_stuck_stops_repeating(launcher, puppet):
    launcher.pad().pad.press(DOWN)
    puppet.wait(REPEAT_FOR + 1)
    stopped = puppet.focused
    puppet.wait(2 * REPEAT_EVERY)
    assert (puppet.focused, puppet.stage.input.repeating) == (stopped, False)


@pytest.mark.parametrize("leaving", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_a_direction_held_as_the_focus_goes_stops_and_no_press_is_heard_until_it_is_back(launcher, puppet, leaving):
    hands = launcher.pad()
    hands.pad.press(DOWN)
    puppet.wait(1)
    puppet.send(pygame.Event(leaving))
    hands.press(A, A, A)
    hands.pad.release(DOWN)
    assert (puppet.scene.name, rows_down(puppet)) == ("title", 1)
    puppet.send(pygame.Event(pygame.WINDOWFOCUSGAINED))
    hands.press(DOWN)
    assert rows_down(puppet) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="SDL has other mappings on each system")
def test_the_bottom_button_of_a_switch_pro_pad_confirms(launcher, puppet):
    from tests.support.virtual_pad import sdl

    class Guid(ctypes.Structure):
        _fields_ = (("data", ctypes.c_uint8 * 16),)

    hands, look_up = launcher.pad(), sdl().SDL_GameControllerMappingForGUID
    look_up.restype = ctypes.c_char_p
    _, name, *binds = look_up(Guid(tuple(bytes.fromhex(SWITCH_PRO)))).decode().split(",")
    assert "Switch Pro" in name
    faces = dict(bind.split(":") for bind in binds if bind[:2] in ("a:", "b:", "x:", "y:"))
    puppet.stage.input.pads.plugged[hands.pad.id].controller.set_mapping(faces)
    hands.press(0)
    assert puppet.scene.name == "deal"

"""Pads and encoders, through SDL itself (player reports 11 to 13)."""

import random

import pygame
import pytest
from pygame import CONTROLLER_AXIS_LEFTX as X
from pygame import CONTROLLER_AXIS_LEFTY as Y
from pygame import CONTROLLER_BUTTON_A as A
from pygame import CONTROLLER_BUTTON_DPAD_DOWN as DOWN

from tests.support.virtual_pad import STEAM_DECK
from whist.ui.table.layout import Zone


@pytest.fixture
def puppet(launcher):
    return launcher.open(seed="HIGHBURY")


def flick(puppet, push, let_go):
    push()
    puppet.wait(3)
    let_go()
    puppet.wait(40)


@pytest.mark.parametrize("mapped", [True, False])
@pytest.mark.parametrize("way", ["buttons", "axes"])
def test_one_push_down_is_one_step(launcher, puppet, mapped, way):
    pad = launcher.pad(mapped=mapped).pad
    if way == "buttons":
        flick(puppet, lambda: pad.press(DOWN), lambda: pad.release(DOWN))
    else:
        flick(puppet, lambda: pad.tilt(Y, 1), lambda: pad.tilt(Y, 0))
    assert puppet.focused == "I have never played"


def test_an_encoders_hat_is_a_d_pad(launcher, puppet):
    pad = launcher.pad(mapped=False).pad
    flick(puppet, lambda: pad.hat(0, -1), lambda: pad.hat(0, 0))
    assert puppet.focused == "I have never played"


def test_a_lever_reported_as_both_hat_and_axes_is_one_step(launcher, puppet):
    pad = launcher.pad(mapped=False).pad
    flick(puppet, lambda: (pad.hat(0, -1), pad.tilt(Y, 1)), lambda: (pad.hat(0, 0), pad.tilt(Y, 0)))
    assert puppet.focused == "I have never played"


def test_a_held_direction_repeats(launcher, puppet):
    launcher.pad().pad.press(DOWN)
    puppet.wait(40)
    assert puppet.focused == "New game"


@pytest.mark.parametrize("mapped", [True, False])
def test_a_worn_stick_moves_nothing(launcher, puppet, mapped):
    pad, noise = launcher.pad(mapped=mapped).pad, random.Random(13)
    for _ in range(300):
        for axis in (X, Y):
            pad.tilt(axis, 0.25 + noise.uniform(-0.05, 0.05))
        puppet.wait(1)
    assert (puppet.focused, puppet.stage.input.device < 0) == ("Play", True)


def test_a_flick_that_springs_back_past_the_middle_is_one_step(launcher, puppet):
    pad = launcher.pad().pad
    for amount in (0.3, 0.6, 0.5, 0.7, 1, 0.4, -0.65, -0.2, 0.25):
        pad.tilt(Y, amount)
        puppet.wait(1)
    puppet.wait(40)
    assert puppet.focused == "I have never played"


def test_a_pad_that_is_announced_twice_acts_once(launcher, puppet):
    hands = launcher.pad()
    puppet.send(*(pygame.Event(kind, device_index=0) for kind in (pygame.CONTROLLERDEVICEADDED, pygame.JOYDEVICEADDED)))
    hands.press(DOWN)
    assert puppet.focused == "I have never played"


def test_a_pad_removed_with_a_direction_held_leaves_no_repeat(launcher, puppet):
    hands = launcher.pad()
    hands.pad.press(DOWN)
    puppet.wait(2)
    hands.unplug()
    puppet.wait(120)
    assert puppet.focused == "I have never played"


def test_a_pad_works_after_fifty_replugs_and_the_removal_of_an_unknown_one(launcher, puppet):
    hands = launcher.pad()
    puppet.send(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=999))
    for _ in range(50):
        hands.unplug()
        hands.plug()
    hands.press(A)
    assert puppet.scene.name == "deal"


def test_losing_the_pad_in_use_pauses_and_losing_another_does_not(launcher, puppet):
    in_use, spare = launcher.pad(), launcher.pad()
    in_use.press(A)
    spare.unplug()
    assert puppet.scene.name == "deal"
    in_use.unplug()
    assert puppet.scene.name == "pause"


def test_the_shoulders_jump_a_suit_and_up_reaches_the_buttons(launcher, puppet):
    hands = launcher.pad()
    hands.press(A)
    puppet.settle()
    table = puppet.scene.table
    suits = list(dict.fromkeys(card.suit for card in table.cards_in(Zone.HAND)))
    before = suits.index(table.focus.suit)
    hands.press(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    assert table.focus.suit == suits[(before + 1) % len(suits)]

    hands.press(pygame.CONTROLLER_BUTTON_DPAD_UP)
    reached = set()
    for _ in puppet.controls():
        reached.add(puppet.scene.bar.focus)
        hands.press(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    assert len(reached) == len(puppet.controls()) == 8


def test_prompts_follow_the_device_last_used(launcher, puppet):
    hands = launcher.pad()
    hands.press(A)
    hands.press(pygame.CONTROLLER_BUTTON_DPAD_UP)
    assert puppet.reads("pad-west") and not puppet.reads("Esc")
    puppet.press(pygame.K_LEFT)
    assert puppet.reads("Esc") and not puppet.reads("pad-west")


def test_a_steam_deck_is_prompted_with_its_own_signs_before_any_is_pressed(launcher, puppet):
    launcher.pad(model=STEAM_DECK)
    assert puppet.reads("xbox-A") and not puppet.reads("Enter")
    puppet.press(pygame.K_DOWN)
    launcher.pad(model=STEAM_DECK)
    assert puppet.reads("Enter") and not puppet.reads("xbox-A")


def test_an_encoders_buttons_are_reassigned_by_pressing_them(launcher, puppet):
    hands = launcher.pad(mapped=False)
    puppet.choose("Settings", "Screen and sound", "Arcade buttons", "Confirm")
    hands.press(1)  # which was Back, so the two change places

    puppet = launcher.open()
    hands = launcher.pad(mapped=False)
    hands.press(1)
    assert puppet.scene.name == "deal"
    hands.press(0)
    assert puppet.scene.name == "pause"

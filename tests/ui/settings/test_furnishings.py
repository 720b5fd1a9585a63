"""Choosing the room, the table and the back, and a place that stands in for them."""

import pygame
import pytest

from whist.model.looks import Looks
from whist.ui.paint.deck import CardPose
from whist.ui.settings.page import SettingsPage


def open_furnishings(puppet, locked):
    puppet.stack.open(
        SettingsPage(puppet.stage, puppet.folder.settings.change, lambda: None, lambda: locked, lambda: None)
    )
    puppet.choose("Furnishings")


def on_show(puppet):
    """The backdrop, and every back."""
    puppet.draw()
    backdrop, *others = (stroke.what for stroke in puppet.canvas.strokes)
    sprites = {what.face.sprite for what in others if isinstance(what, CardPose)}
    return backdrop[:2], {sprite for sprite in sprites if sprite.startswith("backs/")}


def test_what_is_chosen_is_shown_and_kept(launcher):
    puppet = launcher.open()
    open_furnishings(puppet, {})
    puppet.choose("Room: Highbury", "Table: Bath", "Card back: Rosings")
    assert on_show(puppet)[0] == ("room", "highbury")

    puppet = launcher.open()
    assert puppet.canvas.looks == Looks("highbury", "bath", "rosings")
    puppet.choose("Play")
    puppet.wait_until(lambda: puppet.on_turn)
    assert on_show(puppet) == (("table", "bath"), {"backs/rosings"})


def test_a_locked_look_says_how_to_win_it_and_cannot_be_chosen(launcher):
    puppet = launcher.open()
    open_furnishings(puppet, {("room", "meryton"): "Pass evening 3"})
    puppet.press(pygame.K_DOWN, pygame.K_RIGHT, pygame.K_RETURN)
    assert puppet.reads("Pass evening 3") and puppet.settings.room == "salon"
    puppet.press(pygame.K_RIGHT, pygame.K_RETURN)
    assert puppet.settings.room == "highbury"


@pytest.mark.parametrize("back", ["Navy", "Ivory"])
def test_the_released_backs_need_no_winning(launcher, back):
    puppet = launcher.open()
    puppet.choose("Settings", "Furnishings", f"Card back: {back}")
    assert puppet.settings.card_back == back.lower()


def test_a_place_lasts_until_the_title_and_changes_no_setting(launcher):
    puppet = launcher.open()
    puppet.choose("Play")
    puppet.wait_until(lambda: puppet.on_turn)
    on_show(puppet)
    puppet.canvas.place = "meryton"
    puppet.press(pygame.K_RIGHT)
    assert on_show(puppet) == (("table", "meryton"), {"backs/meryton"})
    puppet.loop.flow.home()
    assert puppet.canvas.looks == Looks("salon", "baize", "crimson")

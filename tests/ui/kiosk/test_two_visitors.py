"""Two visitors at a kiosk of another game. They are rivals, so each hand is behind the curtain."""

import pygame
import pytest

from tools.tours.games import play_until


@pytest.mark.parametrize("game", ["german", "knock-out", "nomination"])
def test_the_first_rules_come_over_the_curtain_and_the_hand_is_then_played(launcher, by_the_book, game):
    puppet = launcher.open(kiosk=True, thinker=by_the_book, seed="MERYTON", settings={"game": game})
    puppet.press(pygame.K_RETURN)
    puppet.settle()
    puppet.choose("Two players")
    assert puppet.reads("The two of you") and not puppet.reads("Seat 2")
    puppet.choose("Deal the cards")
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.wait(120)
    table = puppet.scene
    puppet.press(pygame.K_RETURN)
    assert puppet.scene is not table and table.curtain_is_down
    puppet.settle()
    puppet.press(pygame.K_RETURN)
    play_until(puppet, lambda: puppet.scene.name == "hand-summary")
    assert len(launcher.trace("scored")) == 1 and not launcher.trace("error")

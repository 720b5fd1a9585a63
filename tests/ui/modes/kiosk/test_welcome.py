"""What comes of a visitor's choices."""

import pygame

from whist.words.speech import Speaking


def test_two_visitors_on_a_short_visit_are_told_whose_turn_it_is(kiosk):
    puppet = kiosk(visit="short")
    puppet.press(pygame.K_SPACE)
    puppet.choose("Two players", "Deal the cards")
    puppet.wait_until(lambda: puppet.scene.name == "how-to")
    puppet.wait(60)
    puppet.press(pygame.K_RETURN)
    assert puppet.reads("North to play. Follow suit")


def test_how_to_install_a_voice_is_told_to_the_operator_and_not_the_visitor(kiosk):
    puppet = kiosk()
    puppet.press(pygame.K_SPACE)
    puppet.choose("Speech")
    puppet.stage.speech.voice.trouble = Speaking.NO_LIBRARY
    puppet.wait(3)
    assert not puppet.settings.speak and not puppet.reads("pip install")
    assert "pip install" in puppet.folder.log.path.read_text()

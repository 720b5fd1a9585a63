"""What comes of a visitor's choices."""

import pygame

from tools.tours.kiosk import hold_the_corner
from whist.words.speech import Speaking


def test_two_visitors_on_a_short_visit_are_told_whose_turn_it_is(kiosk):
    puppet = kiosk(visit="short")
    puppet.press(pygame.K_SPACE)
    puppet.choose("Two players", "Deal the cards")
    puppet.wait_until(lambda: puppet.scene.name == "how-to")
    puppet.wait(60)
    puppet.press(pygame.K_RETURN)
    assert puppet.reads("North’s turn. Follow suit")


def test_how_to_install_a_voice_is_told_to_the_operator_and_not_the_visitor(kiosk):
    puppet = kiosk()
    puppet.press(pygame.K_SPACE)
    puppet.choose("Easier to see or hear", "Speech")
    puppet.stage.speech.voice.trouble = Speaking.NO_LIBRARY
    puppet.wait(3)
    assert not puppet.settings.speak and not puppet.reads("pip install")
    assert "pip install" in puppet.folder.log.path.read_text()


def test_select_wakes_it_speaking_and_a_voice_lost_in_mid_game_stays_switched_on(kiosk, launcher):
    puppet, pad = kiosk(visit="short"), launcher.pad().pad
    pad.press(pygame.CONTROLLER_BUTTON_BACK)
    puppet.wait()
    puppet.press(pygame.K_RETURN)
    puppet.stage.speech.voice.trouble = Speaking.NO_VOICE
    puppet.wait(3)
    assert puppet.settings.speak and puppet.scene.name != "welcome" and not puppet.stage.notices.waiting


def test_lower_controls_are_all_within_reach_and_nothing_is_made_smaller(kiosk):
    puppet = kiosk(visit="short")
    unit, middle = puppet.canvas.unit, puppet.canvas.box.centery
    puppet.press(pygame.K_SPACE)
    puppet.choose("Easier to see or hear", "Lower controls", "Deal the cards")
    puppet.wait_until(lambda: puppet.scene.name == "how-to")
    for label in ("Play", "Menu", "Resume"):
        puppet.wait(40)
        assert all(box.top > middle for box in puppet.controls().values())
        puppet.choose(label)
    puppet.choose("Menu", "How to play", "Scoring")
    assert puppet.controls()["Controls"].top > middle
    puppet.choose("Back", "Resume")
    assert puppet.on_turn and puppet.scene.bar.tab.top > middle and puppet.canvas.unit == unit


def test_the_keys_are_told_again_in_a_visitors_language_and_a_pin_is_never_read_out(kiosk, launcher):
    launcher.folder.mkdir(exist_ok=True)
    (launcher.folder / "kiosk.toml").write_text("pin = 1813")
    puppet = kiosk()
    puppet.press(pygame.K_v)
    heard = puppet.stage.speech.voice.heard
    puppet.choose("Français")
    assert "A lit votre main" in heard[-2]
    hold_the_corner(puppet)
    heard.clear()
    puppet.choose("8", "3")
    assert puppet.scene.name == "pin" and not heard

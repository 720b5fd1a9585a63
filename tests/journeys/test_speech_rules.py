"""What is said again, what is spelt, in which voice and how loudly."""

import pygame
import pytest

from whist.words.languages import translations
from whist.words.phrase import speaking
from whist.words.spelling import spelt


def heard(puppet):
    voice = puppet.stage.speech.voice
    said, voice.heard = " ".join(voice.heard), []
    return said


@pytest.fixture
def on_turn(launcher):
    puppet = launcher.open(seed="PEMBERLEY", settings={"speak": True})
    puppet.press(pygame.K_RETURN)
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.settle()
    heard(puppet)
    return puppet


def test_a_refusal_a_hint_and_a_notice_are_said_each_time(on_turn):
    puppet = on_turn
    illegal = next(card for card in puppet.view.hand if card not in puppet.view.legal)
    for _ in range(2):
        puppet.click(puppet.corner_of(illegal))
        assert "You must follow hearts" in heard(puppet)
    for _ in range(2):
        puppet.press(pygame.K_h)
        assert puppet.scene.message.split()[-1] in heard(puppet)
    for tell in (puppet.stage.notices.post, puppet.stage.notices.post, puppet.stage.notices.show_only):
        tell("Copied.")
        puppet.wait()
        assert heard(puppet) == "Copied."


def test_a_key_that_moves_nothing_says_the_focus_again_and_one_with_no_job_only_silences(on_turn):
    on_turn.press(pygame.K_ESCAPE)
    heard(on_turn)
    on_turn.press(pygame.K_LEFT)
    assert heard(on_turn) == "Resume."
    on_turn.press(pygame.K_LCTRL)
    assert heard(on_turn) == ""


def test_the_code_is_spelt_wherever_it_is_spoken_and_still_shown_whole(launcher):
    puppet, letters = launcher.open(seed="C2B3FER9AY", settings={"speak": True}), "C, 2, B, 3, F, dash, E, R, 9, A, Y"
    assert letters in heard(puppet)
    puppet.press(pygame.K_RETURN)
    puppet.wait_until(lambda: puppet.on_turn)
    for opens in (pygame.K_ESCAPE, pygame.K_s):
        heard(puppet)
        puppet.press(opens)
        assert letters in heard(puppet) and puppet.reads("C2B3F-ER9AY")
        puppet.press(pygame.K_ESCAPE)


def test_signs_are_spelt_by_their_names_in_the_listeners_language():
    with speaking(translations("es")):
        assert spelt("1.2:8/iy") == "1, punto, 2, dos puntos, 8, barra, I, i griega"


def test_the_voice_follows_the_language_of_the_system_and_then_of_the_setting(launcher, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "")
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    puppet = launcher.open(settings={"speak": True})
    assert puppet.stage.speech.voice.language == "fr"
    puppet.folder.settings.change(language="de")
    puppet.wait()
    assert puppet.stage.speech.voice.language == "de"


def test_at_home_only_mute_quietens_the_voice_and_asking_for_speech_ends_it(launcher):
    puppet = launcher.open(settings={"speak": True, "mute": True, "volume": 0})
    assert puppet.stage.speech.voice.volume == 0
    puppet.press(pygame.K_v, pygame.K_v)
    assert puppet.stage.speech.voice.volume == 1 and not puppet.settings.mute


@pytest.mark.parametrize(("loudest", "mute", "volume"), [(3, False, 0.3**1.7), (0, False, None), (10, True, None)])
def test_a_kiosks_limit_holds_for_a_visitors_speech(launcher, loudest, mute, volume):
    launcher.folder.mkdir()
    (launcher.folder / "kiosk.toml").write_text(f"loudest = {loudest}")
    puppet = launcher.open(kiosk=True, settings={"mute": mute, "volume": 10})
    for key in (pygame.K_v, pygame.K_v, pygame.K_v):  # on, off and on
        puppet.press(key)
    voice = puppet.stage.speech.voice
    assert (voice and voice.volume) == volume

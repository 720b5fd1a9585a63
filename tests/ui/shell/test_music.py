import pygame
import pytest

from whist.model.settings import Settings
from whist.store.settings_format import decode

music = pygame.mixer.music


def test_the_music_has_its_own_volume_and_stops_altogether_when_silent(launcher):
    puppet = launcher.open(settings={"volume": 0, "music": 10})
    puppet.wait(30)
    assert music.get_busy() and music.get_volume() == 1
    puppet.press(pygame.K_m)
    assert not music.get_busy()
    puppet.press(pygame.K_m)
    assert music.get_busy()
    puppet.folder.settings.change(volume=8, music=0)
    puppet.wait()
    assert not music.get_busy()


def test_each_piece_is_heard_before_any_comes_again(launcher, monkeypatch):
    heard, load = [], music.load
    monkeypatch.setattr(music, "load", lambda file: (heard.append(file), load(file)))
    puppet = launcher.open()
    for _ in range(7):
        puppet.wait(1)
        music.stop()
    assert len(set(heard[:6])) == 6 and heard[6] == heard[0]


def test_it_gives_way_to_a_cadence(launcher):
    puppet = launcher.open(settings={"music": 10})
    puppet.wait(30)
    puppet.stage.audio.play("rubber")
    puppet.wait(1)
    assert music.get_volume() == pytest.approx(0.25)


def test_settings_that_asked_for_silence_before_there_was_music_still_get_it():
    assert decode("volume = 0")[0] == Settings(volume=0, music=0)
    assert decode("volume = 0\nmusic = 3")[0].music == 3

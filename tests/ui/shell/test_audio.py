"""Sound follows its device. SDL's disk driver is the device: it opens only while its file's folder exists."""

import os
import shutil
import subprocess
import sys
import threading
from unittest.mock import Mock

import pygame
import pytest

from whist.model.settings import Settings
from whist.ui.shell import speakers
from whist.ui.shell.audio import EAGER_LOOKS, LOOK_EVERY, Audio


@pytest.fixture
def socket(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "socket" / "speaker"))
    return tmp_path / "socket"


def look_again(puppet, ticks=LOOK_EVERY):
    puppet.wait(ticks)
    for thread in threading.enumerate():
        if isinstance(thread, speakers.Search):
            thread.join()
    puppet.wait(1)


def is_heard(audio):
    audio.play("hand")
    return audio.is_open and pygame.mixer.get_busy()


def removed(which, iscapture=0):
    return pygame.Event(pygame.AUDIODEVICEREMOVED, which=which, iscapture=iscapture)


def test_a_device_that_is_there_at_the_start_is_heard(launcher):
    puppet = launcher.open(looks_for_sound=True)
    look_again(puppet, ticks=0)
    assert is_heard(puppet.stage.audio)


def test_a_device_that_comes_late_is_heard(launcher, socket):
    puppet = launcher.open(looks_for_sound=True)
    look_again(puppet)
    assert not is_heard(puppet.stage.audio)
    socket.mkdir()
    look_again(puppet)
    assert is_heard(puppet.stage.audio)


def test_a_device_that_is_lost_is_heard_each_time_that_it_returns(launcher, socket):
    socket.mkdir()
    puppet = launcher.open()
    for _ in range(2):
        assert is_heard(puppet.stage.audio)
        puppet.loop.step([removed(2)])
        shutil.rmtree(socket)
        look_again(puppet)
        assert not is_heard(puppet.stage.audio)
        socket.mkdir()
        look_again(puppet)
    assert is_heard(puppet.stage.audio)


def test_the_loss_of_a_microphone_or_of_an_idle_device_changes_nothing(launcher):
    puppet = launcher.open()
    puppet.loop.step([removed(0), removed(2, iscapture=1)])
    assert is_heard(puppet.stage.audio)


def test_the_game_goes_on_while_a_sound_server_hangs(launcher, socket, monkeypatch):
    asked, answered = threading.Event(), threading.Event()
    monkeypatch.setattr(speakers, "_opens", lambda: asked.set() or not answered.wait())
    puppet = launcher.open(looks_for_sound=True)
    assert asked.wait(60)
    puppet.press(pygame.K_RETURN)
    puppet.play_a_card()
    answered.set()
    assert launcher.trace("played") and not launcher.trace("error")


def test_it_looks_less_often_while_there_is_nothing_to_play(monkeypatch):
    search = Mock(found=False, is_alive=lambda: False)
    monkeypatch.setattr("whist.ui.shell.audio.Search", lambda **_: search)
    audio = Audio(Settings)

    def looks_in(periods):
        search.start.reset_mock()
        for _ in range(periods * (LOOK_EVERY + 1)):
            audio.update([])
        return search.start.call_count

    assert (looks_in(EAGER_LOOKS), looks_in(20)) == (EAGER_LOOKS, 2)
    audio.play("card")
    assert looks_in(20) == 20


SEARCHES = """
import pygame.window
from whist.ui.shell.speakers import Search
for tries in (5, 30):
    for _ in range(tries):
        Search().run()
    print(open("/proc/self/statm").read().split()[1])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_a_kiosk_may_look_for_a_device_all_day_without_growing():
    absent = os.environ | {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "absent"}
    before, after = map(int, subprocess.check_output([sys.executable, "-c", SEARCHES], env=absent).split())
    assert (after - before) * os.sysconf("SC_PAGESIZE") < 1_000_000


def test_the_games_own_words_reach_the_terminal_while_the_libraries_are_kept_quiet():
    program = "from whist.ui.shell.quiet import *\nwith quietly(): os.write(2, b'theirs'); sys.stderr.write('ours')"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).stderr == b"ours"

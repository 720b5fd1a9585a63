import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from tools import soak
from whist.ui.kiosk.demo import DemoTable
from whist.ui.kiosk.visit import WholeHandsTable
from whist.ui.paint.tween import TICKS

UNIT = Path(__file__).parents[3] / "docs" / "whist-kiosk.service"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the soak reads its memory from /proc")


def broken(*_):
    raise RuntimeError("the candle fell over")


def test_after_an_error_the_demo_is_back_within_five_seconds_and_only_the_log_knows(visit, launcher, monkeypatch):
    puppet = visit()
    puppet.press(pygame.K_MINUS)
    monkeypatch.setattr(WholeHandsTable, "may_go_on", property(broken))
    puppet.loop.frame([])
    monkeypatch.undo()
    assert puppet.reads("Press any button to play")
    assert not puppet.reads("wrong")
    puppet.loop.frame([], 5 * TICKS)
    assert launcher.trace("dealt")[-1]["demo"]
    assert puppet.settings.speed == "fast"
    assert "the candle fell over" in (launcher.folder / "errors.log").read_text()


def test_an_error_in_the_attract_loop_itself_only_starts_it_again(kiosk, launcher, monkeypatch):
    puppet = kiosk()
    with monkeypatch.context() as patch:
        patch.setattr(DemoTable, "start", broken)
        puppet.loop.frame([], 3 * TICKS)
    puppet.loop.frame([], 3 * TICKS)
    assert [line["event"] for line in launcher.trace("error", "dealt")] == ["error", "dealt"]


@on_linux
def test_a_short_soak_with_random_visitors_has_no_error_and_flat_memory():
    report = soak.soak(4, "BRIEF", ticks=600)
    assert (report.hands, report.errors) == (4, [])
    assert report.visitors_hands
    assert report.growth(warm_up=3) < soak.MOST_GROWTH


@on_linux
def test_the_soak_notices_an_error(monkeypatch):
    faults = iter([broken])
    monkeypatch.setattr(DemoTable, "may_go_on", property(lambda _: next(faults, lambda: True)()))
    assert soak.soak(1, "SHORT", visitors=False, ticks=1800).errors == ["RuntimeError: the candle fell over"]


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
def test_the_unit_tells_the_game_where_its_users_sound_server_is(tmp_path):
    game = tmp_path / "whist"
    game.write_text('#!/bin/sh\necho "$XDG_RUNTIME_DIR" "$@"\n')
    game.chmod(0o755)
    line = re.findall("^ExecStart=(.*)", UNIT.read_text(), re.MULTILINE)[0]
    command = shlex.split(line.replace("/usr/bin/whist", str(game)).replace("$$", "$"))
    said = subprocess.check_output(command, env={"PATH": os.defpath, "STATE_DIRECTORY": "/data"}, text=True)
    assert said == f"/run/user/{os.getuid()} --kiosk --data-dir /data\n"


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / UNIT.name
    unit.write_text(UNIT.read_text().replace("/usr/bin/whist", shutil.which("true")))  # it must exist
    verdict = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True, check=False)
    assert verdict.returncode == 0
    assert UNIT.name not in verdict.stdout + verdict.stderr

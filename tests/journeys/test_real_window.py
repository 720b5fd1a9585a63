"""The real program, in a real window on a virtual X server, with keys sent from outside."""

import os
import shutil
import signal
import sys

import pytest

from tools.desktop import NEEDS, desktop, whist, xdotool

MISSING = [tool for tool in NEEDS if not shutil.which(tool)]
pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="the virtual X server is Linux's"),
    pytest.mark.skipif(bool(MISSING) and "CI" not in os.environ, reason=f"needs {', '.join(MISSING)}"),
]


def test_the_game_fills_a_screen_that_has_no_window_manager(tmp_path):
    with desktop(1600, 900, managed=False) as env, whist(tmp_path / "data", env, most=100) as window:
        window.until("scene")
        geometry = xdotool(env, "search", "--class", "regency-whist", "getwindowgeometry")
    assert "Position: 0,0" in geometry
    assert "1600x900" in geometry


def test_a_newcomer_plays_fullscreen_is_killed_and_carries_on(tmp_path):
    folder = tmp_path / "mes données 牌"
    with desktop(1280, 720) as env:
        env |= {"LANG": "C", "LC_ALL": "C", "SDL_AUDIODRIVER": "nonexistent"}
        with whist(folder, env, "--seed", "KELLYNCH", "--speed", "fast", most=100) as window:
            assert window.until("scene")["name"] == "title"
            assert "1280x720" in xdotool(env, "getwindowgeometry", window.focus())
            window.confirm()
            plays = []
            while len(plays) < 8:
                line = window.until("turn", "played")
                if line["event"] == "turn":
                    window.confirm()
                else:
                    plays.append(line["card"])
            assert window.until("saved")["cards"] == 8
            window.process.kill()

        with whist(folder, env, most=100) as window:
            window.until("scene")
            window.focus()
            window.confirm()
            assert window.until("resumed")["plays"] == plays
            window.until("turn")
            window.process.send_signal(signal.SIGHUP)
            assert window.until("saved")["cards"] >= 8
            assert window.process.wait() == 0
            assert window.process.stderr.read() == ""

        with whist(folder, env, most=100) as window:
            window.until("scene")
            window.process.send_signal(signal.SIGTERM)
            assert window.process.wait() == 0

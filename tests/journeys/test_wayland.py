"""The real program, as a client of a real Wayland compositor."""

import os
import shutil
import sys

import pytest

from tools.desktop import wayland, whist

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="weston is Linux's"),
    pytest.mark.skipif(not shutil.which("weston") and "CI" not in os.environ, reason="needs weston"),
]


@pytest.mark.thorough
def test_a_hand_is_played_fullscreen_under_wayland(tmp_path):
    flags = "--seed", "KELLYNCH", "--speed", "fast", "--partner", "book"
    with (
        wayland(640, 400) as env,
        whist(tmp_path / "data", env, *flags, program="tests.support.tapping", most=100) as window,
    ):
        assert window.until("scene")["name"] == "title"
        assert len({window.until("played")["card"] for _ in range(52)}) == 52
        assert sum(window.until("scored")["tricks"]) == 13
        window.process.terminate()
        assert (window.process.wait(), window.process.stderr.read()) == (0, "")

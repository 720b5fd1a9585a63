"""The real program, when its X server or its compositor goes away."""

import json
import os
import shutil
import sys
from contextlib import ExitStack

import pytest

from tools.desktop import desktop, wayland, whist

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="Xvfb and weston are Linux's"),
    pytest.mark.skipif(
        not (shutil.which("weston") and shutil.which("Xvfb")) and "CI" not in os.environ, reason="needs weston and Xvfb"
    ),
]


@pytest.mark.parametrize(
    "display", [lambda: wayland(640, 400), lambda: desktop(640, 400, managed=False)], ids=["wayland", "x11"]
)
def test_a_kiosk_that_loses_its_display_keeps_its_record_and_exits_with_a_failure(tmp_path, display):
    folder = tmp_path / "data"
    with ExitStack() as server:
        env = server.enter_context(display())
        with whist(folder, env, "--kiosk", "--visit", "short", program="tests.support.tapping", most=60) as window:
            window.until("turn")
            server.close()
            assert window.process.wait() == 1
            assert "whist: the display has gone" in window.process.stderr.read()
    [(visits, _, _)] = json.loads((folder / "kiosk.json").read_text())["use"].values()
    assert visits == 1

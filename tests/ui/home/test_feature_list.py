"""A feature needs only a line in the list."""

import subprocess
import sys

import pytest

from whist.ui import feature_list
from whist.ui.menu.feature import Feature
from whist.words.title import Masthead, TitleEntry


class Patience(Feature):
    label = Masthead.REGENCY
    note = Masthead.WHIST

    def __init__(self, menu):
        self.menu = menu
        self.calls = []

    def draw_picture(self, canvas, box):
        pass

    def open(self):
        self.calls.append("open")

    def leave(self):
        self.calls.append("leave")


@pytest.mark.parametrize("menu", [TitleEntry.NEW_GAME, TitleEntry.LEARN])
def test_a_listed_feature_can_be_chosen_and_is_left_when_the_game_closes(launcher, monkeypatch, menu):
    patience = Patience(menu)
    listed = feature_list.features
    monkeypatch.setattr(feature_list, "features", lambda *arguments: [patience, *listed(*arguments)])
    launcher.open(size=(512, 320)).choose(menu(), "Regency")
    launcher.close()
    assert patience.calls == ["open", "leave"]


def test_the_title_waits_for_no_feature():
    program = "import sys, whist.ui.app, whist.ui.assembly; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "whist.ui.home.title" in loaded
    assert not [name for name in loaded if name.startswith(("whist.features.", "whist.ai", "whist.ui.match"))]

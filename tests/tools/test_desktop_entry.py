"""The entry starts the game in its folder, whatever the launcher tells it and wherever the folder goes."""

import os
import shutil
import subprocess
import sys

import pytest

from tools import desktop_entry

ENTRY = "regency-whist.desktop"
AWKWARD = "mes jeux 牌 $HOME `id` 100%k 'a' \"b\" \\n"

pytestmark = pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gio"), reason="needs Linux and its gio")


def built(folder):
    """A standalone folder whose game only says where it is."""
    folder.mkdir()
    (folder / "whist").write_text('#!/bin/sh\nreadlink -f "$0"\n')
    (folder / "whist").chmod(0o755)
    desktop_entry.write(folder)
    return folder


def output(*command, **environment):
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, check=True)
    return os.fsdecode(done.stdout).strip()


@pytest.mark.parametrize("name", ["games", AWKWARD], ids=["plain", "awkward"])
def test_the_entry_starts_the_game_beside_it(tmp_path, name):
    folder = built(tmp_path / name)
    assert output("gio", "launch", folder / ENTRY) == str(folder / "whist")


def test_a_folder_that_has_moved_is_added_to_the_menu_from_its_new_place(tmp_path):
    folder = built(tmp_path / "games")
    output(folder / "add-to-menu", XDG_DATA_HOME=str(tmp_path))
    folder = folder.rename(tmp_path / AWKWARD)
    output(folder / "add-to-menu", XDG_DATA_HOME=str(tmp_path))
    for entry in (tmp_path / "applications" / ENTRY, folder / ENTRY):
        assert output("gio", "launch", entry) == str(folder / "whist")


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="needs desktop-file-validate")
def test_the_entry_is_valid(tmp_path):
    assert output("desktop-file-validate", built(tmp_path / AWKWARD) / ENTRY) == ""

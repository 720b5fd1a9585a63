"""tests/saves/releases holds a data folder that each release wrote as it was played. Each opens whole.

The figures are those that a release's `whist statistics` gave for the same folders.
"""

import json
import shutil
from datetime import date, datetime
from functools import partial
from pathlib import Path

import pygame
import pytest

from tests.store.samples import notices_of, opened
from tests.store.test_slots import loaded
from tests.table.tables import finish, resume
from whist import __version__
from whist.commands.statistics import statistics
from whist.features.daily.day import DEALS, Day
from whist.features.daily.diary import Diary
from whist.features.kiosk.board import KioskBoard
from whist.features.kiosk.house import read_house
from whist.features.puzzles.solved import read_solved
from whist.store.phones_file import TableAddress

RELEASES = Path(__file__).parents[1] / "saves" / "releases"
FIRST, SECOND, THIRD = "8dd2ee7", "a29735b", "2.0.0"
FIGURES = {  # hands, those helped, games lost, and odd tricks won and lost
    FIRST: {"Renée": (5, 1, 1, 4, 6)},
    SECOND: {"Renée": (21, 1, 1, 26, 13), "O’Neil": (1, 0, 0, 0, 2), "Наташа": (1, 0, 0, 0, 3)},
    THIRD: {"Renée": (3, 0, 0, 3, 3)},
}


@pytest.fixture
def figures(capsys):
    def figures(folder):
        assert statistics(folder, None, as_json=True) == 0
        names = "hands", "hands_helped", "games_lost", "odd_tricks_won", "odd_tricks_lost"
        lines = map(json.loads, capsys.readouterr().out.splitlines())
        return {line["profile"]: tuple(line[name] for name in names) for line in lines}

    return figures


def test_this_version_has_a_folder():
    assert __version__ in FIGURES


@pytest.mark.parametrize("release", FIGURES)
def test_the_figures_are_the_same_before_and_after_the_upgrade_and_from_the_backup(tmp_path, figures, release):
    path = shutil.copytree(RELEASES / release, tmp_path / "data")
    assert figures(path) == FIGURES[release]
    with opened(path) as folder:
        assert notices_of(folder) == []
    assert figures(path) == FIGURES[release]
    (path / "records.sqlite").write_bytes(b"")
    assert figures(path) == FIGURES[release]


@pytest.mark.parametrize(
    ("release", "seed", "plays"), [(FIRST, "LONGBOURN", [52] * 5 + [9]), (SECOND, "PEMBERLEY", [52, 8])]
)
def test_the_saved_match_plays_on_and_counts_each_hand_once(tmp_path, figures, release, seed, plays):
    with opened(shutil.copytree(RELEASES / release, tmp_path / "data")) as folder:
        save, now = folder.match.save, folder.settings.now
        assert (save.seed, [len(hand.plays) for hand in save.hands]) == (seed, plays)
        assert (now.card_back, now.target, now.lessons_done) == ("navy", 10, ("tricks",))
        played = len(finish(resume(save, folder)).save.sheet) - len(save.sheet)
    assert figures(folder.path)["Renée"][0] == FIGURES[release]["Renée"][0] + played


@pytest.mark.parametrize(("release", "hands"), [(FIRST, 1), (SECOND, 2)])
def test_the_kiosks_record_opens(tmp_path, monkeypatch, release, hands):
    monkeypatch.setattr("whist.features.kiosk.board.today", lambda: "2026-12-31")
    with opened(shutil.copytree(RELEASES / release, tmp_path / "data"), kiosk=True) as folder:
        assert (folder.shared(KioskBoard).best, folder.shared(KioskBoard).hands_today, notices_of(folder)) == (
            [("REN", 8)],
            hands,
            [],
        )


@pytest.mark.parametrize("damaged", [False, True])
def test_each_profile_keeps_its_seals_streak_and_puzzles(tmp_path, clock, damaged):
    clock.moment = datetime(2026, 12, 31)
    path = shutil.copytree(RELEASES / SECOND, tmp_path / "data")
    if damaged:  # a byte of an index, before there is any backup
        data = bytearray((path / "records.sqlite").read_bytes())
        data[5 * 4096] = 0
        (path / "records.sqlite").write_bytes(data)
    with opened(path) as folder:
        records = folder.records.direct
        assert len(notices_of(folder)) == damaged
        assert [len(records.read(partial(read_solved, name), {})) for name in FIGURES[SECOND]] == [2, 1, 0]
        assert (folder.settings.now.main_name, loaded(folder)) == ("O’Neil", {})
        folder.profiles.load()
        folder.disk.report(wait=True)
        folder.profiles.choose("Renée")
        slots = loaded(folder)
        diary = Diary(folder.slots)
        diary.load(bool)
        folder.disk.report(wait=True)
    assert {f"seal/philips/{goal}" for goal in range(3)} <= slots.keys() and slots["evening/lucas-lodge"].save
    states = {date(2026, 12, day): slots[f"daily/2026-12-{day}"].state for day in (29, 30)}
    assert diary.streak == 2
    assert [Day.read(day, state).done for day, state in states.items()] == [DEALS, DEALS]


def test_the_phones_keep_their_address_and_seats_and_the_house_its_file(tmp_path):
    with opened(shutil.copytree(RELEASES / SECOND, tmp_path / "data")) as folder:
        assert folder.phones.place == TableAddress("127.0.0.1", 36411, "m9ghm")
        assert [player.name for player in folder.match.save.players if player.phone] == ["Renée", "Наташа"]
    house, mistakes = read_house(folder.path, lambda text: False)
    assert (house.loudest, len(house.panel), mistakes) == (6, 2, [])


def test_enter_continues_the_game_of_nomination_whist_and_the_season_and_the_day_are_kept(launcher, clock):
    clock.moment = datetime(2027, 1, 1)
    shutil.copytree(RELEASES / THIRD, launcher.folder)
    puppet = launcher.open()
    slots = loaded(puppet.folder)
    assert slots["evening/philips"].save.sheet and Day.read(date(2027, 1, 1), slots["daily/2027-01-01"].state).done == 1
    puppet.press(pygame.K_RETURN)
    save = puppet.session.save
    assert (save.rules.name, save.seed, len(save.hands)) == ("nomination", "DONWELL", 2)
    assert not launcher.trace("notice", "error")

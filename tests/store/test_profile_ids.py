"""A profile is known by its id, and each change to one is made whole or not at all."""

import re
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.store.samples import notices_of, opened, records_in_use
from tests.store.test_profiles import everyone, hands
from tests.table.tables import ANNE, KIT, finish, resume, sit, step
from whist.features.coach.history import History
from whist.features.coach.past import SortOrder
from whist.model.player import Player
from whist.store import profiles
from whist.table.tally import next_game, tally

KEPT = Path(__file__).parents[1] / "saves"


@contextmanager
def started(path):
    with opened(path) as folder:
        everyone(folder)
        yield folder
        folder.disk.report(wait=True)


def names(folder):
    return [each.name for each in everyone(folder)]


def play_on(folder, cards):
    save = folder.match.save.with_each_player(folder.profiles.labelled)
    return step(resume(save.reseated(folder.profiles.seat(save.players)), folder), cards)


@pytest.fixture
def zoes_folder(tmp_path):
    """She is the player in use, and is in the second hand of a saved match against Kit."""
    with started(tmp_path / "data") as folder:
        folder.profiles.choose(folder.profiles.add("Zoë").name)
        step(sit(folder, "regency", players=folder.profiles.seat([ANNE, KIT, Player("Zoë"), ANNE])), 60)
    return tmp_path / "data"


def type_south(path, new):
    file = path / "settings.toml"
    typed = re.sub(r"(?m)^names = .*", f'names = ["", "", "{new}", ""]', file.read_text("utf-8"))
    file.write_text(typed, "utf-8")


@pytest.mark.parametrize("change", ["rename", "delete", "reset"])
def test_a_change_while_the_records_are_locked_changes_nothing_and_says_so(zoes_folder, change):
    with started(zoes_folder) as folder, records_in_use(zoes_folder):
        zoe = folder.profiles.current
        {
            "rename": lambda: folder.profiles.rename(zoe, "Zara"),
            "delete": lambda: folder.profiles.delete(zoe),
            "reset": lambda: folder.statistics.reset(zoe.id),
        }[change]()
        assert "locked" in notices_of(folder)[0] and folder.profiles.current == zoe
    with started(zoes_folder) as folder:
        assert folder.profiles.current == zoe and folder.settings.now.main_name == "Zoë"
        play_on(folder, 48)
        assert names(folder) == ["", "Zoë", "Kit"] and hands(folder, "Zoë") == [2]


@pytest.mark.parametrize("version", ["2", "now"])
def test_a_kill_as_soon_as_the_records_have_a_new_name_leaves_the_change_whole(zoes_folder, tmp_path, version):
    path = zoes_folder if version == "now" else shutil.copytree(KEPT / version, tmp_path / "old")
    with started(path) as folder:
        person, before = folder.profiles.find("Zoë"), names(folder)
        host, [played] = folder.profiles.current, hands(folder, "Zoë")
        folder.profiles.rename(person, "Zara")
        if host != person:
            folder.profiles.rename(host, "Kitty")
        shutil.copytree(path, tmp_path / "killed")
    with started(tmp_path / "killed") as folder:
        assert folder.profiles.current.id == host.id and folder.settings.now.main_name in ("Zara", "Kitty")
        assert "Zara" in [each.name for each in play_on(folder, 48).players]
        assert len(names(folder)) == len(before) and hands(folder, person.id) == [played + 1]


def test_a_kill_as_soon_as_the_records_have_a_deletion_leaves_it_whole(zoes_folder, tmp_path):
    with started(zoes_folder) as folder:
        folder.profiles.delete(folder.profiles.current)
        shutil.copytree(zoes_folder, tmp_path / "killed")
    with started(tmp_path / "killed") as folder:
        play_on(folder, 48)
        assert folder.settings.now.main_name == "" and names(folder) == ["", "Kit"]
        assert hands(folder, "", "Kit") == [0, 2]


def test_the_first_profiles_lessons_go_with_it_even_after_a_kill(tmp_path):
    with started(shutil.copytree(KEPT / "2", tmp_path / "data")) as folder:
        assert folder.profiles.lessons_done
        folder.profiles.delete(folder.profiles.current)
        shutil.copytree(folder.path, tmp_path / "killed")
    for path in "data", "killed":
        with started(tmp_path / path) as folder:
            assert (folder.profiles.current.name, folder.profiles.lessons_done) == ("", ())


def test_somebody_who_was_added_and_chosen_while_the_records_were_locked_is_there_next_time(zoes_folder):
    with opened(zoes_folder) as folder:
        everyone(folder)
        with records_in_use(zoes_folder):
            added = folder.profiles.add("Max")
            folder.profiles.choose("Max")
            shutil.copytree(zoes_folder, zoes_folder.with_name("quit"))
    with started(zoes_folder.with_name("quit")) as folder:
        assert folder.profiles.current == added and added in folder.records.direct.profiles()


@pytest.mark.parametrize("is_first", [False, True])
def test_a_new_profile_inherits_nothing_from_a_deleted_one_of_the_same_name(tmp_path, is_first):
    with started(tmp_path) as folder:
        if is_first:
            folder.profiles.rename(folder.profiles.current, "Kit")
            everyone(folder)
        step(sit(folder, "regency", players=folder.profiles.seat([ANNE, ANNE, KIT, ANNE])), 60)
        gone = folder.profiles.find("Kit")
        folder.profiles.delete(gone)
    with started(tmp_path) as folder:
        folder.profiles.add("Kit")
        south = play_on(folder, 48).players[2]
        assert (south.name, south.guest) == ("Kit", True) and hands(folder, "", "Kit") == [0, 0]
        assert names(folder) == ["", "Kit"] and gone.id not in [each.id for each in everyone(folder)]


def test_two_people_who_swap_names_keep_their_own_seats_results_past_hands_and_tally(zoes_folder):
    with started(zoes_folder) as folder:
        zoe, kit = folder.profiles.find("Zoë"), folder.profiles.find("Kit")
        again = next_game(finish(resume(folder.match.save)).save)
        before = tally(again)
        step(resume(again, folder))
        for person, name in (zoe, "Max"), (kit, "Zoë"), (zoe, "Kit"):
            folder.profiles.rename(person, name)
    with started(zoes_folder) as folder:
        assert folder.profiles.current == zoe._replace(name="Kit")
        assert [(each.name, each.profile) for each in folder.match.save.players[1:3]] == [
            ("Zoë", kit.id),
            ("Kit", zoe.id),
        ]
        swapped = {"Zoë": "Kit", "Kit": "Zoë"}
        assert tally(folder.match.save) == [(swapped.get(name, name), *figures) for name, *figures in before]
        listings = []
        folder.shared(History).listing(zoe.id, SortOrder.NEWEST, 0, 1, listings.append)
        folder.disk.report(wait=True)
        assert [each.name for each in listings[0].lines[0].hand.players[1:3]] == ["Zoë", "Kit"]


@pytest.mark.parametrize(("typed", "meant"), [("Kit", "Kit"), ("KÍT ", "Kit"), ("Max", "Max"), ("", "")])
def test_a_name_that_is_typed_into_the_settings_chooses_the_profile(zoes_folder, typed, meant):
    type_south(zoes_folder, typed)
    with started(zoes_folder) as folder:
        assert folder.profiles.current.name == meant and hands(folder, folder.settings.now.main_profile) == [
            meant == "Kit"
        ]
        assert folder.match.save.players[2].name == "Zoë"


def test_a_name_that_is_typed_over_before_any_hand_is_counted_does_not_take_the_saved_match(tmp_path):
    (tmp_path / "settings.toml").write_text('names = ["", "", "Kit", ""]', "utf-8")
    with started(tmp_path) as folder:
        step(sit(folder, players=folder.profiles.seat(folder.settings.now.players)), 4)
    type_south(tmp_path, "Max")
    with started(tmp_path) as folder:
        play_on(folder, 48)
        assert hands(folder, "Kit", "Max") == [1, 0]


def test_old_profiles_that_the_rule_finds_alike_both_survive_and_may_sit_together(tmp_path):
    shutil.copytree(KEPT / "2", tmp_path, dirs_exist_ok=True)
    with closing(sqlite3.connect(tmp_path / "records.sqlite")) as db, db:
        db.execute("INSERT INTO profiles (name) VALUES ('Zoe')")
    with started(tmp_path) as folder:
        [before] = hands(folder, "Zoë")
        step(sit(folder, players=folder.profiles.seat([ANNE, Player("zoe"), Player("Zoë"), ANNE])), 52)
        assert names(folder) == ["Kit", "Zoë", "Max", "Zoe"] and hands(folder, "Zoë", "Zoe") == [before + 1, 1]


def test_with_no_room_for_a_profile_a_new_name_is_told_that_it_is_not_counted(tmp_path, monkeypatch):
    monkeypatch.setattr(profiles, "MOST_PROFILES", 2)
    with started(tmp_path) as folder:
        step(sit(folder, players=folder.profiles.seat([KIT, ANNE, Player("Zoë"), ANNE])), 52)
        assert notices_of(folder) == ["There is room for only 2 profiles, so Zoë plays as a guest, and is not counted."]
        assert names(folder) == ["", "Kit"] and hands(folder, "", "Kit") == [0, 1]


def test_a_save_of_version_three_opens_whole_and_plays_on(tmp_path):
    shutil.copy(KEPT / "3" / "match.pickle", tmp_path)
    with started(tmp_path) as folder:
        first, second = folder.match.save.hands
        assert (first.help, first.unaided, len(second.plays)) == (("hint",), (1,), 18)
        assert [player.name for _, player in second.others] == ["Zoë"] * 3
        assert all(player.profile > 1 for player in folder.match.save.players if player.is_person)
        play_on(folder, 34)
        assert hands(folder, "Kit", "Zoë", "Max") == [2, 2, 1]

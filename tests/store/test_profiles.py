"""Each person has their own results and progress."""

import shutil
from functools import partial
from pathlib import Path

import pytest

from tests.store.samples import full_disk, notices_of, opened, records_in_use, tally_of
from tests.table.tables import ANNE, KIT, finish, resume, sit, step
from whist.model.player import GUEST, Player
from whist.model.profile import Profile
from whist.store import profile_rows
from whist.store.profile_rows import rename_profile, write_profile

ZOE = Player("Zoë")


def hands(folder, *names):
    return [sum(tally_of(folder, name).of(helped=helped).hands for helped in (False, True)) for name in names]


def everyone(folder):
    folder.profiles.load()
    folder.disk.report(wait=True)
    return folder.profiles.everyone


def labels(folder):
    return [each._replace(id=0) for each in everyone(folder)]


def test_each_person_is_counted_from_their_own_side_and_a_guest_not_at_all(folder):
    match = finish(sit(folder, players=[KIT, ZOE, Player(), GUEST])).match
    assert [each.name for each in everyone(folder)] == ["", "Kit", "Zoë"]
    first, kit, zoe = (tally_of(folder, name).of() for name in ("", "kit", "ZOË"))
    assert first == kit and (kit.hands, zoe.hands) == (len(match.sheet),) * 2
    assert (
        (kit.games_won, kit.odd_tricks_won)
        == (zoe.games_lost, zoe.odd_tricks_lost)
        != (zoe.games_won, zoe.odd_tricks_won)
    )


def test_one_name_in_two_seats_is_counted_once(folder):
    step(sit(folder, players=[KIT, Player("KIT"), ZOE, ANNE]), 52)
    assert hands(folder, "Kit", "Zoë", "") == [1, 1, 0]


def test_a_hand_counts_for_those_who_played_it_even_if_the_records_have_to_be_made_again(tmp_path):
    with opened(tmp_path) as folder:
        session = step(sit(folder, "regency", players=[ANNE, ANNE, KIT, ANNE]), 60)
        session.reseat([ZOE, ANNE, ANNE, ANNE])
        step(session, 45)
        assert hands(folder, "Kit", "Zoë") == [2, 1] and tally_of(folder, "Zoë").of(helped=True).hands == 1
    (tmp_path / "records.sqlite").unlink()
    with opened(tmp_path) as folder:
        assert hands(folder, "Kit", "Zoë") == [2, 1]


def test_what_the_release_stored_belongs_to_the_first_who_has_the_name_that_south_had(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "saves" / "1", tmp_path, dirs_exist_ok=True)
    with opened(tmp_path) as folder:
        [first], [before] = everyone(folder), hands(folder, "")
        assert first == folder.profiles.current == Profile("Kit", id=1) and folder.profiles.lessons_done
        step(resume(folder.match.save, folder), 46)
        assert hands(folder, "Kit", "Zoë") == [before + 1, 1]


def test_a_new_name_keeps_the_results_and_reaches_the_settings_and_the_saved_match(tmp_path):
    with opened(tmp_path) as folder:
        step(sit(folder, "regency", players=[ANNE, ANNE, KIT, ANNE]), 60)
        folder.profiles.choose("Kit")
        kit = everyone(folder)[1]
        folder.profiles.set_cameo(kit, "rose")
        folder.profiles.rename(kit, "Kitty")
    with opened(tmp_path) as folder:
        assert everyone(folder)[1:] == [folder.profiles.current] == [Profile("Kitty", "rose", id=kit.id)]
        assert folder.settings.now.main_name == folder.match.save.players[2].name == "Kitty"
        step(resume(folder.match.save, folder), 48)
        assert hands(folder, "Kitty", "Kit") == [2, 0]


@pytest.mark.parametrize("gone", ["", "Zoë"])
def test_a_deleted_profile_takes_only_its_own_results_and_they_do_not_come_back(tmp_path, gone):
    with opened(tmp_path) as folder:
        step(sit(folder, "regency", players=[KIT, ZOE, Player(), ANNE]), 60)
        everyone(folder)
        folder.profiles.delete(folder.profiles.named(gone))
    with opened(tmp_path) as folder:
        assert hands(folder, "", "Kit", "Zoë") == [gone != "", 1, gone != "Zoë"]
        assert folder.profiles.has("Zoë") is False and ("Zoë" in [each.name for each in everyone(folder)]) == (not gone)


def test_lessons_are_kept_for_whoever_is_playing(tmp_path):
    with opened(tmp_path) as folder:
        folder.profiles.finish_lesson("tricks")
        folder.profiles.choose("Zoë")
        assert folder.profiles.lessons_done == ()
        folder.profiles.finish_lesson("trumps")
    with opened(tmp_path) as folder:
        everyone(folder)
        assert folder.profiles.lessons_done == ("trumps",)
        folder.profiles.choose("")
        assert folder.profiles.lessons_done == ("tricks",)


def test_changes_that_the_disk_refuses_are_written_in_order_once_there_is_room(tmp_path):
    with opened(tmp_path) as folder, full_disk():
        folder.profiles.add("Kit")
        folder.profiles.set_cameo(Profile("Kit"), "rose")
        assert any("profiles cannot be saved" in notice for notice in notices_of(folder))
    with opened(tmp_path) as folder:
        assert labels(folder) == [Profile(), Profile("Kit", "rose")]


def test_past_the_limit_a_new_name_plays_as_a_guest(folder, monkeypatch):
    monkeypatch.setattr(profile_rows, "MOST_PROFILES", 2)
    step(sit(folder, players=[KIT, ANNE, ZOE, ANNE]), 52)
    assert labels(folder) == [Profile(), Profile("Kit")] and not notices_of(folder)


def test_profiles_that_could_not_be_read_are_not_written_over(tmp_path):
    people = [Profile("Kit", "beau"), Profile("Zoë", "rose", ("tricks",))]
    with opened(tmp_path) as folder:
        folder.records.direct.write(partial(rename_profile, Profile(), "Kit"))
        for person in people:
            folder.records.direct.write(partial(write_profile, person))
    with opened(tmp_path) as folder:
        with records_in_use(tmp_path):
            assert everyone(folder) == [Profile()]
        folder.profiles.rename(Profile(), "Max")
        folder.profiles.delete(Profile())
        folder.profiles.choose("Zoë")
        folder.profiles.finish_lesson("trumps")
        assert "cannot be saved" in notices_of(folder)[0] and labels(folder) == people

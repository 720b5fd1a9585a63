"""Damaged records come back from their backup, and from whatever can still be read."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from tests.store.samples import (
    BACKUP,
    ENTRY,
    FILE,
    SECOND_VERSION,
    files_in,
    full_disk,
    notices_of,
    opened,
    write_journal,
)
from tests.store.test_records import query
from tools.flip_bits import Outcome, contents, start, trial
from whist.commands.statistics import statistics
from whist.features.puzzles.solved import SolvedRow, read_solved, write_solved
from whist.model.profile import Profile
from whist.store import backup
from whist.store.profile_rows import delete_profile, write_profile
from whist.store.records import Records
from whist.store.result_rows import clear
from whist.store.schema import tables

PAGE = 4096


def overwrite(file, place, new):
    data = file.read_bytes()
    file.write_bytes(data[:place] + new + data[place + len(new) :])


def page_of(folder, name):
    [(page,)] = query(folder, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    return (page - 1) * PAGE


def zero_an_index(folder, file=FILE):
    overwrite(folder / file, page_of(folder, "results_by_date"), b"\0")


def change_a_date(folder, file=FILE):
    """In a value that no index repeats, so that SQLite finds nothing wrong."""
    overwrite(folder / file, (folder / file).read_bytes().index(b'{"day": "2026') + 12, b"7")


HARMS = {
    "an index": zero_an_index,
    "a value": change_a_date,
    "emptied": lambda folder: (folder / FILE).write_bytes(b""),
    "deleted": lambda folder: (folder / FILE).unlink(),
    "cut short": lambda folder: os.truncate(folder / FILE, 5 * PAGE + 100),
    "cut in the header": lambda folder: os.truncate(folder / FILE, 1),
    "the first page": lambda folder: overwrite(folder / FILE, 0, bytes(PAGE)),
    "read-only by its header": lambda folder: overwrite(folder / FILE, 18, b"\3"),
    "a later version": lambda folder: overwrite(folder / FILE, 63, b"\7"),
    "an earlier version": lambda folder: overwrite(folder / FILE, 63, b"\2"),
    "a folder in its place": lambda folder: ((folder / FILE).unlink(), (folder / FILE).mkdir()),
}


@pytest.mark.parametrize("harm", HARMS)
def test_everything_comes_back_and_the_notice_says_what_and_from_when(data, harm):
    right = contents(data)
    with closing(sqlite3.connect(data / BACKUP)) as copy:
        [(saved,)] = copy.execute("SELECT saved FROM backup_note")
    HARMS[harm](data)
    harmed = files_in(data).get(FILE)
    [notice] = start(data)
    assert contents(data) == right and start(data) == []
    assert f"backup of {saved}" in notice and "3 profiles, 12 hands, 3 seals, 1 puzzle, 1 day of deals" in notice
    assert files_in(data).get("records.sqlite.set-aside") == (harmed or None)


@pytest.mark.parametrize("harm", ["an index", "a value", "emptied", "deleted"])
def test_statistics_gives_the_right_figures_with_a_word_and_changes_no_file(data, harm, capsys):
    statistics(data, None, as_json=True)
    right = capsys.readouterr().out
    HARMS[harm](data)
    before = files_in(data)
    assert statistics(data, None, as_json=True) == 0
    out, err = capsys.readouterr()
    assert out == right and "Recovered from the backup" in err
    assert files_in(data) == before == {file.name: file.read_bytes() for file in data.iterdir()}


@pytest.mark.parametrize("version", ["1", "2"])
def test_statistics_leaves_an_earlier_versions_folder_as_it_is(tmp_path, version, capsys):
    folder = shutil.copytree(SECOND_VERSION.with_name(version), tmp_path / "data")
    statistics(folder, None, as_json=True)
    assert json.loads(capsys.readouterr().out.splitlines()[0])["hands"] >= 5
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == files_in(SECOND_VERSION.with_name(version))


def test_a_second_copy_shows_the_recovered_records_and_leaves_the_repair_to_the_first(data):
    with opened(data) as first:
        HARMS["an index"](data)
        before = files_in(data)
        with opened(data) as second:
            assert len(second.records.direct.profiles()) == 3
            assert "No file has been changed" in notices_of(second)[-1] and files_in(data) == before
        assert first.disk.can_write()


@pytest.mark.parametrize("harm", ["emptied", "deleted", "cut short", "the first page"])
def test_damage_in_mid_run_costs_neither_the_last_write_nor_the_next(data, harm):
    notices = []
    records = Records(data, notices.append)
    records.write(partial(write_solved, SolvedRow("Max", "before", True)))
    HARMS[harm](data)
    records.write(partial(write_solved, SolvedRow("Max", "after", False)))
    assert records.read(partial(read_solved, "Max"), {}) == {"before": True, "after": False} and len(notices) == 1


def test_what_was_deleted_or_reset_stays_so(data):
    write_journal(data, ENTRY)
    records = Records(data, pytest.fail)
    records.write(partial(clear, "Max"))
    records.write(partial(delete_profile, "Kit", ""))
    right = contents(data)
    HARMS["emptied"](data)
    start(data)
    assert contents(data) == right
    assert [(name, tally.of().hands) for name, tally in records.all_totals()] == [("", 0), ("Zoë", 1), ("Max", 0)]


@pytest.mark.parametrize("harm", ["an index", "read-only by its header"])
def test_what_is_newer_than_the_backup_is_read_from_the_damaged_file(data, harm):
    stale = (data / BACKUP).read_bytes()
    records = Records(data, pytest.fail)
    records.write(partial(write_solved, SolvedRow("Max", "later", True)))
    records.write(partial(delete_profile, "Zoë", ""))
    right = contents(data)
    (data / BACKUP).write_bytes(stale)
    HARMS[harm](data)
    assert "and from what could still be read" in start(data)[0] and contents(data) == right


@pytest.mark.parametrize("harm", ["an index", "the first page", "read-only by its header", "a later version"])
def test_records_that_have_no_backup_yet_are_read_as_far_as_they_can_be(old, tmp_path, harm):
    start(whole := shutil.copytree(old, tmp_path / "whole"))
    HARMS[harm](old)
    [notice] = start(old)
    assert "no sound backup" in notice and contents(old) == contents(whole)


@pytest.mark.parametrize(
    ("pages", "names"),
    [
        (["profiles"], ["Kit", "Zoë", "Max"]),
        (["profiles", "sqlite_autoindex_profiles_1"], ["Profile 1", "Profile 2"]),  # Max has nothing to own
    ],
)
def test_results_keep_their_owners_when_the_list_of_profiles_is_lost(old, pages, names):
    owners = query(old, "SELECT id, profile FROM results ORDER BY id")
    for place in [page_of(old, name) for name in pages]:
        overwrite(old / FILE, place, bytes(PAGE))
    assert [profile.name for profile in Records(old, print, first_name="Max").profiles()] == names
    assert query(old, "SELECT id, profile FROM results ORDER BY id") == owners


def test_the_first_releases_results_never_go_to_whoever_sits_south_now(old):
    write_journal(old, ENTRY)
    HARMS["emptied"](old)
    notices = []
    [(name, tally)] = Records(old, notices.append, first_name="Max").all_totals()
    assert (name, tally.of().hands) == ("", 1) and "nothing could be read" in notices[0]
    assert "1 earlier hand was read again" in notices[0] and "under the profile “You”" in notices[0]


def test_the_rows_beyond_a_lost_page_are_found(tmp_path):
    write_journal(tmp_path, *(ENTRY._replace(hand=number) for number in range(600)))
    start(tmp_path)
    for name in (BACKUP, "statistics.jsonl"):
        (tmp_path / name).unlink()
    data = (tmp_path / FILE).read_bytes()
    leaves = [at for at in range(PAGE, len(data), PAGE) if data[at] == 13 and b"MATCH" in data[at : at + PAGE]]
    on_the_page = int.from_bytes(data[leaves[2] + 3 : leaves[2] + 5])
    overwrite(tmp_path / FILE, leaves[2], bytes(PAGE))
    assert Records(tmp_path, print).all_totals()[0][1].of().hands == 600 - on_the_page


@pytest.mark.parametrize("harm", [zero_an_index, change_a_date, lambda folder, file: os.truncate(folder / file, 0)])
def test_a_damaged_backup_is_made_afresh_and_costs_the_records_nothing(data, harm):
    right = contents(data)
    harm(data, BACKUP)
    [notice] = start(data)
    assert "backup of the records was damaged" in notice and contents(data) == right
    HARMS["emptied"](data)
    assert start(data) and contents(data) == right


def test_two_damaged_files_make_one_sound_one(data):
    right, hands, sittings = contents(data), page_of(data, "hands"), page_of(data, "sittings")
    overwrite(data / FILE, hands, bytes(PAGE))
    overwrite(data / BACKUP, sittings, bytes(PAGE))
    assert start(data) and contents(data) == right


def test_a_backup_that_is_deleted_in_mid_run_is_made_again(data):
    records = Records(data, pytest.fail)
    records.all_totals()
    (data / BACKUP).unlink()
    records.write(partial(write_profile, Profile("Anne")))
    HARMS["emptied"](data)
    assert Records(data, print).profiles()[-1].name == "Anne"


def test_rows_that_the_backup_could_not_take_go_with_the_next_write(data):
    notices = []
    records = Records(data, notices.append)
    records.all_totals()
    (data / f"{BACKUP}-journal").mkdir()
    records.write(partial(write_solved, SolvedRow("Max", "refused", True)))
    (data / f"{BACKUP}-journal").rmdir()
    records.write(partial(write_solved, SolvedRow("Max", "taken", True)))
    HARMS["emptied"](data)
    assert (
        set(records.read(partial(read_solved, "Max"), {})) == {"refused", "taken"} and "cannot be saved" in notices[0]
    )


def test_a_full_disk_shows_the_recovered_records_and_spoils_neither_file(data):
    HARMS["emptied"](data)
    before = files_in(data)
    with full_disk():
        assert len(Records(data, [].append).profiles()) == 3
    assert files_in(data) == before


def test_a_write_copies_only_its_own_rows_to_the_backup(data, monkeypatch):
    monkeypatch.setattr(backup, "write_draft", None)
    monkeypatch.setattr(backup, "digest_of", None)
    for name in ("Anne", "Fitz"):
        Records(data, pytest.fail).write(partial(write_profile, Profile(name)))
    monkeypatch.undo()
    HARMS["emptied"](data)
    assert len(Records(data, print).profiles()) == 5


@pytest.mark.parametrize("mistake", ["SELEKT 1", "SELECT nothing FROM results", "INSERT INTO profiles (id) VALUES (1)"])
def test_an_error_in_a_query_is_never_taken_for_damage(data, mistake):
    before, records = files_in(data), Records(data, pytest.fail)
    with pytest.raises(OSError):
        records.write(lambda db: db.execute(mistake))
    assert files_in(data) == before


def test_a_change_made_with_another_program_is_kept_and_backed_up(data):
    query(data, "UPDATE profiles SET cameo = 'rose' WHERE name = 'Max'")
    right = contents(data)
    assert start(data) == []
    HARMS["emptied"](data)
    assert start(data) and contents(data) == right


def test_an_older_copy_that_is_put_back_by_hand_does_not_overwrite_the_backup(data):
    older = (data / FILE).read_bytes()
    Records(data, pytest.fail).write(partial(write_profile, Profile("Anne")))
    later = (data / BACKUP).read_bytes()
    (data / FILE).write_bytes(older)
    assert "backup is newer" in start(data)[0] and files_in(data)[f"{BACKUP}.set-aside"] == later


@pytest.mark.parametrize("has_backup", [True, False])
def test_a_recovery_may_be_killed_at_any_step_on_the_disk(old, tmp_path, monkeypatch, has_backup):
    start(whole := shutil.copytree(old, tmp_path / "whole"))
    folder = shutil.copytree(whole if has_backup else old, tmp_path / "harmed")
    zero_an_index(folder)
    remains, rename = [], os.replace

    def watched(*paths):
        remains.append(shutil.copytree(folder, tmp_path / f"before {len(remains)}"))
        rename(*paths)
        remains.append(shutil.copytree(folder, tmp_path / f"after {len(remains)}"))

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", watched)
        start(folder)
    assert len(remains) == 6
    for killed in remains:
        start(killed)
        assert contents(killed) == contents(whole)


def test_no_flipped_bit_costs_or_changes_anything():
    assert set(trial(SECOND_VERSION, 20, seed=2)) <= {Outcome.HARMLESS, Outcome.REPAIRED}


@pytest.mark.thorough
@pytest.mark.parametrize("within", [None, 100, PAGE])
def test_no_flipped_bit_in_the_header_the_first_page_or_anywhere_loses_the_records(within):
    assert set(trial(SECOND_VERSION, 300, seed=3, within=within)) <= {Outcome.HARMLESS, Outcome.REPAIRED}
    assert Outcome.LOST not in trial(SECOND_VERSION, 300, seed=3, within=within, backup=False)


def test_damaged_text_in_the_list_of_tables_is_repaired_though_there_is_no_backup_yet(old, tmp_path):
    start(whole := shutil.copytree(old, tmp_path / "whole"))
    overwrite(old / FILE, (old / FILE).read_bytes().index(b"the order of play"), b"\xf4")
    assert "no sound backup" in start(old)[0] and contents(old) == contents(whole)


@pytest.mark.parametrize("has_backup", [True, False])
def test_a_row_of_every_table_comes_back(data, has_backup):
    def add_rows(db):
        db.execute("INSERT INTO deleted_profiles VALUES (99)")
        db.execute("INSERT INTO import_ends VALUES ('other', 1, '')")
        db.execute("INSERT INTO variant_results VALUES (1, 2, 0, 'M', 0, '', 'german', 2, '', '', 0, 7, 1, NULL, 0, 0)")

    def every_row():
        return {table.name: query(data, table.select) for table in tables() if table.name != "profiles"}

    Records(data, pytest.fail).write(add_rows)
    right = every_row()
    assert all(right.values())
    HARMS["emptied" if has_backup else "an index"](data)
    if not has_backup:
        (data / BACKUP).unlink()
    assert "13 hands" in start(data)[0] and every_row() == right

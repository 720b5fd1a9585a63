import json
import shutil
from pathlib import Path

import pytest

from tests.table.tables import finish, sit
from whist.cli import main

RELEASE = Path(__file__).parents[1] / "saves" / "1"


@pytest.fixture
def statistics(tmp_path, capsys):
    return lambda *flags: (main(["statistics", "--data-dir", str(tmp_path), *flags]), *capsys.readouterr())


def test_a_folder_of_version_one_gives_a_line_of_json_for_its_profile(statistics, tmp_path):
    shutil.copytree(RELEASE, tmp_path, dirs_exist_ok=True)
    status, out, err = statistics("--json")
    assert (status, err) == (0, "")
    assert json.loads(out).items() >= {"profile": "Kit", "hands": 5, "games_won": 2, "games_lost": 0}.items()
    assert statistics("--json", "--profile", "kit")[1] == out


def test_the_table_has_the_figures_of_the_page(statistics, tmp_path):
    shutil.copytree(RELEASE, tmp_path, dirs_exist_ok=True)
    rows = [" ".join(line.split()) for line in statistics()[1].splitlines()]
    assert rows[:3] == ["Kit Unaided With help", "Hands 3 2", "Games won – lost 2 – 0 0 – 0"]


def test_with_no_records_the_figures_are_nought_and_nothing_is_written(statistics, tmp_path):
    assert json.loads(statistics("--json")[1])["hands"] == 0
    assert not any(tmp_path.iterdir())


def test_it_runs_beside_the_game_and_leaves_it_saving(statistics, folder):
    match = finish(sit(folder)).match
    assert json.loads(statistics("--json")[1])["hands"] == len(match.sheet)
    assert sit(folder) and folder.match.is_saving


def test_an_unknown_profile_gives_one_line_that_names_the_others(statistics):
    assert statistics("--profile", "\x1b[2J") == (2, "", "whist: there is no profile called '\\x1b[2J', only You\n")


def test_a_damaged_file_is_named_and_left_where_it_is(statistics, tmp_path):
    (tmp_path / "records.sqlite").write_bytes(b"no database")
    status, out, err = statistics("--json")
    assert (status, json.loads(out)["hands"]) == (0, 0) and "No file has been changed" in err

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.store.samples import files_in, full_disk, notices_of, opened, tally_of
from tests.table.tables import sit, step
from whist.model.settings import Settings
from whist.store import log

ROOT = Path(__file__).parents[2]


def python(script, *arguments, folder=ROOT, **environment):
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True, check=True).stdout


def test_a_change_lasts_and_an_override_does_not(tmp_path):
    with opened(tmp_path) as folder:
        folder.settings.override(mute=True)
        folder.settings.change(volume=2)
        assert folder.settings.now == Settings(mute=True, volume=2)
    with opened(tmp_path) as folder:
        assert (folder.settings.now, notices_of(folder)) == (Settings(volume=2), [])


def test_settings_with_mistakes_are_named_and_set_aside_only_once_new_ones_are_written(tmp_path):
    mine = b"speed = warp\nvolume = 2\na\nb\nc\nd\n"
    (tmp_path / "settings.toml").write_bytes(mine)
    with opened(tmp_path) as folder:
        [notice] = notices_of(folder)
        assert notice.startswith("In settings.toml, line 3") and "2 more" in notice
        with full_disk():
            folder.settings.change(mute=True)
        assert (tmp_path / "settings.toml").read_bytes() == mine
        folder.settings.change(volume=5)
        folder.settings.change(volume=6)
    assert [data for name, data in files_in(tmp_path).items() if name.endswith("set-aside")] == [mine]
    with opened(tmp_path) as folder:
        assert (folder.settings.now, notices_of(folder)) == (Settings(mute=True, volume=6), [])


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege")
def test_settings_that_are_a_link_stay_one(tmp_path):
    (tmp_path / "settings.toml").symlink_to(tmp_path / "elsewhere.toml")
    with opened(tmp_path) as folder:
        folder.settings.change(volume=2)
    assert b"volume = 2" in (tmp_path / "elsewhere.toml").read_bytes()


def test_a_damaged_save_gives_a_notice_and_the_backup(tmp_path):
    with opened(tmp_path) as folder:
        step(sit(folder), 8)
    (tmp_path / "match.pickle").write_bytes(b"")
    with opened(tmp_path) as folder:
        assert "damaged" in notices_of(folder)[0]
        assert len(folder.match.save.hands[0].plays) == 7


def test_a_discarded_match_does_not_come_back_from_its_backup(tmp_path):
    with opened(tmp_path) as folder:
        step(sit(folder), 8)
        folder.match.discard()
    with opened(tmp_path) as folder:
        assert (folder.match.save, notices_of(folder)) == (None, [])


def test_a_full_disk_gives_one_notice_and_play_goes_on_and_nothing_is_lost_once_there_is_room(tmp_path):
    with opened(tmp_path) as folder:
        session = step(sit(folder, "regency"), 4)
        before = (tmp_path / "match.pickle").read_bytes()
        with full_disk():
            for _ in range(55):
                step(session)
                folder.disk.report()
        [notice] = notices_of(folder)
        assert "cannot be saved" in notice and not folder.match.is_saving
        assert (tmp_path / "match.pickle").read_bytes() == before
        step(session, 2)
        assert notices_of(folder) == [] and folder.match.is_saving
        assert tally_of(folder).of().hands == 1
    with opened(tmp_path) as folder:
        assert folder.match.save == session.save


def test_a_setting_that_the_disk_refused_is_written_with_the_next_save_or_on_closing(tmp_path):
    with opened(tmp_path) as folder:
        with full_disk():
            folder.settings.change(volume=2)
        sit(folder)
        assert b"volume = 2" in files_in(tmp_path)["settings.toml"]
        with full_disk():
            folder.settings.change(volume=3)
    assert b"volume = 3" in files_in(tmp_path)["settings.toml"]


@pytest.mark.parametrize("reset", [False, True])
def test_a_hand_that_the_records_refused_is_counted_on_closing_unless_they_were_reset(tmp_path, reset):
    with opened(tmp_path) as folder:
        with full_disk(5000):  # room for a save, and not for a database
            step(sit(folder), 52)
        assert "statistics cannot be saved" in notices_of(folder)[0]
        if reset:
            folder.statistics.reset()
    for file in tmp_path.glob("match.pickle*"):
        file.unlink()
    with opened(tmp_path) as folder:
        assert tally_of(folder).of().hands == (not reset)


@pytest.mark.parametrize(
    ("flagged", "chosen", "kept"),
    [
        ("elizabeth harriet person collins", "anne harriet person collins", "anne wentworth person emma"),
        ("elizabeth harriet person collins", "emma harriet person collins", "emma wentworth person anne"),
    ],
)
def test_choosing_one_seat_does_not_keep_what_a_flag_set_for_the_others(tmp_path, flagged, chosen, kept):
    with opened(tmp_path) as folder:
        folder.settings.override(company=tuple(flagged.split()), speed="fast")
        folder.settings.change(company=tuple(chosen.split()), speed="fast")
        assert folder.settings.now.company == tuple(chosen.split())
    with opened(tmp_path) as folder:
        assert folder.settings.now == Settings(company=tuple(kept.split()))


@pytest.mark.skipif(
    sys.platform == "win32", reason="Windows does not let a folder be deleted while a file in it is open"
)
@pytest.mark.parametrize("first_writes_first", [True, False])
def test_when_the_folder_is_deleted_in_mid_game_one_of_two_copies_still_yields(tmp_path, first_writes_first):
    with opened(tmp_path / "data") as first:
        session = sit(first)
        shutil.rmtree(tmp_path / "data")
        step(session, 4 * first_writes_first)
        with opened(tmp_path / "data") as second:
            other = sit(second, seed="OTHER")
            step(session, 4)
            writer, yielder = (first, second) if first_writes_first else (second, first)
            assert (notices_of(writer), "Another copy" in notices_of(yielder)[0]) == ([], True)
    with opened(tmp_path / "data") as folder:
        assert folder.match.save == (session if first_writes_first else other).save


def test_a_folder_that_cannot_be_written_is_named_once_and_the_match_can_still_be_continued(tmp_path):
    (tmp_path / "file").touch()
    with opened(tmp_path / "file") as folder:
        assert notices_of(folder) == []
        session = step(sit(folder), 12)
        for volume in range(5):
            folder.settings.change(volume=volume)
        game, settings = notices_of(folder)
        assert str(tmp_path / "file") in game and "a file is in the place of the folder" in game
        assert "settings cannot be saved" in settings
        assert (folder.match.save, folder.settings.now.volume) == (session.save, 4)
        assert tally_of(folder).of().hands == 0


def test_a_second_copy_says_so_and_spoils_nothing(tmp_path):
    with opened(tmp_path) as first:
        step(sit(first), 60)
        (tmp_path / "match.pickle").write_bytes(b"damaged")
        before = files_in(tmp_path)
        with opened(tmp_path) as second:
            assert "Another copy" in notices_of(second)[0] and not second.match.is_saving
            step(sit(second, seed="OTHER"), 60)
            second.settings.change(volume=1)
            second.statistics.reset()
            second.match.discard()
            assert tally_of(second).of().hands == 1
        assert files_in(tmp_path) == before


def test_the_lock_holds_against_another_process_and_dies_with_its_own(tmp_path):
    script = """if True:
        import os, pathlib, sys
        from whist.store.folder import DataFolder
        print(DataFolder(pathlib.Path(sys.argv[1]), print).disk.can_write(), end="", flush=True)
        os._exit(0)
    """
    assert python(script, tmp_path) == b"True"
    with opened(tmp_path) as folder:
        assert folder.match.is_saving
        assert python(script, tmp_path) == b"False"


def test_an_export_never_overwrites_another_and_says_where_it_went(tmp_path):
    with opened(tmp_path) as folder:
        folder.exports.add("hand", b"one")
        folder.exports.add("hand", b"two")
        assert notices_of(folder)[1] == f"Written to {tmp_path / 'records' / 'hand-2.pbn'}"
    assert files_in(tmp_path / "records") == {"hand.pbn": b"one", "hand-2.pbn": b"two"}


def test_the_log_stays_small_and_keeps_the_end_of_the_latest_error(tmp_path):
    with opened(tmp_path, kiosk=True) as kiosk:
        for number in range(100):
            assert kiosk.log.add("x" * 100_000 + f"\udcff error {number}")
    logs = files_in(tmp_path)
    assert logs["errors.log"].rstrip().endswith(b"error 99")
    assert sum(map(len, logs.values())) < 2.5 * log.LARGEST


@pytest.mark.skipif(sys.platform != "linux", reason="other systems ignore these variables")
def test_with_no_data_dir_the_files_go_to_the_systems_own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    with opened(None) as folder:
        folder.settings.change(volume=2)
        step(sit(folder))
    assert (tmp_path / "data" / "regency-whist" / "match.pickle").exists()
    assert set(files_in(tmp_path / "config" / "regency-whist")) == {"settings.toml", "settings.toml.bak"}


@pytest.mark.skipif(not sys.prefix.isascii(), reason="Python cannot start from this folder in an ASCII locale")
def test_install_and_data_folders_with_spaces_accents_and_cjk_work_in_an_ascii_locale(tmp_path):
    install, data = tmp_path / "mes jeux é 惠斯特", tmp_path / "données de Zoë 李"
    shutil.copytree(ROOT / "whist", install / "whist", ignore=shutil.ignore_patterns("ui"))
    script = r"""if True:
        import os, pathlib, sys
        from whist.features.lessons import collection as lessons
        from whist.model.cast import seat_players
        from whist.table import deals, session
        from whist.store.folder import DataFolder
        assert lessons.lessons() and os.path.samefile(pathlib.Path(session.__file__).parents[2], ".")
        folder = DataFolder(pathlib.Path(sys.argv[1]), sys.exit)
        folder.settings.change(names=("", "", "Zo\xeb \u674e", ""))
        seats = seat_players(("anne", "emma", "person", "collins"), folder.settings.now.names)
        session.Session(deals.new_match(folder.settings.now.rules, seats), None, folder.match).start()
        folder.statistics.reset()
        assert folder.log.add(f"{folder.path} {seats}")
        folder.disk.close()
    """
    python(script, data, folder=install, LANG="C", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    with opened(data) as folder:
        assert folder.match.save.players[2].name == folder.settings.now.names[2] == "Zoë 李"
    assert "Zoë 李" in (data / "errors.log").read_text(encoding="utf-8")


@pytest.mark.parametrize("discarded", [False, True])
def test_a_save_that_could_be_neither_read_nor_moved_at_the_start_is_not_played_over(tmp_path, monkeypatch, discarded):
    def refuse(*_):
        raise PermissionError("in use")

    with opened(tmp_path) as folder:
        step(sit(folder), 8)
    before = files_in(tmp_path).values()
    for method in ("read_bytes", "replace"):
        monkeypatch.setattr(Path, method, refuse)
    with opened(tmp_path) as folder:
        monkeypatch.undo()
        assert "left where it is" in notices_of(folder)[0]
        folder.match.discard() if discarded else step(sit(folder, seed="OTHER"), 8)
    assert set(before) <= set(files_in(tmp_path).values())

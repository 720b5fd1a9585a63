import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.store.samples import ENTRY, files_in, full_disk, notices_of, opened, sit, step, tally_of
from whist.store.bureau import LOG_SIZE
from whist.store.settings import Settings

ROOT = Path(__file__).parents[2]


def python(script, *arguments, folder=ROOT, **environment):
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True, check=True).stdout


def test_a_change_lasts_and_an_override_does_not(tmp_path):
    with opened(tmp_path) as bureau:
        bureau.override(mute=True)
        bureau.change(volume=2)
        assert bureau.settings == Settings(mute=True, volume=2)
    with opened(tmp_path) as bureau:
        assert (bureau.settings, bureau.notices) == (Settings(volume=2), [])


def test_settings_with_mistakes_are_named_and_set_aside_only_once_new_ones_are_written(tmp_path):
    mine = b"speed = warp\nvolume = 2\na\nb\nc\nd\n"
    (tmp_path / "settings.toml").write_bytes(mine)
    with opened(tmp_path) as bureau:
        [notice] = notices_of(bureau)
        assert notice.startswith("In settings.toml, line 3") and "2 more" in notice
        with full_disk():
            bureau.change(mute=True)
        assert (tmp_path / "settings.toml").read_bytes() == mine
        bureau.change(volume=5)
        bureau.change(volume=6)
    assert [data for name, data in files_in(tmp_path).items() if name.endswith("set-aside")] == [mine]
    with opened(tmp_path) as bureau:
        assert (bureau.settings, bureau.notices) == (Settings(mute=True, volume=6), [])


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege")
def test_settings_that_are_a_link_stay_one(tmp_path):
    (tmp_path / "settings.toml").symlink_to(tmp_path / "elsewhere.toml")
    with opened(tmp_path) as bureau:
        bureau.change(volume=2)
    assert b"volume = 2" in (tmp_path / "elsewhere.toml").read_bytes()


def test_a_damaged_save_gives_a_notice_and_the_backup(tmp_path):
    with opened(tmp_path) as bureau:
        step(sit(bureau), 9)
    (tmp_path / "match.pickle").write_bytes(b"")
    with opened(tmp_path) as bureau:
        assert "damaged" in bureau.notices[0]
        assert len(bureau.save.hands[0].plays) == 4


def test_a_discarded_match_does_not_come_back_from_its_backup(tmp_path):
    with opened(tmp_path) as bureau:
        step(sit(bureau), 9)
        bureau.discard_save()
    with opened(tmp_path) as bureau:
        assert (bureau.save, bureau.notices) == (None, [])


def test_a_full_disk_gives_one_notice_and_play_goes_on_and_nothing_is_lost_once_there_is_room(tmp_path):
    with opened(tmp_path) as bureau:
        sitting = step(sit(bureau, "regency"), 5)
        before = (tmp_path / "match.pickle").read_bytes()
        with full_disk():
            for _ in range(55):
                step(sitting)
                bureau.scribe.report()
        [notice] = notices_of(bureau)
        assert "cannot be saved" in notice and not bureau.is_saving
        assert (tmp_path / "match.pickle").read_bytes() == before
        step(sitting, 2)
        assert notices_of(bureau) == [] and bureau.is_saving
        assert tally_of(bureau).of().hands == 1
    with opened(tmp_path) as bureau:
        assert bureau.save == sitting.save


def test_a_hand_that_the_disk_refused_is_counted_on_closing(tmp_path):
    with opened(tmp_path) as bureau:
        with full_disk():
            bureau.count(ENTRY)
        assert "statistics cannot be saved" in notices_of(bureau)[0]
    with opened(tmp_path) as bureau:
        assert tally_of(bureau).of().hands == 1


def test_a_reset_also_clears_a_hand_that_the_disk_had_refused(tmp_path):
    with opened(tmp_path) as bureau:
        with full_disk():
            bureau.count(ENTRY)
        bureau.reset_statistics()
    with opened(tmp_path) as bureau:
        assert tally_of(bureau).of().hands == 0


def test_a_folder_that_cannot_be_written_is_named_once_and_the_match_can_still_be_continued(tmp_path):
    (tmp_path / "file").touch()
    with opened(tmp_path / "file") as bureau:
        assert bureau.notices == []
        sitting = step(sit(bureau), 13)
        for volume in range(5):
            bureau.change(volume=volume)
        game, settings = notices_of(bureau)
        assert str(tmp_path / "file") in game and "a file is in the place of the folder" in game
        assert "settings cannot be saved" in settings
        assert (bureau.save, bureau.settings.volume) == (sitting.save, 4)
        assert tally_of(bureau).of().hands == 0


def test_a_second_copy_says_so_and_spoils_nothing(tmp_path):
    with opened(tmp_path) as first:
        step(sit(first), 60)
        (tmp_path / "match.pickle").write_bytes(b"damaged")
        before = files_in(tmp_path)
        with opened(tmp_path) as second:
            assert "Another copy" in second.notices[0] and not second.is_saving
            step(sit(second, seed="OTHER"), 60)
            second.change(volume=1)
            second.reset_statistics()
            second.discard_save()
            assert tally_of(second).of().hands == 1
        assert files_in(tmp_path) == before


def test_the_lock_holds_against_another_process_and_dies_with_its_own(tmp_path):
    script = """if True:
        import os, pathlib, sys
        from whist.store.bureau import Bureau, Scribe
        bureau = Bureau(pathlib.Path(sys.argv[1]), Scribe())
        print(bureau.is_saving, end="", flush=True)
        os._exit(0)
    """
    assert python(script, tmp_path) == b"True"
    with opened(tmp_path) as bureau:
        assert bureau.is_saving
        assert python(script, tmp_path) == b"False"


def test_an_export_never_overwrites_another_and_says_where_it_went(tmp_path):
    with opened(tmp_path) as bureau:
        bureau.export("hand", b"one")
        bureau.export("hand", b"two")
        assert notices_of(bureau)[1] == f"Written to {tmp_path / 'records' / 'hand-2.pbn'}"
    assert files_in(tmp_path / "records") == {"hand.pbn": b"one", "hand-2.pbn": b"two"}


def test_the_log_stays_small_and_keeps_the_end_of_the_latest_error(tmp_path):
    with opened(tmp_path, kiosk=True) as kiosk:
        for number in range(100):
            assert kiosk.log("x" * 100_000 + f"\udcff error {number}")
    logs = files_in(tmp_path)
    assert logs["errors.log"].rstrip().endswith(b"error 99")
    assert sum(map(len, logs.values())) < 2.5 * LOG_SIZE


@pytest.mark.skipif(sys.platform != "linux", reason="other systems ignore these variables")
def test_with_no_data_dir_the_files_go_to_the_systems_own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    with opened(None) as bureau:
        bureau.change(volume=2)
        step(sit(bureau))
    assert (tmp_path / "data" / "regency-whist" / "match.pickle").exists()
    assert list(files_in(tmp_path / "config" / "regency-whist")) == ["settings.toml"]


@pytest.mark.skipif(not sys.prefix.isascii(), reason="Python cannot start from this folder in an ASCII locale")
def test_install_and_data_folders_with_spaces_accents_and_cjk_work_in_an_ascii_locale(tmp_path):
    install, data = tmp_path / "mes jeux é 惠斯特", tmp_path / "données de Zoë 李"
    shutil.copytree(ROOT / "whist", install / "whist", ignore=shutil.ignore_patterns("ui"))
    script = r"""if True:
        import os, pathlib, sys
        from whist import lessons
        from whist.ai import company as players
        from whist.session import sitting
        from whist.store import trace
        from whist.store.bureau import Bureau, Scribe
        assert lessons.lessons() and os.path.samefile(pathlib.Path(sitting.__file__).parents[2], ".")
        bureau = Bureau(pathlib.Path(sys.argv[1]), Scribe())
        bureau.change(names=("", "", "Zo\xeb \u674e", ""))
        seats = players.seat_players(bureau.settings.company, bureau.settings.names)
        save = sitting.new_match(bureau.settings.rules, seats)
        sitting.Sitting(save, trace.Trace(bureau.folder / "trace"), bureau).deal()
        assert bureau.log(f"{bureau.folder} {seats}")
        bureau.close()
        assert not bureau.notices
    """
    python(script, data, folder=install, LANG="C", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    with opened(data) as bureau:
        assert bureau.save.players[2].name == bureau.settings.names[2] == "Zoë 李"
    assert "Zoë 李" in (data / "errors.log").read_text(encoding="utf-8")

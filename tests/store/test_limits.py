"""Whatever lies in a file's place, the game opens, names the limit, and loses nothing."""

import os
import pickle

import pytest

from tests.store.samples import notices_of, opened
from tests.table.tables import sit, step
from whist.model.settings import Settings
from whist.pbn import PbnError, files, load
from whist.store import trace
from whist.store.settings_format import decode

FILES = {
    "settings.toml": "100 kB",
    "match.pickle": "2,000 kB",
    "match.pickle.bak": "2,000 kB",
    "statistics.jsonl": "256,000 kB",
    "kiosk.json": "100 kB",
}
with_pipes = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes among its files")


@pytest.mark.parametrize("name", FILES)
def test_a_huge_file_is_refused_with_its_limit(tmp_path, name):
    with (tmp_path / name).open("wb") as file:
        file.truncate(300_000_000)
    with opened(tmp_path, kiosk=name == "kiosk.json") as folder:
        [notice] = notices_of(folder)
    assert f"over the limit of {FILES[name]}" in notice
    [kept] = tmp_path.glob(f"{name}*")
    assert kept.stat().st_size == 300_000_000
    kept.unlink()


@with_pipes
@pytest.mark.parametrize("name", [*FILES, "records.sqlite"])
def test_a_pipe_in_a_files_place_is_refused(tmp_path, name):
    os.mkfifo(tmp_path / name)
    with opened(tmp_path, kiosk=name == "kiosk.json") as folder:
        assert "not an ordinary file" in notices_of(folder)[0]


@with_pipes
@pytest.mark.parametrize("name", ["match.pickle.tmp", "match.lock", "errors.log", "settings.toml"])
def test_a_pipe_holds_up_no_write(tmp_path, name):
    os.mkfifo(tmp_path / name)
    with opened(tmp_path) as folder:
        step(sit(folder), 4)
        folder.settings.change(volume=1)
        assert folder.log.add("trouble") == (name != "errors.log")
    with opened(tmp_path) as folder:
        assert (len(folder.match.save.hands[0].plays), folder.settings.now.volume) == (4, 1)


@with_pipes
def test_a_pipe_with_nobody_at_its_other_end_is_refused_as_a_trace_or_hand_records(tmp_path, monkeypatch):
    monkeypatch.setattr(trace, "PIPE_WAIT", 0)
    monkeypatch.setattr(files, "PIPE_WAIT", 0)
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="a pipe that nothing is reading"):
        trace.Trace(tmp_path / "pipe")
    with pytest.raises(PbnError, match="no hand records"):
        load(tmp_path / "pipe")


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("volume = 0x" + "F" * 4000, "longer than the limit of 100"),
        ("volume = " + "9" * 5000, "longer than the limit of 100"),
        ("volume = " + "[" * 2000 + "]" * 2000, "deeper than the limit of 32"),
        ("volume = " + "{a = " * 2000 + "1" + "}" * 2000, "deeper than the limit of 32"),
        ("volume" + ".a" * 2000 + " = 1", "deeper than the limit of 32"),
        ("[" + "a." * 2000 + "a]", "deeper than the limit of 32"),
        (f'volume = "0x{"F" * 4000}"', "it takes 0 to 10"),
    ],
    ids=range(7),
)
def test_a_setting_past_a_limit_is_named_and_the_rest_hold(line, limit):
    settings, [complaint] = decode(f"mute = true\n{line}\n")
    assert settings == Settings(mute=True) and limit in complaint and len(complaint) < 150


def test_no_limit_is_met_by_what_is_in_a_comment_or_a_string():
    assert decode(f"# {'[.x' * 500}\nlessons_done = ['{'[.x' * 500}']")[1] == []


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x80\x04})" + pickle.TUPLE1 * 400_000 + b"Ns.", "deeper than the limit of 32"),
        (b"\x80\x04" + b"]" * 400_000 + pickle.APPEND * 399_999 + b".", "deeper than the limit of 32"),
        (
            b"\x80\x04})\x94" + b"".join(b"h%c\x86\x94" % level for level in range(30)) + b"Ns.",
            "more than plain values",
        ),
        (b"\x80\x04}" + b"(" * 400_000 + b"t" * 400_000 + b"Ns.", "more than plain values"),
    ],
    ids=["tuples", "lists", "a billion laughs", "marked tuples"],
)
def test_a_save_that_would_exhaust_pickle_is_refused(tmp_path, data, cause):
    (tmp_path / "match.pickle").write_bytes(data)
    with opened(tmp_path) as folder:
        assert cause in notices_of(folder)[0]

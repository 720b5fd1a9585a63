import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.pbn.samples import WHIST
from whist import __version__
from whist.cli import main
from whist.engine import PRESETS, Rules
from whist.model.settings import Settings
from whist.ui.options import Options

ROOT = Path(__file__).parents[1]


class CannotStart(Exception):
    pass


@pytest.fixture
def whist(capsys, tmp_path, monkeypatch):
    """Runs a command line beside some files, and catches the options that the window would have opened with."""
    (tmp_path / "hand.pbn").write_text(WHIST, encoding="utf-8")
    (tmp_path / "faulty.pbn").write_text('[Dealer "X"]\n[Deal "N:A"]\n', encoding="utf-8")
    (tmp_path / "mixed.pbn").write_text(f'{WHIST}\n\n[Dealer "X"]\n[Deal "N:A"]\n', encoding="utf-8")
    (tmp_path / "empty.pbn").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")

    def run(line, trouble=None):
        ran = SimpleNamespace(options=None)

        def launch(options):
            if trouble:
                raise trouble
            ran.options = options
            return 0

        monkeypatch.setitem(sys.modules, "whist.ui.app", SimpleNamespace(launch=launch, CannotStart=CannotStart))
        try:
            ran.status = main(line.split(" ") if line else [])
        except SystemExit as leaving:
            ran.status = leaving.code
        ran.out, ran.err = capsys.readouterr()
        return ran

    return run


@pytest.mark.parametrize("start", [["main.py"], ["-m", "whist"]], ids=" ".join)
def test_each_way_of_starting_gives_the_version_without_loading_pygame_or_numpy(start):
    command = [sys.executable, "-X", "importtime", *start, "--version"]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert ran.stdout == f"Regency Whist {__version__}\n"
    assert "whist.cli" in ran.stderr and "pygame" not in ran.stderr and "numpy" not in ran.stderr


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("", "--fullscreen --windowed --size --speed --mute --rules --target --honours --rubber --single --seed"),
        ("", "--opponents --partner --deals --data-dir --trace --kiosk --idle --demo-sound bot replay statistics"),
        ("", "--phones --listen"),
        ("bot ", "--level novice book expert"),
        ("replay ", "FILE.pbn --rules --score --json --watch"),
    ],
)
def test_help_names_every_public_flag(whist, command, words):
    ran = whist(f"{command}--help")
    assert (ran.status, ran.err) == (0, "") and ran.out.isascii()
    assert [word for word in words.split() if word not in ran.out] == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--colour", "--colour"),
        ("--full", "--full"),
        ("deal", "'deal'"),
        ("--mute two\nlines", "two"),
        ("--size big", "1280x800"),
        ("--size 10x10", "from 320 to 8192"),
        ("--size 99999x800", "from 320 to 8192"),
        ("--speed warp", "normal"),
        ("--rules bridge", "regency"),
        ("--target 6", "10"),
        ("--target five", "'five'"),
        ("--honours some", "capped"),
        ("--rubber --single", "not allowed with"),
        ("--fullscreen --windowed", "not allowed with"),
        ("--opponents genius", "expert"),
        ("--partner", "--partner"),
        ("--seed=", "cannot be empty"),
        pytest.param("--seed " + "x" * 100_000, "at most 1,000", id="long seed"),
        pytest.param("--speed " + "x" * 100_000, "normal", id="long value"),
        ("--\x1b[2Jcolour", "colour"),
        ("--deals \x1b]0;lost\x07", "not a possible file name" if sys.platform == "win32" else "no such file"),
        ("statistics --kiosk --json", "--kiosk"),
        ("--kiosk --idle 0", "above 0"),
        ("--kiosk --idle nan", "above 0"),
        ("--idle 30", "with --kiosk"),
        ("--kiosk --phones", "--phones does not go with --kiosk"),
        ("--phones statistics", "--phones does not go with statistics"),
        ("--listen 127.0.0.1:0", "goes with --phones"),
        ("--phones --listen 127.0.0.1", "should look like"),
        ("--phones --listen 127.0.0.1:65536", "should look like"),
        ("--demo-sound", "with --kiosk"),
        ("--deals lost.pbn", "lost.pbn: no such file"),
        ("--deals .", "it is a folder"),
        ("--deals empty.pbn", "no hand records"),
        ("--deals faulty.pbn", "line "),
        ("bot", "--level"),
        ("bot --level genius", "expert"),
        ("bot --character wickham", "lady-catherine"),
        ("bot --character anne --level book", "not allowed with"),
        ("replay", "FILE.pbn"),
        ("replay lost.pbn", "lost.pbn: no such file"),
        ("replay hand.pbn --score 3", "3-2"),
        ("replay hand.pbn --score 5-0", "already won a game to 5"),
        ("replay hand.pbn --json --watch", "not allowed with"),
        ("replay faulty.pbn --watch", "no record can be shown"),
        ("--kiosk replay hand.pbn --watch", "does not go with --kiosk"),
        ("--deals hand.pbn replay hand.pbn --watch", "--deals cannot be used with --watch"),
    ],
)
def test_a_bad_argument_or_file_gives_one_clear_line_and_status_two(whist, line, cause):
    ran = whist(line)
    assert (ran.status, ran.out, ran.options) == (2, "", None)
    [message] = ran.err.splitlines()
    assert message.startswith("whist: ") and cause in message
    assert message.isprintable() and len(message) < 700


def test_a_window_that_cannot_open_gives_one_line_and_status_two(whist):
    ran = whist("", trouble=CannotStart("there is no display"))
    assert (ran.status, ran.err) == (2, "whist: there is no display\n")


def test_an_interrupt_ends_the_program_quietly(whist):
    ran = whist("", trouble=KeyboardInterrupt())
    assert (ran.status, ran.err) == (130, "")


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("", {}),
        ("--speed fast --mute --windowed", {"settings": {"speed": "fast", "mute": True, "fullscreen": False}}),
        ("--size 800X480", {"size": (800, 480), "settings": {"fullscreen": False}}),
        ("--size 800x480 --fullscreen", {"size": (800, 480), "settings": {"fullscreen": True}}),
        ("--seed Zoë", {"seed": "Zoë", "afresh": True}),
        ("--single", {"settings": {"rubber": False, "game": "classic"}, "afresh": True}),
        ("--game german", {"settings": {"game": "german"}, "afresh": True}),
        ("--game german --target 1", {"settings": {"game": "german"}, "game_options": {"target": 1}, "afresh": True}),
        (
            "--game nomination --players 5 --trumps rotating",
            {"settings": {"game": "nomination"}, "game_options": {"players": 5, "trumps": "rotating"}, "afresh": True},
        ),
        (
            "--opponents novice --partner book",
            {"opponents": "novice", "partner": "book", "settings": {"game": "classic"}},
        ),
        ("--data-dir 李 --trace t", {"data_dir": Path("李"), "trace": Path("t")}),
        ("--phones --listen 127.0.0.1:0", {"phones": True, "listen": ("127.0.0.1", 0)}),
        ("--phones --listen [::1]:1813", {"phones": True, "listen": ("::1", 1813)}),
        (
            "--kiosk --idle 2.5 --demo-sound",
            {"kiosk": True, "idle": 2.5, "demo_sound": True, "settings": {"game": "classic"}},
        ),
    ],
)
def test_the_window_gets_what_the_flags_ask_for_and_no_more(whist, line, options):
    assert whist(line).options == Options(**options)


def test_a_rule_flag_alters_a_preset_whichever_comes_first(whist):
    assert Settings(**whist("--target 9 --rules club").options.settings).rules == Rules(9, "full", rubber=True)


def test_a_files_good_deals_reach_the_window_with_a_notice_of_the_rest(whist):
    options = whist("--deals mixed.pbn").options
    assert (len(options.deals), len(options.notices), options.afresh) == (1, 1, True)


def test_replay_gives_a_line_for_each_record_and_status_one_if_any_is_faulty(whist):
    assert whist("replay hand.pbn").status == 0
    ran = whist("replay mixed.pbn --json")
    assert ran.status == 1
    assert ["error" in json.loads(line) for line in ran.out.splitlines()] == [False, True]


def test_watching_takes_rules_from_before_or_after_the_command_and_names_faulty_records(whist):
    ran = whist("--rules american replay mixed.pbn --watch --score 6-0")
    assert (ran.options.records[0].rules, ran.options.records[0].score) == (PRESETS["american"], (6, 0))
    assert (len(ran.options.records), ran.status) == (1, 1) and "mixed.pbn: line" in ran.err


def test_output_that_cannot_be_written_gives_one_line_and_a_reader_that_has_left_gives_none(tmp_path):
    (tmp_path / "hand.pbn").write_text(WHIST, encoding="utf-8")
    reader, pipe = os.pipe()
    os.close(reader)
    full = [(os.open("/dev/full", os.O_WRONLY), 1)] if Path("/dev/full").exists() else []
    for output, lines in (*full, (pipe, 0)):
        command = [sys.executable, "-m", "whist", "replay", tmp_path / "hand.pbn"]
        ran = subprocess.run(command, cwd=ROOT, stdout=output, stderr=subprocess.PIPE)
        os.close(output)
        assert (ran.returncode, len(ran.stderr.splitlines())) == (1, lines)


@pytest.mark.parametrize(
    ("flags", "trumps"),
    [("--trumps rotating", "rotating"), ("--trumps rotating --rules club", "rotating"), ("--rules club", "turned")],
)
def test_trumps_is_one_of_the_rule_flags(whist, flags, trumps):
    options = whist(flags).options
    assert (Settings(**options.settings).rules.trumps, options.afresh) == (trumps, True)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("--players 3", "--players needs --game"),
        ("--target 1", "with --game classic, --target takes 5, 7, 9, 10"),
        ("--game german --players 3", "with --game german, --players takes 2"),
        ("--game classic --players 5", "with --game classic, --players takes 4"),
        ("--game nomination --players 2", "with --game nomination, --players takes 3, 4, 5, 6, 7"),
        ("--game german --target 7", "with --game german, --target takes 1, 5, 10"),
        ("--game knock-out --rules club", "--game knock-out cannot be used with --rules"),
        ("--game knock-out --daily", "--game knock-out cannot be used with --daily"),
    ],
)
def test_a_flag_that_does_not_fit_the_game_gives_one_line(whist, line, said):
    ran = whist(line)
    assert (ran.status, ran.err) == (2, f"whist: {said}\n")

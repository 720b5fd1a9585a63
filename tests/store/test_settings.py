import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.store.samples import spoil
from whist.engine import PRESETS
from whist.model.cast import seat_players
from whist.model.profile import NAME_LENGTH
from whist.model.settings import Settings
from whist.store import settings_format as settings_module
from whist.store.settings_format import IN_THE_FILE, encode
from whist.words import text

MINE = Settings(speed="fast", volume=3, mute=True, names=("Zoë", "", "O’Brien #1", "“Kit” [2]"), lessons_done=("a",))
TEXT = encode(MINE).decode()
NAMES = st.text("aZ é李🂡\"'“’\\#=[],", max_size=NAME_LENGTH)


def decode(data):
    return settings_module.decode(text.decode(data) or "")


@settings(max_examples=50, derandomize=True, deadline=None, database=None)
@given(names=st.tuples(NAMES, NAMES, NAMES, NAMES), volume=st.integers(0, 10), rules=st.sampled_from(list(PRESETS)))
def test_settings_are_written_as_toml_and_come_back_unchanged(names, volume, rules):
    mine = Settings(names=names, volume=volume, **vars(PRESETS[rules]))
    assert decode(encode(mine)) == (mine, [])
    assert tomllib.loads(encode(mine).decode())["names"] == list(names)
    assert decode(encode(mine))[0].rules == PRESETS[rules]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_file_is_read_however_an_editor_saved_it(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == (MINE, [])


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("speed = slow  # no quotes", {"speed": "slow"}),
        ('  Speed="SLOW"', {"speed": "slow"}),
        ("speed\xa0=\xa0“slow”", {"speed": "slow"}),
        ("\"speed\" = 'slow'", {"speed": "slow"}),
        ("mute = True", {"mute": True}),
        ('volume = "3"', {"volume": 3}),
        ('names = [\n  "Kit [2]",  # a = b\n  "", "",\n  "",\n]', {"names": ("Kit [2]", "", "", "")}),
        ('names = ["Mary\xa0Ann", "Mary\\u00a0Ann", "", ""]', {"names": ("Mary Ann", "Mary Ann", "", "")}),
        (
            'company = ["Elizabeth", "Mr Darcy", "Person", "EMMA"]',
            {"company": ("elizabeth", "darcy", "person", "emma")},
        ),
        ('lessons_done = [\n  "tricks",  # easy\n  "trumps",\n]', {"lessons_done": ("tricks", "trumps")}),
    ],
)
def test_a_line_is_understood_as_people_type_it_even_beside_a_bad_one(line, meant):
    assert decode(f"{line}\n\nnonsense\n".encode()) == (
        Settings(**meant),
        [f"line {len(line.splitlines()) + 2} is not of the form name = value"],
    )


@pytest.mark.parametrize(
    "line",
    [
        "speed = warp",
        "speed = \0\0",
        "speed =",
        "volume = 11",
        "volume = true",
        "mute = 1",
        "target = 6",
        "target = 5.0",
        'names = ["unclosed",',
        'names = ["", "", "", "Fitzwilliam Darcy Esq"]',
        'company = ["emma", "anne", "darcy", "collins"]',
        'company = ["emma", "emma", "person", "anne"]',
        'company = [[], {}, "person", 1]',
        "encoder_buttons = [1, 2]",
    ],
)
def test_a_bad_value_is_named_and_falls_back_on_its_default_while_the_rest_hold(line):
    name = line.split()[0]
    found, [complaint] = decode(re.sub(f"(?m)^{name} = .*", lambda _: line, TEXT).encode())
    assert found == replace(MINE, **{name: getattr(Settings(), name)})
    assert complaint.startswith(f"{name} cannot be") and "it takes" in complaint and complaint.isprintable()


@pytest.mark.parametrize(
    ("toml", "meant", "complaints"),
    [
        ('names = [\n  "Kit [2]",  # a = b\n  "", "",\n  "",\n]', {"names": ("Kit [2]", "", "", "")}, []),
        ("'volume' = 2\n\"mut\\u0065\" = true", {"volume": 2, "mute": True}, []),
        ('speed = """\nslow"""', {"speed": "slow"}, []),
        ("volume = 2\n[old]\nvolume = 9\nmute = true", {"volume": 2}, ["there is no setting called old"]),
    ],
)
def test_valid_toml_is_read_as_toml_reads_it(toml, meant, complaints):
    assert decode(toml.encode()) == (Settings(**meant), complaints)


def test_in_a_typed_file_a_name_under_a_heading_counts_but_displaces_none_above():
    assert decode(b"volume = 2\n[old]\nvolume = 9\nspeed = slow")[0] == Settings(volume=2, speed="slow")


def test_a_file_of_another_version_is_named_and_read_as_far_as_it_is_understood():
    settings, [complaint] = decode(b"version = 2\nvolume = 2")
    assert settings == Settings(volume=2) and "version" in complaint


def test_an_unknown_setting_is_named():
    assert decode(b"sped = 1\nmute = true") == (Settings(mute=True), ["there is no setting called sped"])


def test_a_setting_given_two_values_is_named():
    assert decode(b"volume = 1\nvolume = 2") == (Settings(volume=2), ["volume is set twice, so the later line holds"])


def test_a_spoilt_file_always_gives_settings_that_can_be_used():
    for seed in range(200):
        found, complaints = decode(spoil(TEXT.encode(), seed))
        assert any(player.is_person for player in seat_players(found.company, found.names))
        assert decode(encode(found)) == (found, [])
        assert "".join(complaints).isprintable()


def test_the_manual_lists_every_setting():
    manual = (Path(__file__).parents[2] / "docs" / "files.md").read_text(encoding="utf-8")
    assert [setting.name for setting in IN_THE_FILE if f"| `{setting.name}` |" not in manual] == []


def test_a_file_that_is_all_under_one_heading_of_settings_reads_as_if_it_had_none():
    assert decode(b"[settings]\nvolume = 3") == (Settings(volume=3), [])

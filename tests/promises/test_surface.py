"""The first promise: a program written against a release still works. Each JSON file here is one's public surface."""

import json
from functools import cache
from pathlib import Path

import pytest

from tools.surface import surface
from whist import __version__

RELEASES = {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in Path(__file__).parent.glob("*.json")}
today = cache(surface)
WITHDRAWN = {"whist.pbn.load": "no_trumps", "whist.pbn.parse": "no_trumps"}  # arguments; see the changelog


def released(part):
    return pytest.mark.parametrize(
        ("name", "then"),
        [
            pytest.param(*item, id=f"{key} {item[0][:40]}")
            for key, each in RELEASES.items()
            for item in each[part].items()
        ],
    )


def still_takes(then, now):
    """Whether every call that worked then means the same now."""
    added = now[len(then) :]
    return now[: len(then)] == then and all(default is not None for _, _, default in added)


def test_the_latest_release_is_written_down():
    assert {"8dd2ee7", "a29735b", __version__} <= RELEASES.keys()


@released("names")
def test_a_released_name_keeps_its_arguments_attributes_and_fields(name, then):
    now = today()["names"][name]
    promised = [each for each in then.get("arguments", []) if each[0] != WITHDRAWN.get(name)]
    assert still_takes(promised, now.get("arguments", []))
    assert then.get("unpacks") == now.get("unpacks")
    for part in ("bases", "members"):
        assert [each for each in now.get(part, []) if each in then[part]] == then.get(part, [])
    for attribute, arguments in then.get("attributes", {}).items():
        assert attribute in now["attributes"]
        assert arguments is None or still_takes(arguments, now["attributes"][attribute])


@released("flags")
def test_a_released_flag_takes_what_it_took(name, then):
    now = today()["flags"][name]
    assert now["value"] == then["value"]
    assert set(then["choices"]) <= set(now["choices"])
    assert bool(now["choices"]) <= bool(then["choices"])


def test_no_released_command_needs_a_new_argument():
    for release in RELEASES.values():
        commands = {name.rpartition(" ")[0] for name in release["flags"]}
        needed = [name for name, flag in today()["flags"].items() if flag["required"]]
        for name in (name for name in needed if name.rpartition(" ")[0] in commands):
            assert release["flags"][name]["required"]


@released("deals")
def test_a_code_gives_the_same_cut_and_deals(name, then):
    assert today()["deals"][name] == then


@pytest.mark.parametrize(
    "now",
    [[], [["game", "POSITIONAL_OR_KEYWORD", None]], [["match", "POSITIONAL_OR_KEYWORD", None], ["more", "", None]]],
    ids=["removed", "renamed", "added with no default"],
)
def test_a_change_that_would_break_a_call_is_noticed(now):
    assert not still_takes([["match", "POSITIONAL_OR_KEYWORD", None]], now)

"""The settings, and the TOML file that a person may edit. One bad line never spoils another."""

from __future__ import annotations

import json
import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, TypeVar

from whist.ai.company import CHARACTERS, NAME_LENGTH, PERSON
from whist.engine import Honours, Rules
from whist.engine.rules import TARGETS

VERSION = 1
SPEEDS = ("slow", "normal", "fast")
BACKS = ("crimson", "navy", "ivory")
ENCODER_JOBS = ("confirm", "back", "last-trick", "hint", "scores", "menu", "up", "down", "left", "right")
T = TypeVar("T")

_STATEMENT = re.compile(
    r"""^ [^\S\n]* (?: "?(?P<name>[\w-]+)"? [^\S\n]* = [^\S\n]* (?P<value>
            \[ [^]\n]* (?: \n [^]=\n]* )+ ] .*  # a list over several lines
            | .* )
        | [^\s\#] .* )  # anything else but a comment""",
    re.MULTILINE | re.VERBOSE,
)
_TYPED = str.maketrans("“”„\u2018\u2019\xa0", '"""\'\' ')


def _setting(default: T, takes: str, fits: Callable[[Any], bool]) -> T:
    return field(default=default, metadata={"takes": takes, "fits": fits})


def _switch(default: bool = False) -> bool:
    return _setting(default, "true or false", lambda value: True)


def _one_of(default: T, choices: tuple[T, ...]) -> T:
    return _setting(default, f"one of {', '.join(map(str, choices))}", choices.__contains__)


def _is_company(keys: tuple[Any, ...]) -> bool:
    characters = [key for key in keys if key != PERSON]
    known = all(isinstance(key, str) and key in CHARACTERS and keys.count(key) == 1 for key in characters)
    return len(keys) == 4 and len(characters) < 4 and known


def _are_names(names: tuple[Any, ...]) -> bool:
    return len(names) == 4 and all(isinstance(n, str) and n.isprintable() and len(n) <= NAME_LENGTH for n in names)


@dataclass(frozen=True)
class Settings:
    fullscreen: bool = _switch(True)
    speed: str = _one_of("normal", SPEEDS)
    volume: int = _setting(8, "0 to 10", lambda volume: 0 <= volume <= 10)
    mute: bool = _switch()
    card_back: str = _one_of("crimson", BACKS)
    four_colours: bool = _switch()
    large_indices: bool = _switch()
    larger_text: bool = _switch()
    reduced_motion: bool = _switch()
    ascending: bool = _switch()
    trumps_first: bool = _switch()
    play_only_card: bool = _switch()
    cards_played: bool = _switch()
    target: int = _one_of(5, TARGETS)
    honours: str = _one_of("capped", tuple(map(str, Honours)))
    rubber: bool = _switch()
    company: tuple[str, ...] = _setting(
        ("elizabeth", "wentworth", PERSON, "emma"),
        f"four seats from North, clockwise: {PERSON} at least once, or {', '.join(CHARACTERS)}",
        _is_company,
    )
    names: tuple[str, ...] = _setting(("", "", "", ""), f"four names of up to {NAME_LENGTH} letters", _are_names)
    open_hands: bool = _switch()
    lessons_done: tuple[str, ...] = _setting((), "a list of lessons", lambda keys: all(type(k) is str for k in keys))
    encoder_buttons: tuple[int, ...] = _setting(
        (0, 1, 2, 3, 4, 6, 11, 12, 13, 14),
        f"a button number for each of {', '.join(ENCODER_JOBS)}",
        lambda buttons: len(buttons) == len(ENCODER_JOBS) and all(type(button) is int for button in buttons),
    )

    @property
    def rules(self) -> Rules:
        return Rules(self.target, Honours(self.honours), self.rubber)


def encode(settings: Settings) -> bytes:
    lines = ["# Regency Whist. Edit this file while the game is closed.", f"version = {VERSION}"]
    for setting in fields(Settings):
        value = json.dumps(getattr(settings, setting.name), ensure_ascii=False)  # these values read the same in TOML
        lines.append(f"{setting.name} = {value}  # {setting.metadata['takes']}")
    return "\n".join([*lines, ""]).encode()


def decode(data: bytes) -> tuple[Settings, list[str]]:
    """The settings in `data`, and a complaint for each value that had to fall back on its default."""
    known = {setting.name: setting for setting in fields(Settings)}
    found, complaints = _entries(_text(data))
    values: dict[str, Any] = {}
    for name, written in found.items():
        if name not in known:
            complaints += [f"there is no setting called {name[:40]}"] * (name != "version")
            continue
        default, about = known[name].default, known[name].metadata
        value = tuple(written) if isinstance(written, list) else written
        if isinstance(value, str):
            value = value.strip().lower() if isinstance(default, str) else _value(value)  # such as "3" for 3
        if type(value) is type(default) and about["fits"](value):
            values[name] = value
        else:
            complaints.append(f"{name} cannot be {written!r:.40} (it takes {about['takes']}), so its default holds")
    return Settings(**values), complaints


def load(path: Path) -> tuple[Settings, list[str]]:
    try:
        return decode(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), []
    except OSError as error:
        return Settings(), [f"the file cannot be read ({error.strerror})"]


def _text(data: bytes) -> str:
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeError:
        return data.decode("cp1252", errors="replace")


def _entries(text: str) -> tuple[dict[str, Any], list[str]]:
    """What each line says. The file is not read as a whole, as TOML would refuse all of it for one mistake."""
    entries: dict[str, Any] = {}
    complaints = []
    text, number, counted = "\n".join(text.splitlines()), 1, 0
    for found in _STATEMENT.finditer(text):
        if found["name"]:
            name, value = found["name"].lower(), _value(found["value"])
            if entries.get(name, value) != value:
                complaints.append(f"{name[:40]} is set twice, so the later line holds")
            entries[name] = value
        else:
            number, counted = number + text.count("\n", counted, found.start()), found.start()
            complaints.append(f"line {number} is not of the form name = value")
    return entries, complaints


def _value(text: str) -> Any:
    """The value as TOML reads it, or else with a word processor's quotes, with capitals or with no quotes."""
    bare = text.partition("#")[0].strip()
    for attempt in (text, text.translate(_TYPED), bare.lower()):
        with suppress(ValueError, RecursionError):
            return tomllib.loads(f"value = {attempt}")["value"]
    return bare

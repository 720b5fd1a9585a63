"""Trying the standalone folder as its owner would: a hand in its window, and then each command."""

import json
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tools.desktop import Env, desktop
from tools.trial import BOT_REQUEST, expect, play_a_hand
from tools.windows.wine import Wine, windows_path

WINDOWED, CONSOLE = 2, 3  # the subsystems that a Windows program can ask for
RECORD = """[Dealer "N"]
[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]
[TurnUp "SA"]
"""


def try_out(wine: Wine, build: Path) -> None:
    home = wine.folder / "Zoë's games 牌"
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    _look_inside(build)
    _play_a_hand(wine, build / "whist.exe", home)
    for program in ("whist.com", "whist.exe"):
        _run_the_commands(wine, build / program, home)


def _look_inside(build: Path) -> None:
    copies = Counter(library.name.lower() for library in build.rglob("*.dll"))
    expect(copies["sdl2.dll"] == 1, "the folder holds SDL2.dll once")
    expect(_subsystem(build / "whist.exe") == WINDOWED, "whist.exe asks for no console")
    expect(_subsystem(build / "whist.com") == CONSOLE, "whist.com asks for one")


@contextmanager
def on_a_screen(wine: Wine) -> Iterator[Env]:
    """The environment in which a Windows program opens its window on a new screen."""
    wine.stop()  # its desktop has no screen
    with desktop(1280, 720) as screen:
        try:
            yield wine.env | {"DISPLAY": screen["DISPLAY"], "SDL_AUDIODRIVER": "dummy"}
        finally:
            wine.stop()


def _play_a_hand(wine: Wine, program: Path, home: Path) -> None:
    trace = home / "trace.jsonl"
    flags = "--data-dir", windows_path(home), "--trace", windows_path(trace)
    with on_a_screen(wine) as env:
        play_a_hand(["wine", program, *flags], env, trace, program.name)


def _run_the_commands(wine: Wine, program: Path, home: Path) -> None:
    def answer(*words: str, given: str = "") -> Any:
        return json.loads(wine.output(program, *words, given=given))

    record = home / "deal.pbn"
    record.write_text(RECORD, encoding="utf-8")
    reply = answer("bot", "--level=expert", given=json.dumps(BOT_REQUEST))
    expect("values" in reply, f"{program.name} bot gives the expert's card")
    expect("error" not in answer("replay", windows_path(record), "--json"), f"{program.name} replay reads a record")
    results = answer("statistics", "--json", "--data-dir", windows_path(home))
    expect(results["hands"] == 1, f"{program.name} statistics counts the hand")


def _subsystem(program: Path) -> int:
    start = program.read_bytes()
    header = int.from_bytes(start[0x3C:0x40], "little")
    return start[header + 0x5C]

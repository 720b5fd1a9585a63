"""Trying the standalone folder as its owner would: a hand in its window, and then each command."""

import json
import shutil
import time
from collections import Counter
from pathlib import Path
from typing import Any

from tools.desktop import desktop, focus, running, xdotool
from tools.windows.wine import Wine, windows_path

WINDOWED, CONSOLE = 2, 3  # the subsystems that a Windows program can ask for
REQUEST = {
    "seat": "S",
    "dealer": "E",
    "turn_up": "H5",
    "plays": [],
    "hand": ["SK", "S7", "S3", "H8", "H6", "H3", "D9", "D6", "D4", "D2", "C8", "C5", "C3"],
}
RECORD = """[Dealer "N"]
[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]
[TurnUp "SA"]
"""


class Failed(Exception):
    """The message says what the build did not do."""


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
    _expect(copies["sdl2.dll"] == 1, "the folder holds SDL2.dll once")
    _expect(_subsystem(build / "whist.exe") == WINDOWED, "whist.exe asks for no console")
    _expect(_subsystem(build / "whist.com") == CONSOLE, "whist.com asks for one")


def _play_a_hand(wine: Wine, program: Path, home: Path) -> None:
    trace = home / "trace.jsonl"
    trace.touch()
    flags = "--data-dir", windows_path(home), "--trace", windows_path(trace), "--seed=KELLYNCH", "--speed=fast"
    command = ["wine", str(program), *flags, "--opponents=expert"]
    seen: Counter[str] = Counter()
    wine.stop()  # its desktop has no screen
    with desktop(1280, 720) as screen:
        env = wine.env | {"DISPLAY": screen["DISPLAY"], "SDL_AUDIODRIVER": "dummy"}
        with running(command, env, most=300) as game:
            focus(env, program.name)
            while game.poll() is None:
                # Over and over, as a key that comes while the window is still going fullscreen is lost.
                xdotool(env, "key", "alt+F4" if seen["scored"] else "Return")
                time.sleep(0.5)
                seen = _events(trace)
            _expect(seen["played"] == 52 and seen["scored"], "a hand is played against the expert's worker")
            _expect(game.wait() == 0, "closing the window ends the game")
        wine.stop()


def _run_the_commands(wine: Wine, program: Path, home: Path) -> None:
    def answer(*words: str, given: str = "") -> Any:
        return json.loads(wine.output(program, *words, given=given))

    record = home / "deal.pbn"
    record.write_text(RECORD, encoding="utf-8")
    reply = answer("bot", "--level=expert", given=json.dumps(REQUEST))
    _expect("values" in reply, f"{program.name} bot gives the expert's card")
    _expect("error" not in answer("replay", windows_path(record), "--json"), f"{program.name} replay reads a record")
    results = answer("statistics", "--json", "--data-dir", windows_path(home))
    _expect(results["hands"] == 1, f"{program.name} statistics counts the hand")


def _events(trace: Path) -> Counter[str]:
    lines = [json.loads(line) for line in trace.read_bytes().split(b"\n")[:-1]]
    for line in lines:
        if line["event"] in ("notice", "error"):  # as when the worker does not answer
            raise Failed(f"the game said: {line['text']}")
    return Counter(line["event"] for line in lines)


def _subsystem(program: Path) -> int:
    start = program.read_bytes()
    header = int.from_bytes(start[0x3C:0x40], "little")
    return start[header + 0x5C]


def _expect(holds: object, claim: str) -> None:
    if not holds:
        raise Failed(f"it is not so that {claim}")
    print(f"ok: {claim}", flush=True)

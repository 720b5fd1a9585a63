"""What the trials of every build share: a hand in its window, and the claims that are checked."""

import json
import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from subprocess import Popen

from tools.desktop import Env, focus, running, xdotool

A_HAND = ("--seed=KELLYNCH", "--speed=fast")
BOT_REQUEST = {
    "seat": "S",
    "dealer": "E",
    "turn_up": "H5",
    "plays": [],
    "hand": ["SK", "S7", "S3", "H8", "H6", "H3", "D9", "D6", "D4", "D2", "C8", "C5", "C3"],
}
PATIENCE = 600  # seconds


class Failed(Exception):
    """The message says what the build did not do."""


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise Failed(f"it is not so that {claim}")
    print(f"ok: {claim}", flush=True)


def expect_soon(holds: Callable[[], object], claim: str, seconds: float = 120) -> None:
    limit = time.monotonic() + seconds
    while not (held := holds()) and time.monotonic() < limit:
        time.sleep(0.5)
    expect(held, claim)


def press_enter_until(holds: Callable[[], object], env: Env, claim: str) -> None:
    def press_and_look() -> object:
        xdotool(env, "key", "Return")
        return holds()

    expect_soon(press_and_look, claim)


def events(trace: Path, excused: Sequence[str] = ()) -> Counter[str]:
    """How often each event is in the trace. Raises Failed if the game has complained of anything not `excused`."""
    lines = [json.loads(line) for line in trace.read_bytes().split(b"\n")[:-1]]
    for line in lines:
        # As when the worker does not answer, or speech cannot load.
        if line["event"] in ("notice", "error") and line["text"] not in excused:
            raise Failed(f"the game said: {line['text']}")
    return Counter(line["event"] for line in lines)


def close_the_window(game: Popen[str], env: Env, window_class: str = "regency-whist") -> None:
    def close_and_look() -> bool:
        xdotool(env, "key", "alt+F4")
        return game.poll() is not None

    focus(env, window_class)
    expect_soon(close_and_look, "its window closes")
    expect(game.returncode == 0, "it ends without an error")


def play_a_hand(
    command: Sequence[str | Path],
    env: Env,
    trace: Path,
    window_class: str = "regency-whist",
    level: str = "expert",
) -> None:
    """Start the game by `command`, which names `trace`. Press Enter until a hand is scored, and close the window."""
    with running([*command, *A_HAND, f"--partner={level}", f"--opponents={level}"], env, most=PATIENCE) as game:
        expect_soon(lambda: trace.exists() and events(trace)["scene"], "the game opens", PATIENCE / 2)
        focus(env, window_class)
        seen = events(trace)
        while game.poll() is None:
            # Over and over, as a key that comes while the window is still going fullscreen is lost.
            xdotool(env, "key", "alt+F4" if seen["scored"] else "Return")
            time.sleep(0.5)
            seen = events(trace)
        expect(seen["played"] == 52 and seen["scored"], f"a hand is played with three {level} players")
        expect(game.wait() == 0, "closing the window ends the game")

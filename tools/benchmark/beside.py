"""This checkout and another, measured by turns in one run, so that both meet the same load on the machine."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

from tools.benchmark import outside
from tools.desktop import ROOT, Env, desktop

Figures = dict[str, float]
USED_FOLDER = ROOT / "tests/saves/releases/a29735b"  # for a start with records, as a player has it


def compare(other: Path, *, quick: bool) -> Iterator[str]:
    """The lines of a table of medians. Both checkouts run in this Python, with its packages."""
    checkouts = ROOT, other
    rounds = 1 if quick else 3
    period = 5 if quick else outside.IDLE
    speed = "fast" if quick else "normal"
    with TemporaryDirectory() as name, desktop(*outside.HD, pixels_in=Path(name)) as env:
        folder = Path(name)
        # The other checkout may be read-only, and would then be compiled at every start.
        env |= {"PYTHONPYCACHEPREFIX": str(folder / "bytecode"), "XDG_CACHE_HOME": str(folder / "cache")}
        starts = {each: _starts(each, folder, env) for each in checkouts}

        def start(checkout: Path) -> Figures:
            return {
                "Start until the title takes a key, ms": 1000 * starts[checkout].to_first_key(),
                "Start until Enter has led to the table, ms": 1000 * starts[checkout].to_table(),
            }

        def table(checkout: Path) -> Figures:
            memory, processor = outside.our_table(_new_folder(folder), env, checkout=checkout, period=period)
            return {"Memory at a dealt table, MiB": memory, "Waiting there, % of a core": 100 * processor}

        def frames(checkout: Path) -> Figures:
            flags = ["--data-dir", str(_new_folder(folder)), "--seed", "BENCHMARK", "--opponents", "expert"]
            found = outside.figures_of(env, "frames", "1", "0", *flags, "--speed", speed, checkout=checkout)
            return {
                "Frames of a hand, 99th percentile, ms": 1000 * found["drawn"],
                "The dearest of them, ms": 1000 * found["dearest"],
            }

        def demo(checkout: Path) -> Figures:
            return {"The kiosk's demo, % of a core": 100 * outside.demo(_new_folder(folder), env, checkout, period)}

        yield f"{'':44}{'this':>10}{other.name:>12}"
        yield from _by_turns(start, checkouts, 7 * rounds)
        yield from _by_turns(table, checkouts, rounds)
        yield from _by_turns(frames, checkouts, rounds)
        if not quick:
            yield from _by_turns(demo, checkouts, rounds)


def _new_folder(parent: Path) -> Path:
    return Path(mkdtemp(dir=parent))


def _starts(checkout: Path, parent: Path, env: Env) -> outside.Starts:
    folder = _new_folder(parent)
    shutil.copyfile(USED_FOLDER / "records.sqlite", folder / "records.sqlite")
    (folder / "settings.toml").write_text('names = ["", "", "Renée", ""]\n', encoding="utf-8")
    starts = outside.Starts(checkout, folder, env, parent / "Xvfb_screen0")
    starts.to_table()  # so that the rest of the game is compiled too
    return starts


def _by_turns(measure: Callable[[Path], Figures], checkouts: tuple[Path, Path], rounds: int) -> Iterator[str]:
    ours = []
    theirs = []
    for _ in range(rounds):
        ours.append(measure(checkouts[0]))
        theirs.append(measure(checkouts[1]))
    for name in ours[0]:
        yield f"{name:44}{median(each[name] for each in ours):10.1f}{median(each[name] for each in theirs):12.1f}"

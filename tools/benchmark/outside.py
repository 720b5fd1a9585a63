"""What can be seen of a program from outside: its start, its memory and its use of the processor."""

from __future__ import annotations

import json
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from mmap import ACCESS_READ, mmap
from pathlib import Path

from tools.desktop import ROOT, Env, focus, next_line, running, whist, xdotool
from whist.store.folder import NAME

HD = 1920, 1080
UHD = 3840, 2160
BUTTON_COLUMN = 150  # of pixels at 1080p: it crosses the title's buttons, to the left of their labels
GOLD_RUN = re.compile(rb"[\xb4-\xff]{40,}")  # in the red of that column, the button that has the focus
IDLE = 10  # seconds
NOTICE = 4  # seconds, in which the notice that the sound is off has gone
USED_FOLDER = ROOT / "tests/saves/releases/a29735b"
HAS_LSKAT = bool(shutil.which("lskat", path=f"{os.environ['PATH']}:/usr/games"))


def family(pid: int) -> list[int]:
    """A process and all its descendants."""
    children = [int(n) for task in Path(f"/proc/{pid}/task").iterdir() for n in (task / "children").read_text().split()]
    return [pid, *(member for child in children for member in family(child))]


def memory(pid: int) -> float:
    """PSS in MiB, with every child process."""
    lines = [line for each in family(pid) for line in Path(f"/proc/{each}/smaps_rollup").read_text().splitlines()]
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024


def share_of_a_core(pid: int, period: float = IDLE) -> float:
    """The processor time of a process and its children, as a share of the next `period` seconds."""

    def seconds() -> float:
        tasks = [task for each in family(pid) for task in Path(f"/proc/{each}/task").iterdir()]
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9

    before = seconds()
    time.sleep(period)
    return (seconds() - before) / period


class Starts:
    """A stopwatch for the starts of one checkout, on a desktop that keeps its pixels in a folder.

    The game is given no flag, as after a double click. A key is pressed again and again from the spawn on, so a picture
    of the title that takes none does not count.
    """

    def __init__(self, checkout: Path, home: Path, env: Env, pixels_in: Path) -> None:
        """It is a player's `home`, with their records, their settings and, after `to_table`, a match to continue."""
        folder = home / NAME
        folder.mkdir(parents=True)
        shutil.copyfile(USED_FOLDER / "records.sqlite", folder / "records.sqlite")
        (folder / "settings.toml").write_text('names = ["", "", "Renée", ""]\n', encoding="utf-8")
        self._checkout = checkout
        self._folder = folder
        self._env = env | {"XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home)}
        self._screen = pixels_in / "Xvfb_screen0"
        self.to_table()  # which also fills the caches
        with whist(folder, self._env, checkout=checkout) as window, self._pixels() as pixels:
            window.until("scene")
            time.sleep(2)
            self._first_button = _focused_row(pixels)
        if self._first_button is None:
            raise SystemExit(f"found no button on the title of {checkout}")

    def to_first_key(self) -> float:
        """Seconds from the spawn until the Down key has moved the focus, on the screen."""
        with self._pixels() as pixels, self._pressing("Down"):
            began = time.perf_counter()
            with running([sys.executable, "-m", "main"], self._env, checkout=self._checkout):
                while _focused_row(pixels) in (None, self._first_button):
                    if time.perf_counter() - began > 30:
                        raise SystemExit(f"the title of {self._checkout} took no key")
                    time.sleep(0.004)
                return time.perf_counter() - began

    def to_table(self) -> float:
        """Seconds from the spawn until Enter has led from the title to the first frame of the table."""
        for save in self._folder.glob("match.pickle*"):
            save.unlink()
        with self._pressing("Return"):
            began = time.perf_counter()
            with whist(self._folder, self._env, "--seed", "BENCHMARK", most=60, checkout=self._checkout) as window:
                while window.until("scene")["name"] == "title":
                    continue
                return time.perf_counter() - began

    @contextmanager
    def _pressing(self, key: str) -> Iterator[None]:
        with running(["xdotool", "key", "--delay", "4", "--repeat", "3000", "--repeat-delay", "4", key], self._env):
            time.sleep(0.5)  # for the last window to go
            yield
        xdotool(self._env, "keyup", key)

    @contextmanager
    def _pixels(self) -> Iterator[mmap]:
        with self._screen.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as pixels:
            yield pixels


def _focused_row(pixels: mmap) -> int | None:
    """How far down the screen the gold button is, in steps of 20 pixels."""
    stride = 4 * HD[0]
    top = len(pixels) - stride * HD[1]  # after the file's header
    reds = pixels[top + 4 * BUTTON_COLUMN + 2 :: stride]
    runs = list(GOLD_RUN.finditer(reds))
    return runs[-1].start() // 20 if runs else None


def our_table(
    folder: Path, env: Env, *flags: str, program: str = "main", checkout: Path = ROOT, then_mute: bool = False
) -> tuple[float, float]:
    """Memory and idle processor in the third trick, when the expert has been thinking."""
    with whist(folder, env, "--seed", "BENCHMARK", *flags, program=program, checkout=checkout) as window:
        window.until("scene")
        window.focus()
        for _ in range(3):
            window.confirm()
            window.until("turn")
        time.sleep(2)
        size = memory(window.process.pid)
        if then_mute:
            xdotool(env, "key", "m")
            time.sleep(NOTICE)
        return size, share_of_a_core(window.process.pid)


def demo(folder: Path, env: Env) -> float:
    """The share of a core that the kiosk's demo hand takes."""
    with whist(folder, env, "--kiosk", "--seed", "BENCHMARK") as window:
        window.until("played")
        return share_of_a_core(window.process.pid, 15)


def figures_of(env: Env, module: str, *arguments: str, checkout: Path = ROOT) -> dict[str, float]:
    """Run a part of that checkout's own benchmark in a process of its own, and read the JSON that it prints."""
    with running([sys.executable, "-m", f"tools.benchmark.{module}", *arguments], env, checkout=checkout) as process:
        output, errors = process.communicate()
    if process.returncode:
        raise SystemExit(errors)
    return dict(json.loads(output.splitlines()[-1]))


def lskat_start(folder: Path, env: Env) -> float:
    """Seconds from the spawn until the window manager lists LSkat's window."""
    with _lskat(folder, env) as (_, seconds):
        return seconds


def lskat_table(folder: Path, env: Env) -> tuple[float, float]:
    with _lskat(folder, env) as (pid, _):
        time.sleep(2)
        focus(env, "lskat")
        xdotool(env, "key", "ctrl+n")
        time.sleep(12)
        return memory(pid), share_of_a_core(pid)


@contextmanager
def _lskat(folder: Path, env: Env) -> Iterator[tuple[int, float]]:
    """LSkat's process, and the seconds that its window took to appear."""
    env = env | {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "PATH": f"{env['PATH']}:/usr/games"}
    with running(["xprop", "-root", "-spy", "_NET_CLIENT_LIST"], env) as windows:
        next_line(windows)
        began = time.perf_counter()
        with running(["lskat"], env) as lskat:
            while "0x" not in next_line(windows):
                continue
            yield lskat.pid, time.perf_counter() - began

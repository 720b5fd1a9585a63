"""What can be seen of a program from outside: its start, its memory and its use of the processor."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from mmap import ACCESS_READ, mmap
from operator import eq
from pathlib import Path
from statistics import median

from tools.desktop import Env, focus, next_line, running, whist, xdotool

STARTS = 9
SAMPLED = 4 * 1009
IDLE = 15  # seconds


def family(pid: int) -> list[int]:
    children = [int(n) for task in Path(f"/proc/{pid}/task").iterdir() for n in (task / "children").read_text().split()]
    return [pid, *(member for child in children for member in family(child))]


def memory(pid: int) -> float:
    """PSS in MiB, with every child process."""
    lines = [line for each in family(pid) for line in Path(f"/proc/{each}/smaps_rollup").read_text().splitlines()]
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024


def share_of_a_core(pid: int) -> float:
    def seconds() -> float:
        tasks = [task for each in family(pid) for task in Path(f"/proc/{each}/task").iterdir()]
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9

    before = seconds()
    time.sleep(IDLE)
    return (seconds() - before) / IDLE


def starts(folder: Path, env: Env, screen: Path, *, with_lskat: bool) -> tuple[float, float]:
    """Median seconds to our finished title and to LSkat's first window. They take turns, after a start to warm up."""
    ours, theirs = [], []
    for _ in range(STARTS + 1):
        ours.append(_title(folder, env, screen))
        time.sleep(0.5)
        if with_lskat:
            with _lskat(folder, env) as (_, seconds):
                theirs.append(seconds)
            time.sleep(0.5)
    return median(ours[1:]), median(theirs[1:] or [float("nan")])


def _title(folder: Path, env: Env, screen: Path) -> float:
    """From the spawn until nine tenths of the screen's own pixels look, for good, as they do after two seconds."""
    with screen.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as pixels:
        began, looks = time.perf_counter(), []
        with running([sys.executable, "-m", "main", "--data-dir", folder / "start"], env):
            while (now := time.perf_counter() - began) < 2:
                looks.append((now, pixels[-3::-SAMPLED]))  # the green of every 1,009th pixel
                time.sleep(0.004)
    last = looks[-1][1]
    if len(set(last)) < 16:
        raise SystemExit("the title was not up after two seconds")
    unfinished = [n for n, (_, look) in enumerate(looks) if sum(map(eq, look, last)) < 0.9 * len(last)]
    return looks[unfinished[-1] + 1][0]


def our_table(folder: Path, env: Env, flags: Sequence[str] = (), program: str = "main") -> tuple[float, float]:
    """Memory and idle processor in the third trick, when the expert has been thinking."""
    with whist(folder / f"{program}-{len(flags)}", env, "--seed", "BENCHMARK", *flags, program=program) as window:
        window.until("scene")
        window.focus()
        for _ in range(3):
            window.confirm()
            window.until("turn")
        time.sleep(2)
        return memory(window.process.pid), share_of_a_core(window.process.pid)


def demo(folder: Path, env: Env) -> float:
    with whist(folder / "kiosk", env, "--kiosk", "--seed", "BENCHMARK") as window:
        window.until("played")
        return share_of_a_core(window.process.pid)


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

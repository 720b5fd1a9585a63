"""The chief figures of this checkout, LSkat and perhaps another checkout, taken by turns so that all meet one load.

Each checkout runs its own tools, in this Python and with its packages.
"""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from operator import itemgetter
from pathlib import Path
from statistics import median
from tempfile import mkdtemp

from tools.benchmark import outside
from tools.benchmark.outside import HAS_LSKAT, HD, UHD, figures_of
from tools.desktop import ROOT, Env, desktop

STARTS = 9
DEAR = 0.033  # seconds: two frames
TABLES = {"": (), ", seven players": ("--game", "nomination", "--players", "7")}
_LABEL = 52  # columns
_COLUMN = 10


class Comparison:
    """The rows of a table, with a column for each checkout and a last one for LSkat."""

    def __init__(self, other: Path | None, folder: Path) -> None:
        self._checkouts = [ROOT, other] if other else [ROOT]
        self._folder = folder

    def heading(self) -> str:
        names = ["this", *(checkout.name for checkout in self._checkouts[1:]), "LSkat"]
        return " " * _LABEL + "".join(name.rjust(_COLUMN) for name in names)

    def start(self) -> Iterator[str]:
        with self._desktop(HD) as env:
            starts = [outside.Starts(each, self._new_folder(), env, self._folder) for each in self._checkouts]
            keys, deals, windows = [], [], []
            for _ in range(STARTS):
                keys.append([1000 * each.to_first_key() for each in starts])
                deals.append([1000 * each.to_table() for each in starts])
                windows.append([1000 * outside.lskat_start(self._folder, env)] if HAS_LSKAT else [])
        yield _row("Spawn until the title takes a key, ms", _medians(keys) + _medians(windows), 0)
        yield _row("Spawn until Enter has begun the deal, ms", _medians(deals) + _medians(windows), 0)

    def table(self) -> Iterator[str]:
        with self._desktop(HD) as env:
            found = [
                outside.our_table(self._new_folder(), env, "--speed", "fast", checkout=each, then_mute=True)
                for each in self._checkouts
            ]
            if HAS_LSKAT:
                found.append(outside.lskat_table(self._folder, env))
        yield _row("Memory at a dealt table, MiB", [memory for memory, _ in found], 1)
        yield _row("Waiting there, muted, % of a core", [100 * share for _, share in found], 2)

    def frames(self) -> Iterator[str]:
        for name, size in (("1080p", HD), ("4K", UHD)):
            with self._desktop(size) as env:
                for table, game in TABLES.items():
                    checkouts = [each for each in self._checkouts if not game or (each / "whist/games").is_dir()]
                    found = [self._play_a_hand(env, each, game) for each in checkouts]
                    yield _row(f"Frames, 99th percentile, {name}{table}, ms", [1000 * f["drawn"] for f in found], 1)
                    yield _row("  those that waited for an expert", [each["held_up"] for each in found], 0)

    def entries(self) -> Iterator[str]:
        with self._desktop(HD) as env:
            found = [_dearest_entries(env, checkout) for checkout in self._checkouts]
        yield _row("The dearest frame on entering any scene, ms", [1000 * max(each.values()) for each in found], 0)
        yield _row("  the median of the scenes, ms", [1000 * median(each.values()) for each in found], 0)
        yield _row("  scenes", [len(each) for each in found], 0)
        yield _row("  scenes over 33 ms", [sum(cost > DEAR for cost in each.values()) for each in found], 0)
        dearest = list(found[0].items())[::-1][:8]
        yield "  the dearest here: " + ", ".join(f"{name} {1000 * cost:.0f}" for name, cost in dearest)

    def _play_a_hand(self, env: Env, checkout: Path, game: Sequence[str]) -> dict[str, float]:
        flags = ["--data-dir", str(self._new_folder()), "--seed", "BENCHMARK", "--opponents", "expert", *game]
        return figures_of(env, "frames", "1", "0", *flags, checkout=checkout)

    def _new_folder(self) -> Path:
        return Path(mkdtemp(dir=self._folder))

    @contextmanager
    def _desktop(self, size: tuple[int, int]) -> Iterator[Env]:
        """A checkout may be read-only, so all are compiled elsewhere, with the libraries that they load late."""
        places = {"PYTHONPYCACHEPREFIX": str(self._folder / "bytecode"), "XDG_CACHE_HOME": str(self._folder / "cache")}
        with desktop(*size, pixels_in=self._folder) as env:
            env |= places | {"OPENBLAS_NUM_THREADS": "1"}
            for checkout in self._checkouts:
                _python(env, checkout, _IMPORT_EVERYTHING)
            yield env


_IMPORT_EVERYTHING = """
import importlib, pkgutil, whist
for module in pkgutil.walk_packages(whist.__path__, "whist."):
    try:
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    except ImportError:  # of an extra
        pass
"""


def _python(env: Env, checkout: Path, program: str) -> str:
    """The last line that `program` prints."""
    ran = subprocess.run([sys.executable, "-c", program], env=env, cwd=checkout, capture_output=True, text=True)
    if ran.returncode:
        raise SystemExit(ran.stderr)
    return ran.stdout.strip().rpartition("\n")[2]


def _dearest_entries(env: Env, checkout: Path) -> dict[str, float]:
    """Each scene's dearest on any tour, from the cheapest scene up."""
    tours = _python(env, checkout, "from tools.tours import TOURS; print(*TOURS)").split()
    found = [entry for tour in tours for entry in figures_of(env, "entries", tour, checkout=checkout).items()]
    dearest = dict(sorted(found, key=itemgetter(1)))
    return dict(sorted(dearest.items(), key=itemgetter(1)))


def _medians(rounds: list[list[float]]) -> list[float]:
    return [median(column) for column in zip(*rounds, strict=True)]


def _row(label: str, figures: Sequence[float], decimals: int) -> str:
    return label.ljust(_LABEL) + "".join(f"{figure:{_COLUMN}.{decimals}f}" for figure in figures)

"""Measure every figure of strength in the manual, or those whose names match."""

import argparse
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import Executor
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.yardstick.figures import CHARACTERS, FIGURES, LEVELS, RELEASE
from tools.yardstick.kept import add_result, claim, read_results
from tools.yardstick.match import Match, Result, interval, play, timing, workers
from tools.yardstick.program import Foul

ROOT = Path(__file__).parents[2]
QUICK = 100  # the quick form plays one deal in so many


def command(player: str, game: Path, release: Path) -> str:
    """The command for one of the game's own players. A fixed player keeps its name."""
    if player == "release":
        return command("expert", release, release)
    if player not in (*LEVELS, *CHARACTERS):
        return player
    flag = "--level" if player in LEVELS else "--character"
    return shlex.join([sys.executable, str(game / "main.py"), "bot", flag, player])


def seated(match: Match, game: Path, release: Path) -> Match:
    """The match with a command for each of the game's players."""
    a, b = command(match.a, game, release), command(match.b, game, release)
    return match._replace(a=a, b=b, partner=match.partner and command(match.partner, game, release))


def unpack_release(folder: Path) -> Path:
    """Take the release out of the repository's history, into `folder`."""
    archive = folder / "release.zip"
    if subprocess.run(["git", "archive", "-o", archive, RELEASE, "main.py", "whist"], cwd=ROOT).returncode:
        raise Foul(f"release {RELEASE} is not in this copy's history: give its folder as --release")
    shutil.unpack_archive(archive, folder / "release")
    return folder / "release"


def measure(pool: Executor, name: str, match: Match, seed: str, file: Path) -> list[Result]:
    """Play the deals that `file` lacks, adding each as it ends, and return the whole match."""
    for result in play(pool, match, seed, name, first=len(read_results(file))):
        add_result(file, result)
    return read_results(file)[: match.deals]


def report(name: str, results: list[Result], earlier: list[Result]) -> str:
    """A figure's line. With `earlier` results, it also gives the gain on them, deal by deal."""
    parts = [f"{name}: {interval([result.margin for result in results])} over {len(results):,} deals"]
    gains = [now.margin - then.margin for now, then in zip(results, earlier, strict=False)]
    if len(gains) > 1:
        parts.append(f"a gain of {interval(gains)} over {len(gains):,}")
    return "; ".join(filter(None, [*parts, timing(results)]))


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m tools.yardstick", description=__doc__, epilog=f"The figures: {' '.join(FIGURES)}"
    )
    add = parser.add_argument
    add("names", nargs="*", default=["*"], metavar="NAME", help="a figure, or a pattern such as 'character-*'")
    add("--quick", action="store_true", help=f"play one deal in {QUICK}")
    add("--jobs", type=int, default=1, help="deals played at once")
    add("--seed", default="record", help="the manual's is record, so tune on any other")
    add("--keep", type=Path, metavar="FOLDER", help="keep each deal's result here, and take up a run that was stopped")
    add("--compare", type=Path, metavar="FOLDER", help="give the gain on the results kept there, deal by deal")
    add("--measure", type=Path, default=ROOT, metavar="FOLDER", help="the copy of the game to measure, if not this")
    add("--release", type=Path, metavar="FOLDER", help=f"the copy that plays as the release, if not {RELEASE}")
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    given = parser().parse_args(arguments)
    if unknown := [pattern for pattern in given.names if not any(fnmatch(name, pattern) for name in FIGURES)]:
        parser().error(f"no figure is named {', '.join(unknown)}")
    if given.jobs < 1:
        parser().error("--jobs must be 1 or more")
    for copy in (given.measure, given.release):
        if copy and not (copy / "main.py").is_file():
            parser().error(f"{copy} is not a copy of the game: it has no main.py")
    figures = {name: FIGURES[name] for pattern in given.names for name in FIGURES if fnmatch(name, pattern)}
    files = {name: f"{name}.{given.seed}.jsonl" for name in figures}
    if given.compare and (absent := [file for file in files.values() if not (given.compare / file).is_file()]):
        parser().error(f"there is no {', '.join(absent)} in {given.compare} to compare with")
    if given.keep and not claim(given.keep, given.measure):
        parser().error(f"{given.keep} has the results of other code or weights: give it as --compare, and a new --keep")

    with TemporaryDirectory() as scratch, workers(given.jobs) as pool:
        kept, release = given.keep or Path(scratch), given.release
        for place, (name, match) in enumerate(figures.items(), 1):
            if match.b == "release" and not release:
                release = unpack_release(Path(scratch))
            if given.quick:
                match = match._replace(deals=max(2, match.deals // QUICK))
            file = files[name]
            title = f"{name} ({place} of {len(figures)})"
            results = measure(pool, title, seated(match, given.measure, release), given.seed, kept / file)
            print(report(name, results, read_results(given.compare / file) if given.compare else []), flush=True)


if __name__ == "__main__":
    try:
        main()
    except (Foul, OSError) as error:
        parser().exit(2, f"{error}\n")
    except KeyboardInterrupt:
        sys.exit("Stopped. With --keep, the same command takes the run up again.")

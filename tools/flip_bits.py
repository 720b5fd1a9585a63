"""Flip one bit of a data folder's records, many times over, and count what the game makes of it.

python -m tools.flip_bits [FOLDER] [--flips 300] [--seed 1] [--no-backup]
"""

import argparse
import shutil
from collections import Counter
from contextlib import closing
from enum import Enum
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from whist.store.records import Records
from whist.store.schema import tables
from whist.store.sqlite_file import connect

SAMPLE = Path(__file__).parents[1] / "tests" / "saves" / "releases" / "a29735b"
_DERIVED = {"totals", "size", "last", "file"}  # columns that the game works out again


class Outcome(Enum):
    """What came of one flipped bit. Each value ends a line of the report."""

    HARMLESS = "changed nothing that is read"
    REPAIRED = "were reported and wholly repaired"
    REPORTED = "were reported, and cost or changed some rows"
    SILENT = "changed a value silently"
    LOST = "lost half of the rows or more"


def contents(folder: Path) -> set[tuple[object, ...]]:
    """Every row of the folder's records that a player would miss."""
    rows: set[tuple[object, ...]] = set()
    with closing(connect(folder / "records.sqlite")) as db:
        for table in tables():
            if columns := ", ".join(column.name for column in table.columns if column.name not in _DERIVED):
                rows.update((table.name, *row) for row in db.execute(f"SELECT {columns} FROM {table.name}"))
    return rows


def start(folder: Path) -> list[str]:
    """Open the records as the game does, and return its notices."""
    notices: list[str] = []
    Records(folder, notices.append).catch_up(None)
    return notices


def flip(folder: Path, bit: int, right: set[tuple[object, ...]]) -> Outcome:
    """Flip that bit of the folder's records, open them, and compare them with the `right` contents."""
    data = bytearray((folder / "records.sqlite").read_bytes())
    data[bit // 8] ^= 1 << bit % 8
    (folder / "records.sqlite").write_bytes(data)
    told = bool(start(folder))
    found = contents(folder)
    if found == right:
        return Outcome.REPAIRED if told else Outcome.HARMLESS
    if len(found & right) <= len(right) / 2:
        return Outcome.LOST
    return Outcome.REPORTED if told else Outcome.SILENT


def trial(source: Path, flips: int, seed: int, *, backup: bool = True, within: int | None = None) -> Counter[Outcome]:
    """Each flip is of a fresh copy, in a byte that is in use, or in any of the first `within` bytes."""
    random = Random(seed)
    outcomes = Counter[Outcome]()
    with TemporaryDirectory() as scratch:
        opened = shutil.copytree(source, Path(scratch, "opened"))
        start(opened)
        right = contents(opened)
        before = opened if backup else source
        data = (before / "records.sqlite").read_bytes()
        places = range(within) if within else [place for place, byte in enumerate(data) if byte]
        for _ in range(flips):
            copy = shutil.copytree(before, Path(scratch, "flipped"))
            if not backup:
                (copy / "records.sqlite.bak").unlink(missing_ok=True)
            outcomes[flip(copy, random.choice(places) * 8 + random.randrange(8), right)] += 1
            shutil.rmtree(copy)
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, default=SAMPLE, help="it is copied, and never changed")
    parser.add_argument("--flips", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-backup", action="store_true", help="as at the first start after an upgrade")
    options = parser.parse_args()
    outcomes = trial(options.folder, options.flips, options.seed, backup=not options.no_backup)
    for outcome in Outcome:
        print(f"{outcomes[outcome]:5} {outcome.value}")


if __name__ == "__main__":
    main()

"""Make the puzzles from played deals: python -m tools.puzzles

With --prove it makes nothing, but proves each puzzle of the game again, and prints the figures of docs/puzzles.md.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import whist.features.puzzles.collection
from tools.puzzles.finding import collection, played, puzzles_in
from tools.puzzles.proof import report
from whist.features.puzzles.collection import puzzles
from whist.features.puzzles.puzzle import Puzzle

ENDINGS = Path(whist.features.puzzles.collection.__file__).with_name("endings.jsonl")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="puzzles", help="the code of the deals")
    parser.add_argument("--deals", type=int, default=4000, help="how many to play (default: %(default)s)")
    parser.add_argument("--out", type=Path, default=ENDINGS, help="where to write them (default: into the game)")
    parser.add_argument("--prove", action="store_true")
    flags = parser.parse_args()
    if flags.prove:
        sys.exit(report(puzzles()))
    chosen = collection(list(_found(flags.seed, flags.deals)))
    flags.out.write_text("".join(f"{puzzle.write()}\n" for puzzle in chosen), encoding="utf-8", newline="\n")
    print(f"{len(chosen)} puzzles in {flags.out}")


def _found(seed: str, deals: int) -> Iterator[Puzzle]:
    for number in range(deals):
        yield from puzzles_in(played(seed, number))
        print(f"deal {number + 1} of {deals}", end="\r", file=sys.stderr)


if __name__ == "__main__":
    main()

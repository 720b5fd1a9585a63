"""Make the puzzles from played deals: python -m tools.puzzles

With --prove it makes nothing, but proves each puzzle of the game again, and prints the figures of each grade.

In about five minutes it plays 4,000 deals, a quarter of them without trumps. A position of the last seven tricks is a
candidate if the book's card there, the obvious card, loses a trick against the best defence, and at most half of the
distinct cards do not. The goal is the most that can be taken, and at least half of the tricks left. Up to 24 of each
theme in `themes.py` are kept, one from a deal, spread over the grades, and those first in which the theme comes
soonest.

A puzzle's difficulty is the number of tries that a fallible player needs on average, worked out exactly. That player
takes the book's card half the time and any distinct card otherwise, and makes no mistake in the last two tricks. Easy
is under 16 tries, middling up to 100, and hard up to 5,000. As a check, a second player, who follows each card up three
times with all hands open, has four goes at each puzzle.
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

"""The puzzles that come with the game. `python -m tools.puzzles` makes them; see docs/puzzles.md."""

import json
from functools import cache
from importlib.resources import files

from whist.engine import Seat
from whist.features.puzzles.one_card import KEY_PREFIX, OneCardPuzzle
from whist.features.puzzles.puzzle import Grade, Puzzle, Theme, key_for

AnyPuzzle = Puzzle | OneCardPuzzle


@cache
def puzzles(kind: Theme | Grade | None = None) -> tuple[Puzzle, ...]:
    """The endings with all four hands open, or those of one theme or grade, from the easiest up."""
    if kind:
        return tuple(puzzle for puzzle in puzzles() if kind in (puzzle.theme, puzzle.grade))
    return tuple(map(Puzzle.read, _lines("endings.jsonl")))


@cache
def one_card_puzzles() -> tuple[OneCardPuzzle, ...]:
    """The puzzles with only the player's own hand in view, from the easiest up."""
    return tuple(map(OneCardPuzzle.read, _lines("one_card.jsonl")))


def every_puzzle() -> tuple[AnyPuzzle, ...]:
    return *one_card_puzzles(), *puzzles()


@cache
def every_key() -> tuple[str, ...]:
    """The keys of `every_puzzle`, straight from the text: reading the puzzles themselves would cost Learn 25 ms."""
    keys = []
    for prefix, name in ((KEY_PREFIX, "one_card.jsonl"), ("", "endings.jsonl")):
        for plain in map(json.loads, _lines(name)):
            keys.append(prefix + key_for(plain["hands"][Seat.SOUTH], plain["opening"]))
    return tuple(keys)


def _lines(name: str) -> list[str]:
    return (files("whist.features.puzzles") / name).read_text(encoding="utf-8").splitlines()

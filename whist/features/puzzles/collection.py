"""The puzzles that come with the game. `python -m tools.puzzles` makes them; see docs/puzzles.md."""

from functools import cache
from importlib.resources import files

from whist.features.puzzles.one_card import OneCardPuzzle
from whist.features.puzzles.puzzle import Grade, Puzzle, Theme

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


def _lines(name: str) -> list[str]:
    return (files("whist.features.puzzles") / name).read_text(encoding="utf-8").splitlines()

"""The puzzles: endings with all four hands open. `python -m tools.puzzles` makes them; see docs/puzzles.md."""

from functools import cache
from importlib.resources import files

from whist.features.puzzles.puzzle import Grade, Puzzle, Theme


@cache
def puzzles(kind: Theme | Grade | None = None) -> tuple[Puzzle, ...]:
    """All of them, or those of one theme or grade, from the easiest up."""
    if kind:
        return tuple(puzzle for puzzle in puzzles() if kind in (puzzle.theme, puzzle.grade))
    text = (files("whist.features.puzzles") / "endings.jsonl").read_text(encoding="utf-8")
    return tuple(map(Puzzle.read, text.splitlines()))

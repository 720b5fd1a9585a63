"""The way through the puzzles: their pages, and from each puzzle to the next."""

from collections.abc import Callable
from functools import partial

from whist.puzzles import Grade, Puzzle, Theme, puzzles
from whist.store.solved import SolvedPuzzles
from whist.ui.modes.parts import TableParts
from whist.ui.modes.puzzle import Onward, PuzzleMode
from whist.ui.scenes.home.puzzles import PuzzleList, Themes, progress
from whist.words.puzzles import GradeName, InPuzzle, ThemeName


class Puzzles:
    def __init__(self, parts: TableParts, solved: SolvedPuzzles, to_learn: Callable[[], object]) -> None:
        self._parts, self._stage, self._stack = parts, parts.stage, parts.stack
        self._solved, self._to_learn = solved, to_learn

    def progress(self) -> str:
        return progress(puzzles(), self._solved.by_key)

    def open(self, theme: Theme | None = None) -> None:
        """Lay the page of themes over whatever is on show, or with `theme` the list of its puzzles."""
        self._solved.load()
        self._choose(theme) if theme else self._open_themes(Grade.EASY)

    def _open_themes(self, first: Theme | Grade) -> None:
        self._stack.open(Themes(self._stage, self._solved, self._choose, first))

    def _choose(self, kind: Theme | Grade) -> None:
        if isinstance(kind, Theme):
            self._stack.open(PuzzleList(self._stage, kind, self._solved, partial(self._begin, kind)))
        else:
            self._begin(kind, (self._unsolved(kind) or puzzles(kind))[0])

    def _unsolved(self, kind: Theme | Grade, after: Puzzle | None = None) -> list[Puzzle]:
        """In turn from the one after `after`, and round again from the first."""
        some, solved = puzzles(kind), self._solved.by_key
        place = some.index(after) if after else -1
        return [puzzle for puzzle in (*some[place + 1 :], *some[: max(0, place)]) if puzzle.key not in solved]

    def _begin(self, kind: Theme | Grade, puzzle: Puzzle) -> None:
        number = puzzles(kind).index(puzzle) + 1

        def another() -> None:
            to_come = self._unsolved(kind, after=puzzle) or puzzles(kind)[number:]
            self._begin(kind, to_come[0]) if to_come else leave()

        def leave() -> None:
            self._to_learn()
            self._open_themes(kind)
            if isinstance(kind, Theme):
                self._choose(kind)

        # Among mixed puzzles, to name the theme would be a hint.
        words = InPuzzle.TITLE if isinstance(kind, Theme) else InPuzzle.MIXED_TITLE
        theme, grade = ThemeName[puzzle.theme.name](), GradeName[puzzle.grade.name]()
        title = words(theme=theme, grade=grade, number=number)
        PuzzleMode(self._parts, puzzle, title, Onward(partial(self._solved.add, puzzle.key), another, leave)).start()

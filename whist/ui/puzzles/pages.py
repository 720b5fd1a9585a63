"""The pages on which a puzzle is chosen: the themes, and the list of one theme's puzzles."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from whist.engine import Card
from whist.features.puzzles.collection import puzzles
from whist.features.puzzles.puzzle import Grade, Puzzle, Theme
from whist.features.puzzles.solved import SolvedPuzzles
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Row, Words
from whist.ui.menu.tiles import Tile, in_lines
from whist.ui.paint.canvas import CENTRE, Canvas, Pose, around
from whist.ui.paint.theme import BRASS, CRIMSON, GOLD, INK, IVORY, NAVY, PALE_GOLD, PARCHMENT, RULE
from whist.ui.shell.stage import Stage
from whist.words.puzzles import BetterCard, GradeName, PuzzlePage, PuzzlesTile, ThemeIdea, ThemeName, in_words

OWN_CARDS = None
Kind = Theme | Grade | None  # what may be chosen on the page of themes
_ACROSS = 8
_EMBLEMS = {  # the cards on each theme's tile
    Theme.DRAWING_TRUMPS: "HA HK HQ",
    Theme.RUFFING: "SA H2",
    Theme.FINESSE: "SA SK SQ",
    Theme.LONG_SUIT: "D6 D5 D4 D3 D2",
    Theme.DISCARDS: "C3 DJ",
    Theme.CROSS_RUFF: "C4 H7 S5 H8",
    Theme.ENTRIES: "DK DA",
    Theme.UNBLOCKING: "CA CK",
    Theme.DUCKING: "SK S2",
    Theme.TRUMP_COUP: "C5 HK HQ",
    Theme.THROW_IN: "D2 DQ",
    Theme.SQUEEZE: "SQ CA HK",
}


class Themes(Page):
    """The page of the three grades, the player's own cards, and a tile for each theme."""

    name = "puzzles"
    has_notes = True
    width = 1100

    def __init__(
        self,
        stage: Stage,
        solved: SolvedPuzzles,
        own_cards: Callable[[], int],
        choose: Callable[[Kind], object],
        first: Kind,
    ) -> None:
        super().__init__(stage, PuzzlesTile.LABEL)
        self._solved = solved
        self._own_cards = own_cards
        self._choose = choose
        self._waiting = own_cards()
        if isinstance(first, Theme):
            self.focus = divmod(self._across + list(Theme).index(first), self._across)
        else:
            self.focus = 0, [*Grade, OWN_CARDS].index(first)
        self.reveal_focus()

    @property
    def _across(self) -> int:
        return 3 if self.stage.canvas.upright else 4

    def update(self) -> None:
        super().update()
        self._waiting = self._own_cards()

    def head(self) -> list[Line]:
        notes = {grade: _count_solved(PuzzlePage.MIXED, puzzles(grade), self._solved.by_key) for grade in Grade}
        grades: list[Row] = [Button(GradeName[each.name](), partial(self._choose, each), notes[each]) for each in Grade]
        note = BetterCard.WAITING(self._waiting) if self._waiting else BetterCard.NONE_WAITING()
        return [[*grades, Button(BetterCard.ENTRY(), partial(self._choose, OWN_CARDS), note)]]

    def body(self) -> list[Line]:
        tiles = [
            Tile(
                ThemeName[theme.name](),
                partial(self._choose, theme),
                ThemeIdea[theme.name](),
                19,
                paint=partial(_draw_emblem, theme),
                value=progress(puzzles(theme), self._solved.by_key),
                tall=190 if self.stage.canvas.upright else 148,
            )
            for theme in Theme
        ]
        return in_lines(tiles, self._across)


class PuzzleList(Page):
    """The page of one theme's puzzles, by grade. The focus begins on the first that is unsolved."""

    name = "puzzle-list"
    has_notes = True
    width = 820

    def __init__(self, stage: Stage, theme: Theme, solved: SolvedPuzzles, begin: Callable[[Puzzle], object]) -> None:
        super().__init__(stage, ThemeName[theme.name])
        self._theme = theme
        self._solved = solved
        self._begin = begin
        lines = [line if isinstance(line, list) else [] for line in self.body()]
        unsolved = [(y, x) for y, line in enumerate(lines) for x, row in enumerate(line) if _is_unsolved(row)]
        self.focus = min(unsolved, default=(0, 0))
        self.reveal_focus()

    def body(self) -> list[Line]:
        lines: list[Line] = [Words(ThemeIdea[self._theme.name](), align=CENTRE)]
        for grade in Grade:
            numbered = enumerate(puzzles(self._theme), 1)
            buttons = [self._button(number, puzzle) for number, puzzle in numbered if puzzle.grade is grade]
            if buttons:
                lines += [Words(GradeName[grade.name](), 19, CRIMSON, italic=True), *in_lines(buttons, _ACROSS)]
        return lines

    def _button(self, number: int, puzzle: Puzzle) -> "PuzzleButton":
        unaided = self._solved.by_key.get(puzzle.key)
        note = {None: PuzzlePage.NOT_YET, False: PuzzlePage.WITH_HELP, True: PuzzlePage.UNAIDED}[unaided]
        task = note(goal=in_words(puzzle.goal), left=in_words(puzzle.left))
        return PuzzleButton(str(number), partial(self._begin, puzzle), task, unaided=unaided)


@dataclass
class PuzzleButton(Button):
    """The button of one puzzle. It is dark once that is solved, and has a star if it was solved unaided."""

    unaided: bool | None = None

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        solved = self.unaided is not None
        unfocused = (NAVY, BRASS, IVORY) if solved else (PARCHMENT, RULE, INK)
        ground, edge, ink = (GOLD, INK, INK) if focused else unfocused
        canvas.plate(box, ground, edge, radius=box.height / 2, line=2 if focused else 1)
        canvas.text(self.label, box.inflate(-30, -4).move(-9 if solved else 0, 0), 19, ink)
        if solved:
            mark = around((box.right - 19, box.centery), 18, 18)
            canvas.sprite("star" if self.unaided else "tick", mark, INK if focused else PALE_GOLD)


def progress(some: Sequence[Puzzle], solved: Mapping[str, bool]) -> str:
    """How many of those puzzles are solved, in words."""
    begun = any(puzzle.key in solved for puzzle in some)
    return _count_solved(PuzzlePage.SOLVED, some, solved) if begun else PuzzlePage.UNTRIED(len(some))


def _count_solved(words: PuzzlePage, some: Sequence[Puzzle], solved: Mapping[str, bool]) -> str:
    return words(sum(puzzle.key in solved for puzzle in some), total=len(some))


def _is_unsolved(row: object) -> bool:
    return isinstance(row, PuzzleButton) and row.unaided is None


def _draw_emblem(theme: Theme, canvas: Canvas, box: FRect) -> None:
    names = _EMBLEMS[theme].split()
    tall = min(84, box.height - 12)
    step = min(0.78 * tall, (box.width - tall - 12) / (len(names) - 1))
    for place, name in enumerate(names):
        canvas.card(Card.parse(name), Pose(box.centerx + step * (place - (len(names) - 1) / 2), box.centery, tall))

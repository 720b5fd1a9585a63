"""The pages on which a puzzle is chosen: the first page, the endings' themes, and the list of one theme's."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect

from whist.engine import Card
from whist.features.puzzles.collection import puzzles
from whist.features.puzzles.progress import PuzzleProgress
from whist.features.puzzles.puzzle import Grade, Puzzle, Theme
from whist.features.puzzles.solved import SolvedPuzzles
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Words
from whist.ui.menu.tiles import Tile, in_lines
from whist.ui.paint.canvas import CENTRE, Canvas, Pose, around
from whist.ui.paint.theme import BRASS, CRIMSON, GOLD, INK, IVORY, NAVY, PALE_GOLD, PARCHMENT, RULE
from whist.ui.shell.stage import Stage
from whist.words.puzzles import BetterCard, GradeName, Outcome, PuzzlePage, PuzzlesTile, ThemeIdea, ThemeName, in_words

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


class PuzzleEntries(NamedTuple):
    """What the tiles of the first page do."""

    next_puzzle: Callable[[], object]
    endings: Callable[[], object]
    own_cards: Callable[[], object]


class PuzzlesPage(Page):
    """The first page: the next puzzle, the endings by theme, and the player's own cards if any are waiting."""

    name = "puzzles"
    width = 860

    def __init__(
        self, stage: Stage, player: PuzzleProgress, count_own_cards: Callable[[], int], entries: PuzzleEntries
    ) -> None:
        super().__init__(stage, PuzzlesTile.LABEL)
        self._player = player
        self._count_own_cards = count_own_cards
        self._entries = entries
        self._waiting = count_own_cards()
        self._rating = player.rating

    def update(self) -> None:
        super().update()
        self._waiting = self._count_own_cards()
        self._rating = self._player.rating

    def body(self) -> list[Line]:
        entries = self._entries
        rating = PuzzlePage.RATING(rating=self._rating)
        endings = progress([puzzle.key for puzzle in puzzles()], self._player.solved.by_key)
        tiles = [
            Tile(Outcome.NEXT(), entries.next_puzzle, paint=partial(_draw_emblem, "SK SJ H8 C4 DQ"), value=rating),
            Tile(PuzzlePage.ENDINGS(), entries.endings, paint=draw_finesse, value=endings),
        ]
        if self._waiting:
            waiting = BetterCard.WAITING(self._waiting)
            tiles.append(
                Tile(BetterCard.ENTRY(), entries.own_cards, paint=partial(_draw_emblem, "H3 HK"), value=waiting)
            )
        return in_lines(tiles, len(tiles))


class Themes(Page):
    """The page of the endings with open hands, with a tile for each theme."""

    name = "puzzle-themes"
    has_notes = True
    width = 1100

    def __init__(self, stage: Stage, solved: SolvedPuzzles, choose: Callable[[Theme], object], first: Theme) -> None:
        super().__init__(stage, PuzzlePage.ENDINGS)
        self._solved = solved
        self._choose = choose
        self.focus = divmod(list(Theme).index(first), self._across)
        self.reveal_focus()

    @property
    def _across(self) -> int:
        return 3 if self.stage.canvas.upright else 4

    def body(self) -> list[Line]:
        tiles = [
            Tile(
                ThemeName[theme.name](),
                partial(self._choose, theme),
                ThemeIdea[theme.name](),
                19,
                paint=partial(_draw_emblem, _EMBLEMS[theme]),
                value=progress([puzzle.key for puzzle in puzzles(theme)], self._solved.by_key),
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


def progress(keys: Sequence[str], solved: Mapping[str, bool]) -> str:
    """How many of the puzzles with those keys are solved, in words."""
    count = sum(key in solved for key in keys)
    return PuzzlePage.SOLVED(count, total=len(keys)) if count else PuzzlePage.UNTRIED(len(keys))


def _is_unsolved(row: object) -> bool:
    return isinstance(row, PuzzleButton) and row.unaided is None


def draw_finesse(canvas: Canvas, box: FRect) -> None:
    """A finesse, in four hands."""
    height = box.height * 0.44
    for names, across, down in (("SA SQ", 0, -1), ("SK S9", -1, 0), ("S6 S5", 1, 0), ("S3 S2", 0, 1)):
        x = box.centerx + across * box.width * 0.33
        y = box.centery + down * box.height * 0.24
        for place, name in enumerate(names.split()):
            canvas.card(Card.parse(name), Pose(x + (place - 0.5) * height * 0.4, y, height))


def _draw_emblem(cards: str, canvas: Canvas, box: FRect) -> None:
    names = cards.split()
    tall = min(84, box.height - 12)
    step = min(0.78 * tall, (box.width - tall - 12) / (len(names) - 1))
    for place, name in enumerate(names):
        canvas.card(Card.parse(name), Pose(box.centerx + step * (place - (len(names) - 1) / 2), box.centery, tall))

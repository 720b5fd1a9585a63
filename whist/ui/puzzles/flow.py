"""The flow of the puzzles: their pages, and the way from each puzzle to the next."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from whist.features.coach.history import History
from whist.features.coach.past import CostlyCard
from whist.features.puzzles.better_card import BetterCardScript, key_of
from whist.features.puzzles.collection import every_key, puzzles
from whist.features.puzzles.first_tries import FirstTries
from whist.features.puzzles.one_card import OneCardPuzzle, OneCardScript
from whist.features.puzzles.progress import PuzzleProgress
from whist.features.puzzles.puzzle import Puzzle, Theme
from whist.features.puzzles.script import PuzzleScript
from whist.features.puzzles.solved import SolvedPuzzles
from whist.store.folder import DataFolder
from whist.ui.menu.feature import Feature
from whist.ui.paint.canvas import Canvas
from whist.ui.puzzles.better_card import BetterCardTable
from whist.ui.puzzles.one_card import OneCardTable
from whist.ui.puzzles.pages import PuzzleEntries, PuzzleList, PuzzlesPage, Themes, draw_finesse, progress
from whist.ui.puzzles.table import PuzzleExits, PuzzleTable
from whist.ui.table.parts import TableParts
from whist.words.phrase import Wording
from whist.words.puzzles import GradeName, InPuzzle, PuzzlesTile, ThemeName
from whist.words.title import TitleEntry


class PuzzlesFlow(Feature):
    """The feature of puzzles to solve, and of the player's own costly cards to try again."""

    menu = TitleEntry.LEARN
    key = "puzzles"
    label = PuzzlesTile.LABEL
    note = PuzzlesTile.NOTE

    def __init__(
        self, parts: TableParts, folder: DataFolder, return_to: Callable[[Feature], object], judged: Callable[[], int]
    ) -> None:
        """`judged` is a count that changes when the expert has been through another hand."""
        self._parts = parts
        self._stage = parts.stage
        self._stack = parts.stack
        self._progress = PuzzleProgress(folder.shared(SolvedPuzzles), FirstTries(folder.slots))
        self._history = folder.shared(History)
        self._last_played = folder.last_played
        self._return_to = return_to
        self._judged = judged
        self._costly_cards: list[CostlyCard] = []
        self._judged_when_read: int | None = None

    def draw_picture(self, canvas: Canvas, box: FRect) -> None:
        draw_finesse(canvas, box)

    def load_progress(self) -> None:
        self._progress.load()

    def progress(self) -> str:
        return progress(every_key(), self._progress.solved.by_key)

    def open(self) -> None:
        self._progress.load()
        self._history.judged_hands(self._stage.settings.main_profile, self._progress.learn_from)
        self._open_first_page()

    def _open_first_page(self) -> None:
        self._costly_cards = []  # they may be another profile's
        self._judged_when_read = None
        entries = PuzzleEntries(
            self._begin_next, partial(self._open_themes, Theme.DRAWING_TRUMPS), self._begin_own_cards
        )
        self._stack.open(PuzzlesPage(self._stage, self._progress, self._count_own_cards, entries))

    def _open_themes(self, first: Theme) -> None:
        self._stack.open(Themes(self._stage, self._progress.solved, self._open_theme, first))

    def _open_theme(self, theme: Theme) -> None:
        self._stack.open(PuzzleList(self._stage, theme, self._progress.solved, self._begin_of_theme))

    def _count_own_cards(self) -> int:
        """How many are waiting. They are read again whenever there may be more."""

        def loaded(costly_cards: list[CostlyCard]) -> None:
            self._costly_cards = costly_cards

        if self._judged_when_read != self._judged():
            self._judged_when_read = self._judged()
            self._history.costly_cards(self._stage.settings.main_profile, loaded)
        return len(self._progress.own_cards_waiting(self._costly_cards))

    def _leave(self) -> None:
        self._return_to(self)
        self._open_first_page()

    def _leave_for_theme(self, theme: Theme) -> None:
        self._leave()
        self._open_themes(theme)
        self._open_theme(theme)

    def _begin_next(self) -> None:
        puzzle = self._progress.next_puzzle()
        exits = PuzzleExits(self._begin_next, self._leave)
        if isinstance(puzzle, OneCardPuzzle):
            self._begin_one_card(puzzle, exits)
        else:
            self._begin_ending(puzzle, InPuzzle.MIXED_TITLE, exits)  # to name the theme would be a hint

    def _begin_of_theme(self, puzzle: Puzzle) -> None:
        theme = puzzle.theme
        leave = partial(self._leave_for_theme, theme)

        def another() -> None:
            following = self._progress.next_of_theme(theme, after=puzzle)
            if following:
                self._begin_of_theme(following)
            else:
                leave()

        def title() -> str:
            number = puzzles(theme).index(puzzle) + 1
            return InPuzzle.TITLE(theme=ThemeName[theme.name](), grade=GradeName[puzzle.grade.name](), number=number)

        self._begin_ending(puzzle, title, PuzzleExits(another, leave))

    def _begin_ending(self, puzzle: Puzzle, title: Wording, exits: PuzzleExits) -> None:
        self._last_played.note(self.key)
        script = PuzzleScript(puzzle, self._parts.thinker)
        self._progress.follow(puzzle.key, script)
        PuzzleTable(self._parts, script, title, exits).start()

    def _begin_one_card(self, puzzle: OneCardPuzzle, exits: PuzzleExits) -> None:
        self._last_played.note(self.key)
        script = OneCardScript(puzzle, self._parts.thinker)
        self._progress.follow(puzzle.key, script)
        OneCardTable(self._parts, script, self._progress.rating, exits).start()

    def _begin_own_cards(self) -> None:
        self._begin_own_card(self._progress.own_cards_waiting(self._costly_cards))

    def _begin_own_card(self, waiting: list[CostlyCard]) -> None:
        costly, *rest = waiting
        another = partial(self._begin_own_card, rest) if rest else self._leave
        script = BetterCardScript(costly, self._parts.thinker)
        self._progress.follow(key_of(costly), script)
        record = partial(self._progress.record, key_of(costly), script)
        BetterCardTable(self._parts, script, record, PuzzleExits(another, self._leave)).start()

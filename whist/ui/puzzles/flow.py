"""The flow of the puzzles: their pages, and the way from each puzzle to the next."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from whist.engine import Card
from whist.features.coach.history import History
from whist.features.coach.past import CostlyCard
from whist.features.puzzles.better_card import BetterCardScript, key_of
from whist.features.puzzles.collection import puzzles
from whist.features.puzzles.first_tries import FirstTries
from whist.features.puzzles.progress import PuzzleProgress
from whist.features.puzzles.puzzle import Grade, Puzzle, Theme
from whist.features.puzzles.script import PuzzleScript
from whist.features.puzzles.solved import SolvedPuzzles
from whist.store.folder import DataFolder
from whist.ui.menu.feature import Feature
from whist.ui.menu.page import QuestionPage
from whist.ui.paint.canvas import Canvas, Pose
from whist.ui.puzzles.better_card import BetterCardTable
from whist.ui.puzzles.pages import OWN_CARDS, Kind, PuzzleList, Themes, progress
from whist.ui.puzzles.table import PuzzleExits, PuzzleTable
from whist.ui.table.parts import TableParts
from whist.words.puzzles import BetterCard, GradeName, InPuzzle, PuzzlesTile, ThemeName
from whist.words.title import Common, TitleEntry


class PuzzlesFlow(Feature):
    """The feature of endings to solve, and of the player's own costly cards to try again."""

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
        """A finesse, in four hands."""
        height = box.height * 0.44
        for names, across, down in (("SA SQ", 0, -1), ("SK S9", -1, 0), ("S6 S5", 1, 0), ("S3 S2", 0, 1)):
            x = box.centerx + across * box.width * 0.33
            y = box.centery + down * box.height * 0.24
            for place, name in enumerate(names.split()):
                canvas.card(Card.parse(name), Pose(x + (place - 0.5) * height * 0.4, y, height))

    def load_progress(self) -> None:
        self._progress.load()

    def progress(self) -> str:
        return progress(puzzles(), self._progress.solved.by_key)

    def open(self) -> None:
        self._progress.load()
        self._open_themes(Grade.EASY)

    def open_theme(self, theme: Theme) -> None:
        """Lay the list of that theme's puzzles over whatever is on the screen."""
        self._progress.load()
        self._choose(theme)

    def _open_themes(self, first: Kind) -> None:
        self._costly_cards = []  # they may be another profile's
        self._judged_when_read = None
        self._stack.open(Themes(self._stage, self._progress.solved, self._count_own_cards, self._choose, first))

    def _count_own_cards(self) -> int:
        """How many are waiting. They are read again whenever there may be more."""

        def loaded(costly_cards: list[CostlyCard]) -> None:
            self._costly_cards = costly_cards

        if self._judged_when_read != self._judged():
            self._judged_when_read = self._judged()
            self._history.costly_cards(self._stage.settings.main_profile, loaded)
        return len(self._progress.own_cards_waiting(self._costly_cards))

    def _choose(self, kind: Kind) -> None:
        if isinstance(kind, Theme):
            self._stack.open(PuzzleList(self._stage, kind, self._progress.solved, partial(self._begin_puzzle, kind)))
        elif isinstance(kind, Grade):
            self._begin_puzzle(kind, self._progress.first_puzzle(kind))
        elif waiting := self._progress.own_cards_waiting(self._costly_cards):
            self._begin_own_card(waiting)
        else:
            answers = {Common.BACK(): None}
            self._stack.open(QuestionPage(self._stage, BetterCard.TITLE(), BetterCard.NONE_WAITING(), answers))

    def _leave(self, kind: Kind) -> None:
        self._return_to(self)
        self._open_themes(kind)
        if isinstance(kind, Theme):
            self._choose(kind)

    def _begin_puzzle(self, kind: Theme | Grade, puzzle: Puzzle) -> None:
        def another() -> None:
            following = self._progress.next_puzzle(kind, after=puzzle)
            if following:
                self._begin_puzzle(kind, following)
            else:
                self._leave(kind)

        def title() -> str:
            # Among mixed puzzles, to name the theme would be a hint.
            words = InPuzzle.TITLE if isinstance(kind, Theme) else InPuzzle.MIXED_TITLE
            number = puzzles(kind).index(puzzle) + 1
            return words(theme=ThemeName[puzzle.theme.name](), grade=GradeName[puzzle.grade.name](), number=number)

        self._last_played.note(self.key)
        script = PuzzleScript(puzzle, self._parts.thinker)
        self._progress.follow(puzzle.key, script)
        PuzzleTable(self._parts, script, title, PuzzleExits(another, partial(self._leave, kind))).start()

    def _begin_own_card(self, waiting: list[CostlyCard]) -> None:
        costly, *rest = waiting
        leave = partial(self._leave, OWN_CARDS)
        another = partial(self._begin_own_card, rest) if rest else leave
        script = BetterCardScript(costly, self._parts.thinker)
        self._progress.follow(key_of(costly), script)
        record = partial(self._progress.record, key_of(costly), script)
        BetterCardTable(self._parts, script, record, PuzzleExits(another, leave)).start()

"""The way through the puzzles: their pages, and from each puzzle to the next."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from whist.engine import Card
from whist.features.coach.past import CostlyCard
from whist.features.puzzles.better_card import key_of
from whist.features.puzzles.collection import Grade, Puzzle, Theme, puzzles
from whist.features.puzzles.first_tries import FirstTries
from whist.store.folder import DataFolder
from whist.ui.menu.feature import Feature
from whist.ui.menu.page import QuestionPage
from whist.ui.paint.canvas import Canvas, Pose
from whist.ui.puzzles.better_card import BetterCardMode
from whist.ui.puzzles.pages import OWN_CARDS, Kind, PuzzleList, Themes, progress
from whist.ui.puzzles.table import Onward, PuzzleMode
from whist.ui.table.parts import TableParts
from whist.words.learn import Learning, LearningNote
from whist.words.puzzles import BetterCard, GradeName, InPuzzle, ThemeName
from whist.words.title import Common, TitleEntry


class PuzzlesFlow(Feature):
    menu = TitleEntry.LEARN
    label = Learning.PUZZLES
    note = LearningNote.PUZZLES

    def __init__(
        self, parts: TableParts, folder: DataFolder, to_learn: Callable[[Feature], object], judged: Callable[[], int]
    ) -> None:
        """`judged` changes when the expert has been through another hand."""
        self._parts, self._stage, self._stack = parts, parts.stage, parts.stack
        self._solved, self._history, self._to_learn = folder.puzzles, folder.history, to_learn
        self._first_tries = FirstTries(folder.slots)
        self._costly: list[CostlyCard] = []
        self._judged, self._read_at = judged, -1

    def draw_picture(self, canvas: Canvas, box: FRect) -> None:
        """A finesse, in four hands."""
        height = box.height * 0.44
        for names, across, down in (("SA SQ", 0, -1), ("SK S9", -1, 0), ("S6 S5", 1, 0), ("S3 S2", 0, 1)):
            x = box.centerx + across * box.width * 0.33
            y = box.centery + down * box.height * 0.24
            for place, name in enumerate(names.split()):
                canvas.card(Card.parse(name), Pose(x + (place - 0.5) * height * 0.4, y, height))

    def load_progress(self) -> None:
        self._solved.load()

    def progress(self) -> str:
        return progress(puzzles(), self._solved.by_key)

    def open(self, theme: Theme | None = None) -> None:
        """Lay the page of themes over whatever is on show, or with `theme` the list of its puzzles."""
        self._solved.load()
        self._first_tries.load()
        self._choose(theme) if theme else self._open_themes(Grade.EASY)

    def _open_themes(self, first: Kind) -> None:
        self._costly, self._read_at = [], -1  # they may be another profile's
        self._stack.open(Themes(self._stage, self._solved, self._count_own_cards, self._choose, first))

    def _count_own_cards(self) -> int:
        """They are read again whenever there may be more."""

        def take(costly: list[CostlyCard]) -> None:
            self._costly = sorted(costly, key=lambda each: -each.card.cost)

        if self._read_at != self._judged():
            self._read_at = self._judged()
            self._history.costly_cards(self._stage.settings.main_profile, take)
        return len(self._waiting())

    def _leave(self, kind: Kind) -> None:
        self._to_learn(self)
        self._open_themes(kind)
        if isinstance(kind, Theme):
            self._choose(kind)

    def _choose(self, kind: Kind) -> None:
        if isinstance(kind, Theme):
            self._stack.open(PuzzleList(self._stage, kind, self._solved, partial(self._begin, kind)))
        elif kind:
            self._begin(kind, (self._unsolved(kind) or puzzles(kind))[0])
        elif self._waiting():
            self._find_better(self._waiting())
        else:
            answers = {Common.BACK(): None}
            self._stack.open(QuestionPage(self._stage, BetterCard.TITLE(), BetterCard.NONE_WAITING(), answers))

    def _waiting(self) -> list[CostlyCard]:
        return [costly for costly in self._costly if key_of(costly) not in self._solved.by_key]

    def _find_better(self, to_come: list[CostlyCard]) -> None:
        leave = partial(self._leave, OWN_CARDS)
        another = partial(self._find_better, to_come[1:]) if to_come[1:] else leave
        BetterCardMode(self._parts, to_come[0], self._onward(key_of(to_come[0]), another, leave)).start()

    def _onward(self, key: str, another: Callable[[], object], leave: Callable[[], object]) -> Onward:
        return Onward(
            is_first_try=key not in self._first_tries.used and key not in self._solved.by_key,
            stumbled=partial(self._first_tries.use, key),
            solved=partial(self._solved.add, key),
            another=another,
            leave=leave,
        )

    def _unsolved(self, kind: Theme | Grade, after: Puzzle | None = None) -> list[Puzzle]:
        """In turn from the one after `after`, and round again from the first."""
        some, solved = puzzles(kind), self._solved.by_key
        place = some.index(after) if after else -1
        return [puzzle for puzzle in (*some[place + 1 :], *some[: max(0, place)]) if puzzle.key not in solved]

    def _begin(self, kind: Theme | Grade, puzzle: Puzzle) -> None:
        number, leave = puzzles(kind).index(puzzle) + 1, partial(self._leave, kind)

        def another() -> None:
            to_come = self._unsolved(kind, after=puzzle) or puzzles(kind)[number:]
            self._begin(kind, to_come[0]) if to_come else leave()

        def title() -> str:
            # Among mixed puzzles, to name the theme would be a hint.
            words = InPuzzle.TITLE if isinstance(kind, Theme) else InPuzzle.MIXED_TITLE
            return words(theme=ThemeName[puzzle.theme.name](), grade=GradeName[puzzle.grade.name](), number=number)

        PuzzleMode(self._parts, puzzle, title, self._onward(puzzle.key, another, leave)).start()

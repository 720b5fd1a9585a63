"""The flow between the coach's pages: past hands, their reviews and replays, and skill."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial

from whist import clock
from whist.ai.situations import Situation
from whist.engine import Hand
from whist.features.coach.analysis import Subject
from whist.features.coach.history import History
from whist.features.coach.judge import Judge
from whist.features.coach.past import Listed, PastHand
from whist.features.coach.practice import lesson_for
from whist.features.lessons.lesson import Lesson
from whist.model.stakes import stakes_title
from whist.store.folder import DataFolder
from whist.table.deals import play_on
from whist.table.session import Session
from whist.ui.coach.past_hands import PastHandPage, PastHands
from whist.ui.coach.review_flow import SideTable, review_of
from whist.ui.coach.skill import SkillPage
from whist.ui.menu.rows import Button, Row
from whist.ui.shell.scene import Report
from whist.ui.table.parts import TableParts
from whist.words.coach.past import Past, SkillWords
from whist.words.coach.review import PlayingOn
from whist.words.puzzles import PuzzlesTile
from whist.words.table import Replaying


class CoachFlow:
    """The flow that opens past hands and the skill page. It also has past hands judged in the background."""

    def __init__(
        self,
        parts: TableParts,
        folder: DataFolder,
        begin_lesson: Callable[[Lesson], object],
        open_puzzles: Callable[[], object],
    ) -> None:
        self._parts = parts
        self._stage = parts.stage
        self._stack = parts.stack
        self._history = folder.shared(History)
        self._profiles = folder.profiles
        self._statistics = folder.statistics
        self._exports = folder.exports
        self._begin_lesson = begin_lesson
        self._open_puzzles = open_puzzles
        self.judge = Judge(folder.shared(History), parts.thinker)
        parts.stage.jobs.add_idle(self.judge)

    def open_past_hands(self) -> None:
        whose = self._profiles.current
        self._stack.open(PastHands(self._stage, self._history, whose, lambda: self.judge.judged, self._open_hand))

    def open_skill(self) -> None:
        self._stack.open(SkillPage(self._stage, self._history, self._profiles.current, self.judge, self._practice))

    def _practice(self, situation: Situation) -> list[Row]:
        """A lesson on that kind of decision, and the puzzles, which begin with it."""
        lesson = lesson_for(situation, self._profiles.lessons_done)
        return [
            Button(SkillWords.LESSON(title=lesson.title), partial(self._begin_lesson, lesson)),
            Button(PuzzlesTile.LABEL(), self._open_puzzles),
        ]

    def _open_hand(self, line: Listed) -> None:
        assert line.hand
        steps = {Past.REVIEW: self._review, Past.REPLAY: self._replay, Past.EXPORT: self._export}
        actions: dict[Past, Report] = {label: partial(step, line.hand) for label, step in steps.items()}
        self._stack.open(PastHandPage(self._stage, line, line.hand, actions, partial(self._history.mark, line.id)))

    def _review(self, past: PastHand) -> None:
        hand = past.saved.replayed()
        subject = Subject.of_hand(hand, past.players, past.stakes, past.score, past.seat, self._parts.thinker)
        self._stack.open(review_of(self._parts, [subject]))

    def _replay(self, past: PastHand) -> None:
        """It is counted as any replay is, under the name that the person has now."""
        players = list(past.players)
        players[past.seat] = self._profiles.current.player
        save = play_on(Hand.start(past.saved.deal), past.stakes, past.score, players, past.seat)
        first_time = partial(Replaying.FIRST_TIME, past.saved.replayed().won[past.seat.side])
        session = Session(save, self._parts.thinker, self._statistics)
        SideTable(self._parts, session, Replaying.TITLE, first_time, PlayingOn.TO_PAST_HANDS).start()

    def _export(self, past: PastHand) -> None:
        from whist.table.export import exported  # slow to load, and seldom needed

        day = clock.today()
        with suppress(ValueError):
            day = date.fromisoformat(past.date)
        data = exported([past.saved], past.players, past.rules, stakes_title(past.stakes), day)
        self._exports.add(f"whist-{day}-hand", data)

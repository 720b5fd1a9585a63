"""The flow at the table for a lesson of German, knock-out or nomination whist."""

from collections.abc import Callable

from whist.features.lessons.game_lesson import LEARNER, GameLesson
from whist.features.lessons.game_script import GameLessonScript
from whist.games.events import TrickTaken
from whist.games.sight import GameSight
from whist.table.events import Happening
from whist.ui.lessons.table import READING, Introduction
from whist.ui.menu.page import Answer, QuestionPage
from whist.ui.menu.rows import Button
from whist.ui.round_table.flow import RoundFlow
from whist.ui.shell.scene import Report
from whist.ui.table.parts import TableParts
from whist.words.lessons import InLesson


class GameLessonTable(RoundFlow):
    """A round table at which a lesson is played, between a page that introduces it and one that sums it up."""

    def __init__(
        self,
        parts: TableParts,
        lesson: GameLesson,
        finished: Report,
        ways_on: Callable[[], dict[str, Answer]],
        leave: Report,
    ) -> None:
        self.script = GameLessonScript(lesson, parts.thinker)
        super().__init__(parts, self.script.session)
        self.lesson = lesson
        self._finished = finished
        self._ways_on = ways_on
        self._leave = leave

    @property
    def _praise(self) -> str:
        return self.script.step_taken.praise() if self.script.step_taken else ""

    def start(self) -> None:
        super().start()
        self.stack.open(Introduction(self.stage, self.lesson.title, self.lesson.intro))

    def see(self, events: tuple[Happening, ...], sight: GameSight) -> None:
        for event in events:
            if isinstance(event, TrickTaken):  # the trick lies still while it is talked about
                last_seat, _ = event.trick.plays[-1]
                self.director.acts.linger = READING * len(self._praise) * (1 if last_seat == LEARNER else 0.6)
        super().see(events, sight)

    def caption(self, *, on_turn: bool) -> str:
        return self.script.task.prompt() if self.script.task and on_turn else self._praise

    def played_out(self) -> None:
        self._finished()
        if self.session.game.turn is None:
            super().played_out()
        else:
            self.stage.audio.play("hand")
            self._show_moral()

    def next_steps(self) -> list[Button]:
        return [Button(InLesson.GO_ON(), self._show_moral)]

    def ways_out(self) -> list[Button]:
        return [Button(InLesson.LEAVE(), self._leave), *super().ways_out()]

    def _show_moral(self) -> None:
        page = QuestionPage(self.stage, InLesson.WELL_PLAYED(), self.lesson.moral, self._ways_on(), on_back=self._leave)
        self.stack.open(page)

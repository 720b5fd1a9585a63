"""The flow at the table for a lesson."""

from collections.abc import Callable, Sequence
from functools import partial

from whist.engine import CardPlayed, TrickWon
from whist.features.lessons.collection import number_of
from whist.features.lessons.lesson import LEARNER, Illustration, Lesson, Step
from whist.features.lessons.script import LessonScript
from whist.table.events import Happening
from whist.table.sight import Sight
from whist.ui.input.intents import Do
from whist.ui.lessons.card_page import CardPage
from whist.ui.menu.page import Answer, Line, QuestionPage
from whist.ui.menu.rows import Button
from whist.ui.paint.lettering import key
from whist.ui.shell.scene import Report
from whist.ui.shell.stage import Stage
from whist.ui.table.flow import TableFlow
from whist.ui.table.parts import TableParts
from whist.words.lessons import InLesson

READING = 2.2  # ticks for each letter of praise


class Introduction(QuestionPage):
    """The page before a lesson's first move, which also says how a card is played on the device in use."""

    def __init__(self, stage: Stage, title: str, intro: str) -> None:
        super().__init__(stage, title, _with_controls(stage, intro), {InLesson.BEGIN(): None})
        self._intro = intro

    def body(self) -> list[Line]:
        self.text = _with_controls(self.stage, self._intro)
        return super().body()


def _with_controls(stage: Stage, intro: str) -> str:
    cap = stage.input.cap(Do.CONFIRM)
    how = InLesson.HOW(keys=key("left") + key("right"), key=cap) if cap else InLesson.HOW_TO_TAP()
    return f"{intro}\n\n{how}"


class LessonTable(TableFlow):
    """A table at which a lesson is played, between a page that introduces it and one that sums it up."""

    laying_out = 0

    def __init__(
        self,
        parts: TableParts,
        lesson: Lesson,
        finished: Report,
        ways_on: Callable[[], dict[str, Answer]],
        leave: Report,
    ) -> None:
        self.script = LessonScript(lesson, parts.thinker)
        super().__init__(parts, self.script.session)
        self.lesson = lesson
        self._finished = finished
        self._leave = leave
        self._ways_on = ways_on
        self._number = number_of(lesson)
        self.table.title = lambda: InLesson.TITLE(number=self._number, title=lesson.title)
        self._steps = iter(lesson.steps)
        self._step_taken: Step | None = None

    @property
    def _praise(self) -> str:
        return self._step_taken.praise if self._step_taken else ""

    def start(self) -> None:
        super().start()
        self._introduce(self.lesson.illustrations)

    def _introduce(self, pictures: Sequence[Illustration]) -> None:
        """Show each of the pictures in turn, and then the lesson's own introduction."""
        if pictures:
            self.stack.open(CardPage(self.stage, self.table.title, pictures[0], partial(self._introduce, pictures[1:])))
            return
        self.stack.open(Introduction(self.stage, self.table.title(), self.lesson.intro))

    def see(self, events: tuple[Happening, ...], sight: Sight) -> None:
        for event in events:
            if isinstance(event, CardPlayed) and event.seat is LEARNER:
                self._step_taken = next(self._steps)
            elif isinstance(event, TrickWon):  # the trick lies still while it is talked about
                played_last = event.trick.leader.right is LEARNER  # and so has had no time to read yet
                self.director.acts.linger = READING * len(self._praise) * (1 if played_last else 0.6)
        super().see(events, sight)

    def caption(self, *, on_turn: bool) -> str:
        return self.script.task.prompt if self.script.task and on_turn else self._praise

    def played_out(self) -> None:
        self._finished()
        if self.table.sight.over:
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

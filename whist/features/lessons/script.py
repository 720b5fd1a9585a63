"""The script that plays a lesson at a real table."""

from functools import partial

from whist.engine import Card, Hand, Rules
from whist.features.lessons.lesson import Lesson, Step
from whist.model.cast import PERSON, seat_players
from whist.table.actions import Action, Play
from whist.table.deals import match_from
from whist.table.script import Script
from whist.table.session import Session, SessionOptions
from whist.thinking.thinker import Thinker
from whist.words.refusals import Refusal, Refuse

_COMPANY = ("anne", "wentworth", PERSON, "emma")


class LessonScript(Script):
    """A lesson being played in its own `session`: the others play set cards, and the learner must find a right one."""

    def __init__(self, lesson: Lesson, thinker: Thinker) -> None:
        self.lesson = lesson
        save = match_from(Hand.start(lesson.deal, lesson.opening), Rules(), seat_players(_COMPANY))
        self.session = Session(save, thinker, options=SessionOptions(gives_help=False), script=self)
        self._missed_step: Step | None = None

    @property
    def task(self) -> Step | None:
        """What the learner has to find, when on turn."""
        return self.lesson.step_at(self.session.hand)

    def is_over(self) -> bool:
        return self.lesson.finished(self.session.hand)

    def next_move(self) -> Card | None:
        return self.lesson.script_card(self.session.hand)

    def refusal(self, seat: int, action: Action, usual: Refusal | None) -> Refusal | None:
        if usual or not isinstance(action, Play) or not self.task or action.card in self.task.right:
            return usual
        return Refusal(Refuse.NOT_THE_LESSON, objection=partial(self.task.objection, action.card))

    def suggestion(self, seat: int, action: Action) -> Card | None:
        """The second wrong card at one step is answered with the right one."""
        step = self.task
        if not step or not isinstance(action, Play) or seat != self.session.hand.turn:
            return None
        was_missed_before = step is self._missed_step
        self._missed_step = step
        held = [card for card in step.right if card in self.session.hand.legal]
        return held[0] if was_missed_before else None

"""A lesson's session: the others follow the script, and only the right card is taken from the learner."""

from dataclasses import replace
from functools import partial

from whist.engine import Card, Rules, Seat
from whist.features.lessons.collection import Lesson, Step
from whist.model.player import PERSON, seat_players
from whist.model.save import SavedHand
from whist.table.actions import Action, Play
from whist.table.deals import new_match
from whist.table.events import Refused
from whist.table.session import Session
from whist.thinking.thinker import Thinker
from whist.words.refusals import Refusal, Refuse

_COMPANY = ("anne", "wentworth", PERSON, "emma")


class LessonSession(Session):
    gives_help = False

    def __init__(self, lesson: Lesson, thinker: Thinker) -> None:
        save = new_match(Rules(), seat_players(_COMPANY))
        super().__init__(replace(save, hands=(SavedHand(lesson.deal, lesson.opening),)), thinker)
        self.lesson = lesson
        self._refused: Step | None = None

    @property
    def finished(self) -> bool:
        return self.lesson.finished(self.hand)

    @property
    def task(self) -> Step | None:
        """What the learner has to find, when on turn."""
        return self.lesson.step_at(self.hand)

    def think(self) -> None:
        """The script needs no thought."""

    def _forced_card(self) -> Card | None:
        return self.lesson.script_card(self.hand)

    def _objection(self, card: Card) -> Refusal | None:
        if (illegal := super()._objection(card)) or not self.task or card in self.task.right:
            return illegal
        return Refusal(Refuse.NOT_THE_LESSON, objection=partial(self.task.objection, card))

    def _refuse(self, seat: Seat, action: Action, refusal: Refusal) -> None:
        """The second wrong card at one step is answered with the right one."""
        step = self.task if isinstance(action, Play) and seat == self.hand.turn else None
        self._tell(Refused(seat, action, refusal, step.right[0] if step and step is self._refused else None))
        self._refused = step or self._refused

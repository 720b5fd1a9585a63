"""The script that plays a lesson of German, knock-out or nomination whist at a real table."""

from whist.features.lessons.game_lesson import GameLesson, MoveStep
from whist.games.moves import Bid, Knock, Move, NameTrumps
from whist.model.cast import PERSON, table_players
from whist.table.actions import Action, Play
from whist.table.deals import variant_match_from
from whist.table.script import Script
from whist.table.session import Session, SessionOptions
from whist.thinking.thinker import Thinker
from whist.words.refusals import Refusal, Refuse

_COMPANY = (PERSON, "anne", "wentworth")  # whom the lessons name


class GameLessonScript(Script):
    """A lesson being played in its own `session`: the others make set moves, and the learner finds the right one."""

    def __init__(self, lesson: GameLesson, thinker: Thinker) -> None:
        self.lesson = lesson
        seats = lesson.dealt.seats
        players = table_players(_COMPANY[:seats], [""] * seats, "")
        save = variant_match_from(lesson.dealt, lesson.begun, players)
        self.session = Session(save, thinker, options=SessionOptions(gives_help=False), script=self)
        self.step_taken: MoveStep | None = None  # the latest, whose praise stands until the next is asked for
        self._place = 0
        self._missed_step: MoveStep | None = None

    @property
    def task(self) -> MoveStep | None:
        """What the learner has to find, when on turn."""
        due = None if self.is_over() else self.lesson.script[self._place]
        return due if isinstance(due, MoveStep) else None

    def is_over(self) -> bool:
        return self._place == len(self.lesson.script)

    def next_move(self) -> Move | None:
        due = self.lesson.script[self._place]
        return None if isinstance(due, MoveStep) else due

    def before_move(self, move: Move) -> None:
        self.step_taken = self.task or self.step_taken
        self._place += 1

    def refusal(self, seat: int, action: Action, usual: Refusal | None) -> Refusal | None:
        move = action.card if isinstance(action, Play) else action
        if usual or not self.task or move == self.task.right:
            return usual
        return Refusal(Refuse.NOT_THE_LESSON, objection=self.task.wrong.__call__)

    def suggestion(self, seat: int, action: Action) -> Move | None:
        """The second wrong move at one step is answered with the right one."""
        step = self.task
        if not step or not isinstance(action, Play | Bid | Knock | NameTrumps):
            return None
        was_missed_before = step is self._missed_step
        self._missed_step = step
        return step.right if was_missed_before else None

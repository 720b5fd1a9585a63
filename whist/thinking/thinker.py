"""Thinking that never holds up a frame: the expert runs in a worker process, and is polled."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from whist import clock
from whist.ai import Level, decide
from whist.ai.advice import Decision, Skill
from whist.ai.characters import CAST_AND_GUESTS
from whist.ai.habits import in_character
from whist.ai.memory import Memory
from whist.ai.wire import Json, read_decision
from whist.engine import Card, Hand, SeatView
from whist.games.choice import MoveChoice
from whist.games.moves import parse_move
from whist.games.players import choose, explained
from whist.games.view import GameView
from whist.thinking.levels import level_of
from whist.thinking.patience import Patience
from whist.thinking.worker import AnyQuestion, Question, Worker
from whist.words.troubles import Trouble

REMEMBERED = 256  # answers: enough for a hand's review to reuse its judging
REMEMBERED_CHOICES = 16  # in the other games: a hint for every seat, and a move or two
ATTEMPTS = 3  # workers that may die in a row before the expert is unavailable
REST = 60.0  # seconds between tries while it is unavailable


class Thinker:
    """The game's way to ask a computer player. No method blocks: None means "ask again on the next tick".

    An answer from `decision` or `survey` is always that of the player asked, however long it takes. While no worker
    can be made to answer, `is_unavailable` is true, and only `decision_or_book` offers something in its place.
    """

    has_time_to_spare = True  # for judging past hands

    def __init__(self, notify: Callable[[str], object]) -> None:
        self.is_unavailable = False
        self._notify = notify
        self._worker: Worker | None = None
        self._answers: dict[Question, Decision] = {}
        self._surveyed: dict[AnyQuestion, tuple[float, ...]] = {}  # the last hand alone
        self._choices: dict[GameView, MoveChoice] = {}  # the expert's, in the other games
        self._asked: AnyQuestion | None = None  # what the worker is busy with
        self._patience = Patience()
        self._failures = 0
        self._failed_at = 0.0
        self._notified: set[Trouble] = set()

    def start(self) -> None:
        """Start the worker early, so that the first card need not wait for it."""
        if self._worker is None:
            with suppress(OSError):  # counted as a failure when there is a question for it
                self._worker = Worker()

    def decision(self, view: SeatView, manner: str, played: Card | None = None) -> Decision | None:
        """What `whist.ai.decide` would say, if it is ready."""
        if character := CAST_AND_GUESTS.get(manner):
            usual = self.decision(view, character.skill)
            return _in_character(view, manner, usual) if usual else None
        question = Question(view, Skill(manner), played)
        if answer := self._answers.get(question):
            return answer
        if question.skill.uses_networks and len(view.legal) > 1:
            self._consult(question)
            return self._answers.get(question)
        return self._keep(question, decide(*question))

    def decision_or_book(self, view: SeatView, manner: str) -> Decision | None:
        """A card for a table at which people wait. If the expert is unavailable it is the book's, and marked so."""
        decision = self.decision(view, manner)
        if decision or not self.is_unavailable:
            return decision
        decision = _by_the_book(view)
        if manner in CAST_AND_GUESTS:
            decision = _in_character(view, manner, decision)
        return decision._replace(is_stand_in=True)

    def choice(self, view: GameView, manner: str) -> MoveChoice | None:
        """The move of that level or character in German, knock-out or nomination whist, if it is ready."""
        level = level_of(manner)
        if level is not Level.EXPERT or len(view.legal) == 1:
            return _choose(view, level)
        if view not in self._choices:
            self._consult_game(view)
        return self._choices.get(view)

    def choice_or_book(self, view: GameView, manner: str) -> MoveChoice | None:
        """The same, for a table at which people wait. If the expert is unavailable it is the book's, and marked so."""
        choice = self.choice(view, manner)
        if choice or not self.is_unavailable:
            return choice
        return _choose(view, Level.BOOK)._replace(is_stand_in=True)

    def survey(self, hand: Hand) -> tuple[float, ...] | None:
        """What `whist.ai.survey` would say, if it is ready."""
        if hand not in self._surveyed:
            self._consult(hand)
        return self._surveyed.get(hand)

    def close(self) -> None:
        """End the worker. A later question starts another."""
        if self._worker:
            self._worker.stop()
        self._worker = self._asked = None

    def _consult_game(self, view: GameView) -> None:
        self._ask(view)

    def _consult(self, question: Question | Hand) -> None:
        self._ask(question)

    def _ask(self, question: AnyQuestion) -> None:
        self._poll()
        if self._asked or question in self._answers or question in self._surveyed or question in self._choices:
            return  # a stale question is left to finish, which is quicker than a new worker
        if self.is_unavailable and clock.monotonic() - self._failed_at < REST:
            return
        self.start()
        if not self._worker:
            self._fail()
            return
        self._patience.begin(is_first=self._worker.is_new)
        self._worker.ask(question)
        self._asked = question

    def _poll(self) -> None:
        if not (self._worker and self._asked):
            return
        self._patience.count()
        if reply := self._worker.reply():
            self._receive(self._asked, reply)
        elif self._worker.gone:
            self._fail()
        elif self._patience.has_run_out:
            self._replace_silent_worker()

    def _receive(self, question: AnyQuestion, reply: Json) -> None:
        if reply.get("trouble"):  # whatever else it says is the book's
            self._give_up(Trouble.NO_WEIGHTS)
            return
        if "error" in reply:
            self._fail()
            return
        if isinstance(question, Hand):
            self._surveyed = {question: tuple(reply["survey"])}
        elif isinstance(question, GameView):
            self._keep_choice(question, explained(question, parse_move(reply["move"])))
        else:
            self._keep(question, read_decision(reply))
        self._patience.answered()
        self._asked = None
        self._failures = 0
        if self.is_unavailable:
            self.is_unavailable = False
            self._notified.clear()
            self._notify(Trouble.EXPERT_IS_BACK())

    def _replace_silent_worker(self) -> None:
        """It may have hung, or be slow. The next is asked the same question and given longer."""
        self.close()
        if not self._patience.extend():
            self._give_up(Trouble.NO_WORKER)
        elif self._patience.silences > 1:
            self._notify_once(Trouble.SLOW_WORKER)

    def _fail(self) -> None:
        self.close()
        self._failures += 1
        if self._failures >= ATTEMPTS or self.is_unavailable:
            self._give_up(Trouble.NO_WORKER)

    def _give_up(self, notice: Trouble) -> None:
        self.close()
        self.is_unavailable = True
        self._failed_at = clock.monotonic()
        self._notify_once(notice)

    def _keep(self, question: Question, decision: Decision) -> Decision:
        self._answers[question] = decision
        if len(self._answers) > REMEMBERED:
            del self._answers[next(iter(self._answers))]
        return decision

    def _keep_choice(self, view: GameView, choice: MoveChoice) -> None:
        self._choices[view] = choice
        if len(self._choices) > REMEMBERED_CHOICES:
            del self._choices[next(iter(self._choices))]

    def _notify_once(self, notice: Trouble) -> None:
        if notice not in self._notified:
            self._notified.add(notice)
            self._notify(notice())


# These are asked for on every tick of an animation.

_choose = lru_cache(maxsize=1)(choose)


@lru_cache(maxsize=1)
def _by_the_book(view: SeatView) -> Decision:
    return decide(view, Level.BOOK)


@lru_cache(maxsize=1)
def _in_character(view: SeatView, key: str, usual: Decision) -> Decision:
    return in_character(Memory(view), CAST_AND_GUESTS[key], usual)

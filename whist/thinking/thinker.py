"""Thinking that never holds up a frame: the expert runs in a worker process, and is polled."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from whist.ai import Level, decide
from whist.ai.advice import Decision, Skill
from whist.ai.characters import CAST_AND_GUESTS
from whist.ai.habits import in_character
from whist.ai.memory import Memory
from whist.ai.wire import Json, read_decision
from whist.engine import Card, Hand, SeatView
from whist.thinking.worker import Question, Worker
from whist.words.troubles import Trouble

REMEMBERED = 256  # answers: enough for a hand's review to reuse its judging
PATIENCE = 4.0  # seconds of silence that mean a hung worker; longer after each failure, as the machine may be slow
LONGEST_TICK = 0.25  # a longer gap between polls is a pause or a suspend, and no fault of the worker's
ATTEMPTS = 3
REST = 300.0  # seconds of book play after that many failures in a row


class Thinker:
    has_time_to_spare = True  # for judging past hands

    def __init__(self, notify: Callable[[str], object], clock: Callable[[], float] = time.perf_counter) -> None:
        self._notify, self._clock = notify, clock
        self._worker: Worker | None = None
        self._answers: dict[Question, Decision] = {}
        self._surveyed: dict[Question | Hand, tuple[float, ...]] = {}  # the last hand alone
        self._asked: Question | Hand | None = None  # what the worker is busy with
        self._waited = self._polled_at = self._failed_at = 0.0
        self._failures = 0
        self._told: set[Trouble] = set()

    def start(self) -> None:
        """Start the worker early, so that the first card need not wait for it. Does not block."""
        if self._worker is None:
            with suppress(OSError):  # counted as a failure when there is a question for it
                self._worker = Worker()

    def decision(self, view: SeatView, manner: str, played: Card | None = None) -> Decision | None:
        """What `whist.ai.decide` would say, if it is ready, else None: ask again on the next tick. Never blocks."""
        # Habits are quick, and hold even where the book stands in for the worker.
        if character := CAST_AND_GUESTS.get(manner):
            usual = self.decision(view, character.skill)
            return usual and _in_character(view, manner, usual)
        question = Question(view, Skill(manner), played)
        if answer := self._answers.get(question):
            return answer
        if question.skill.uses_networks and len(view.legal) > 1:
            self._consult(question)
            return self._answers.get(question)
        return self._keep(question, decide(*question))

    def survey(self, hand: Hand) -> tuple[float, ...] | None:
        """The same for `whist.ai.survey`."""
        if hand not in self._surveyed:
            self._consult(hand)
        return self._surveyed.get(hand)

    def close(self) -> None:
        """End the worker. A later question starts another."""
        if self._worker:
            self._worker.stop()
        self._worker = self._asked = None

    def _consult(self, question: Question | Hand) -> None:
        now = self._clock()
        self._waited += min(now - self._polled_at, LONGEST_TICK)
        self._polled_at = now
        if self._worker and self._asked:
            if reply := self._worker.reply():
                self._receive(self._asked, reply)
            elif self._worker.gone or self._waited > PATIENCE * (1 + min(self._failures, ATTEMPTS - 1)):
                self._fail()
        if self._asked or question in self._answers or question in self._surveyed:
            return  # a stale question is left to finish, which is quicker than a new worker

        if self._failures >= ATTEMPTS and now - self._failed_at < REST:
            self._by_the_book(question)
            return
        self.start()
        if self._worker:
            self._worker.ask(question)
            self._asked, self._waited = question, 0.0
        else:
            self._fail()

    def _receive(self, question: Question | Hand, reply: Json) -> None:
        self._asked, self._failures = None, 0
        if reply.get("trouble"):
            self._tell(Trouble.NO_WEIGHTS)
        if isinstance(question, Hand):
            self._surveyed = {question: tuple(reply.get("survey", ()))}
        elif "card" in reply:
            self._keep(question, read_decision(reply))
        else:
            self._by_the_book(question)

    def _fail(self) -> None:
        self.close()
        self._failures += 1
        self._failed_at = self._clock()

    def _by_the_book(self, question: Question | Hand) -> None:
        self._tell(Trouble.NO_WORKER)
        if isinstance(question, Hand):
            self._surveyed = {question: ()}
        else:
            self._keep(question, decide(question.view, Level.BOOK))

    def _keep(self, question: Question, decision: Decision) -> Decision:
        self._answers[question] = decision
        if len(self._answers) > REMEMBERED:
            del self._answers[next(iter(self._answers))]
        return decision

    def _tell(self, notice: Trouble) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notify(notice())


@lru_cache(maxsize=1)  # it is asked for on every tick of an animation
def _in_character(view: SeatView, key: str, usual: Decision) -> Decision:
    return in_character(Memory(view), CAST_AND_GUESTS[key], usual)

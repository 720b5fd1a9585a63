"""Thinking that never holds up a frame: the expert runs in a worker process, and is polled."""

import time
from collections.abc import Callable
from contextlib import suppress

from whist.ai import Advice, Level, choose, expert_trouble
from whist.ai.wire import Json, read_advice
from whist.engine import Card, SeatView
from whist.thinking.worker import Question, Worker

REMEMBERED = 64  # answers
PATIENCE = 4.0  # seconds of silence that mean a hung worker; longer after each failure, as the machine may be slow
LONGEST_TICK = 0.25  # a longer gap between polls is a pause or a suspend, and no fault of the worker's
ATTEMPTS = 3
REST = 300.0  # seconds of book play after that many failures in a row

NO_WEIGHTS = "The expert's training could not be loaded, so it will play by the book."
NO_WORKER = "The expert has stopped answering, so it will play by the book for now."


class Thinker:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._worker: Worker | None = None
        self._answers: dict[Question, Advice] = {}
        self._asked: Question | None = None  # what the worker is busy with
        self._waited = self._polled_at = self._failed_at = 0.0
        self._failures = 0
        self._told: set[str] = set()
        self._notices: list[str] = []

    def start(self) -> None:
        """Start the worker early, so that the first card need not wait for it. Does not block."""
        if self._worker is None:
            with suppress(OSError):  # counted as a failure when there is a question for it
                self._worker = Worker()

    def advice(self, view: SeatView, level: Level) -> Advice | None:
        """The advice if it is ready, else None: ask again on the next tick. Never blocks."""
        return self._poll(Question(view, Level(level)))

    def second_opinion(self, view: SeatView, played: Card) -> Advice | None:
        """As `advice`, for `whist.ai.second_opinion`."""
        return self._poll(Question(view, Level.EXPERT, played))

    def notices(self) -> list[str]:
        """Messages for the player. Each is given once."""
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        """End the worker. A later question starts another."""
        if self._worker:
            self._worker.stop()
        self._worker = self._asked = None

    def _poll(self, question: Question) -> Advice | None:
        if question not in self._answers:
            if question.level is Level.EXPERT and len(question.view.legal) > 1:
                self._consult(question)
            else:
                self._keep(question, question.answer())
        return self._answers.get(question)

    def _consult(self, question: Question) -> None:
        now = self._clock()
        self._waited += min(now - self._polled_at, LONGEST_TICK)
        self._polled_at = now
        if self._worker and self._asked:
            if reply := self._worker.reply():
                self._receive(self._asked, reply)
            elif self._worker.gone or self._waited > PATIENCE * (1 + min(self._failures, ATTEMPTS - 1)):
                self._fail()
        if self._asked or question in self._answers:
            return  # a stale question is left to finish, which is quicker than a new worker

        if self._failures >= ATTEMPTS and now - self._failed_at < REST:
            self._by_the_book(question, NO_WORKER)
            return
        self.start()
        if self._worker:
            self._worker.ask(question)
            self._asked, self._waited = question, 0.0
        else:
            self._fail()

    def _receive(self, question: Question, reply: Json) -> None:
        self._asked, self._failures = None, 0
        if reply.get("trouble"):
            self._tell(NO_WEIGHTS)
        if "card" in reply:
            self._keep(question, read_advice(reply))
        else:
            self._by_the_book(question, NO_WORKER)

    def _fail(self) -> None:
        self.close()
        self._failures += 1
        self._failed_at = self._clock()

    def _by_the_book(self, question: Question, notice: str) -> None:
        self._tell(notice)
        self._keep(question, choose(question.view, Level.BOOK))

    def _keep(self, question: Question, advice: Advice) -> None:
        self._answers[question] = advice
        if len(self._answers) > REMEMBERED:
            del self._answers[next(iter(self._answers))]

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)


class InlineThinker(Thinker):
    """Answers at once, in this process: for tests and tools."""

    def start(self) -> None:
        """There is nothing to start."""

    def _consult(self, question: Question) -> None:
        if expert_trouble():
            self._tell(NO_WEIGHTS)
        self._keep(question, question.answer())

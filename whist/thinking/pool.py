"""A few workers shared among many tables."""

from collections.abc import Callable

from whist.ai import Level
from whist.ai.advice import Decision
from whist.engine import Hand
from whist.games.view import GameView
from whist.thinking.thinker import Thinker
from whist.thinking.worker import Question

ANSWERS_KEPT = 16


class ThinkerPool:
    """Answers the questions of many `PooledThinker`s with a fixed number of workers.

    A table has one question waiting at most, and addresses take turns, however many tables each has. When there are
    more than the workers can keep up with, answers come later, and are never another player's. A worker is started
    when it is first needed. No method blocks.
    """

    def __init__(self, size: int, notify: Callable[[str], object], make: type[Thinker] = Thinker) -> None:
        self._thinkers = [make(notify) for _ in range(size)]
        self._waiting: dict[PooledThinker, Question | GameView] = {}
        self._working: dict[Thinker, tuple[PooledThinker, Question | GameView]] = {}

    def ask(self, asker: "PooledThinker", question: Question | GameView) -> None:
        """A newer question takes the place of that asker's last."""
        if (asker, question) not in self._working.values():
            self._waiting[asker] = question
        self.poll()

    @property
    def is_busy(self) -> bool:
        return bool(self._working or self._waiting)

    def close(self) -> None:
        for thinker in self._thinkers:
            thinker.close()

    def poll(self) -> None:
        """Hand out the answers that are ready, and give each free worker the next question."""
        for thinker in self._thinkers:
            self._collect(thinker)
            if thinker not in self._working and self._waiting:
                asker = next(iter(self._waiting))
                self._working[thinker] = (asker, self._waiting.pop(asker))
                self._send_to_the_back(asker.address)
                self._collect(thinker)  # which sends the question

    def _send_to_the_back(self, address: str) -> None:
        for asker in list(self._waiting):
            if asker.address == address:
                self._waiting[asker] = self._waiting.pop(asker)

    def _collect(self, thinker: Thinker) -> None:
        if thinker in self._working:
            asker, question = self._working[thinker]
            # One that no worker could answer gives way to the others, until it is asked again.
            if asker.take_answer(thinker, question) or thinker.is_unavailable:
                del self._working[thinker]


class PooledThinker(Thinker):
    """One table's `Thinker`, which has no worker of its own. It never falls back on a weaker player."""

    has_time_to_spare = False

    def __init__(self, pool: ThinkerPool) -> None:
        super().__init__(notify=lambda text: None)
        self.address = ""  # of whoever last sent the table a message
        self.is_waiting = False  # for an answer
        self.on_answer: Callable[[], object] = lambda: None
        self._pool = pool

    def start(self) -> None:
        """The pool starts its own workers."""

    def take_answer(self, worker: Thinker, question: Question | GameView) -> bool:
        """Put the question to one of the pool's own thinkers, and keep the answer. Returns whether that was ready."""
        if not self._keep_answer(worker, question):
            return False
        self.is_waiting = False
        self.on_answer()
        return True

    def _keep_answer(self, worker: Thinker, question: Question | GameView) -> bool:
        if isinstance(question, GameView):
            choice = worker.choice(question, Level.EXPERT)
            if choice:
                self._keep_choice(question, choice)
            return choice is not None
        decision = worker.decision(*question)
        if decision:
            self._keep(question, decision)
        return decision is not None

    def _consult_game(self, view: GameView) -> None:
        self.is_waiting = True
        self._pool.ask(self, view)

    def _consult(self, question: Question | Hand) -> None:
        assert isinstance(question, Question)
        self.is_waiting = True
        self._pool.ask(self, question)

    def _keep(self, question: Question, decision: Decision) -> Decision:
        """A table asks about one position at a time, so few answers are kept."""
        self._answers[question] = decision
        if len(self._answers) > ANSWERS_KEPT:
            del self._answers[next(iter(self._answers))]
        return decision

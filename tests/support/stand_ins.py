"""Stand-ins for the game's process and thread, so that a test or a tour goes the same way every time."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import lru_cache
from typing import Any, TypeVar

from whist.ai import Level, decide
from whist.engine import Hand
from whist.games.players import choose
from whist.games.view import GameView
from whist.thinking.direct import DirectThinker
from whist.thinking.worker import Question

T = TypeVar("T")
_decide = lru_cache(maxsize=2000)(decide)  # a tour meets the same positions at every size


class InlineThinker(DirectThinker):
    """Remembers its answers from one game to the next."""

    def __init__(self, notify: Callable[[str], object] = print) -> None:
        super().__init__(notify)

    def _consult(self, question: Question | Hand) -> None:
        assert isinstance(question, Question)
        self._keep(question, _decide(*question))


class BookThinker(InlineThinker):
    """The book stands in for the expert, for runs that would ask it thousands of questions."""

    def _consult_game(self, view: GameView) -> None:
        self._keep_choice(view, choose(view, Level.BOOK))

    def _consult(self, question: Question | Hand) -> None:
        assert isinstance(question, Question)
        self._keep(question, decide(question.view, Level.BOOK))


class InlineExecutor(Executor):
    """Does each job as it is submitted."""

    def submit(self, job: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        outcome: Future[T] = Future()
        try:
            outcome.set_result(job(*arguments, **named))
        except Exception as error:
            outcome.set_exception(error)
        return outcome

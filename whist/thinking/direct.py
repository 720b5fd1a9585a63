"""A thinker with no worker, for where there is no frame to hold up."""

from whist.ai import Level, decide, survey
from whist.engine import Hand
from whist.games.players import choose
from whist.games.view import GameView
from whist.thinking.thinker import Thinker
from whist.thinking.worker import Question


class DirectThinker(Thinker):
    """A `Thinker` that works out each answer in this process, before it returns."""

    has_time_to_spare = False  # it has only its caller's

    def start(self) -> None:
        """There is nothing to start."""

    def survey(self, hand: Hand) -> tuple[float, ...]:
        return survey(hand)

    def _consult_game(self, view: GameView) -> None:
        self._keep_choice(view, choose(view, Level.EXPERT))

    def _consult(self, question: Question | Hand) -> None:
        assert isinstance(question, Question)
        self._keep(question, decide(*question))

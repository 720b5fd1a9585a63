"""Records with hands in them, and an expert whose opinions are given."""

from tests.support.stand_ins import InlineThinker
from whist.ai import Level, Value, decide
from whist.ai.memory import Memory
from whist.features.coach.history import History
from whist.features.coach.judge import Judge


class Opinionated(InlineThinker):
    """The book's card is best, and any other costs `cost` tricks, with a margin of 0.15."""

    has_time_to_spare = True

    def __init__(self, notify=print, cost=0.5):
        super().__init__(notify)
        self.cost, self.asked = cost, []

    def survey(self, hand):
        return tuple(6.5 + (tricks >= 5) for tricks in range(len(hand.tricks) + 1))

    def _consult(self, question):
        self.asked.append(question)
        view, _, played = question
        decision = decide(view, Level.BOOK)
        if played:
            same = played in Memory(view).equals(decision.card)
            values = Value(decision.card, 7, 0.2), Value(played, 7 - self.cost * (not same), 0.15)
            decision = decision._replace(values=values, edge=self.cost * (not same))
        self._keep(question, decision)


def judge_all(folder, thinker=None):
    judge = Judge(folder.shared(History), thinker or Opinionated())
    while judge.busy:
        judge.step()
        folder.disk.report(wait=True)
    return judge


def answer(folder, ask, *arguments, **named):
    answers = []
    ask(*arguments, answers.append, **named)
    folder.disk.report(wait=True)
    return answers[0]

"""One of the player's own costly cards, set again at the table where it was played."""

from functools import partial

from whist.features.coach.past import CostlyCard
from whist.features.puzzles.better_card import BetterCardScript
from whist.table.events import Happening
from whist.table.sight import Sight
from whist.table.worth import choices
from whist.ui.input.intents import Do
from whist.ui.menu.page import Answer
from whist.ui.menu.rows import Button
from whist.ui.puzzles.scenes import Exhibit, PuzzleOver
from whist.ui.puzzles.so_far import TricksSoFarPage
from whist.ui.puzzles.table import Onward
from whist.ui.table.flow import TableFlow
from whist.ui.table.parts import TableParts
from whist.ui.table.scenes.play import with_keys
from whist.words.coach.review import Reviewing
from whist.words.names import card_sign
from whist.words.phrase import numeral
from whist.words.puzzles import BetterCard, InPuzzle, Outcome
from whist.words.table import OnTable


class BetterCardMode(TableFlow):
    laying_out = 0

    def __init__(self, parts: TableParts, costly: CostlyCard, onward: Onward) -> None:
        self.script = BetterCardScript(costly, parts.thinker)
        super().__init__(parts, self.script.session)
        self._costly, self._onward, self.table.title = costly, onward, BetterCard.TITLE
        self.script.unaided = onward.is_first_try
        # Of two, to name the one is to give away the other.
        self._task = BetterCard.TASK if len(choices(costly.view)) > 2 else BetterCard.TASK_OF_TWO

    def start(self) -> None:
        super().start()
        if self.table.sight.tricks:
            self.show_last_trick()

    def see(self, events: tuple[Happening, ...], sight: Sight) -> None:
        if not self.script.unaided:
            self._onward.stumbled()
        super().see(events, sight)

    def show_last_trick(self) -> None:
        """All of them, as nobody remembers a hand for days."""
        self.stack.open(
            TricksSoFarPage(self.stage, self.table.narrator, self.script.view.tricks, self._costly.hand.date)
        )

    def caption(self, *, on_turn: bool) -> str:
        if self.script.tried:
            return OnTable.THINKING() * (not self.session.finished)
        words = self._task(card=card_sign(self._costly.card.played))
        return with_keys(words, self.stage.input.cap(Do.CONFIRM) * on_turn, first=False)

    def played_out(self) -> None:
        script, then, worth = self.script, self._costly.card, self.script.worth
        assert worth
        cards = [Exhibit(then.played, BetterCard.THEN(), BetterCard.COST(tricks=numeral(then.cost, 1)))]
        answers: dict[str, Answer]
        if script.solved:
            self._onward.solved(script.unaided)
            value = BetterCard.EXPERTS if worth.is_equal or worth.card == then.better else BetterCard.AS_GOOD
            cards.append(Exhibit(worth.card, BetterCard.NOW(), value(), good=True))
            heading, text = BetterCard.FOUND(), worth.reason.say()
            answers = {Outcome.NEXT(): self._onward.another}
        elif script.is_undecided:
            heading, text = Reviewing.NO_ANSWER(), worth.say()
            answers = {Outcome.TRY_AGAIN(): script.try_again}
        else:
            self._onward.stumbled()
            if worth.card != then.played:
                value = BetterCard.COST if worth.is_costly else BetterCard.NO_BETTER
                cards.append(Exhibit(worth.card, BetterCard.NOW(), value(tricks=numeral(worth.cost, 1))))
            heading, text = Outcome.FAILED(), BetterCard.MISSED()
            answers = {
                Outcome.TRY_AGAIN(): script.try_again,
                BetterCard.SHOW(): partial(script.try_again, shown=True),
            }
        self.stage.audio.play("win" if script.solved else "hand")
        self.stack.open(PuzzleOver(self.stage, heading, text, cards, answers | {Outcome.ALL(): self._onward.leave}))

    def ways_out(self) -> list[Button]:
        return [Button(InPuzzle.SKIP(), self._onward.another), Button(InPuzzle.LEAVE(), self._onward.leave)]

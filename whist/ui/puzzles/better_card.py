"""The flow at the table for one of the player's own costly cards."""

from functools import partial

from whist.features.puzzles.better_card import BetterCardScript
from whist.ui.input.intents import Do
from whist.ui.menu.page import Answer
from whist.ui.menu.rows import Button
from whist.ui.puzzles.scenes import Exhibit, OneCardScene, PuzzleOver
from whist.ui.puzzles.so_far import TricksSoFarPage
from whist.ui.puzzles.table import PuzzleExits
from whist.ui.shell.scene import Report
from whist.ui.table.flow import TableFlow
from whist.ui.table.parts import TableParts
from whist.ui.table.prompts import with_keys
from whist.words.coach.review import Reviewing
from whist.words.names import card_sign
from whist.words.phrase import numeral
from whist.words.puzzles import BetterCard, InPuzzle, Outcome
from whist.words.table import OnTable


class BetterCardTable(TableFlow):
    """A table at which one costly card is tried again, as the player saw the hand at the time."""

    laying_out = 0

    def __init__(self, parts: TableParts, script: BetterCardScript, on_verdict: Report, exits: PuzzleExits) -> None:
        super().__init__(parts, script.session)
        self.script = script
        self._then = script.costly.card
        self._on_verdict = on_verdict
        self._exits = exits
        self.table.title = BetterCard.TITLE

    def start(self) -> None:
        super().start()
        if self.table.sight.tricks:
            self.show_last_trick()

    def dealt(self) -> None:
        self._show(OneCardScene(self.stage, self))

    def show_last_trick(self) -> None:
        """Show all the tricks so far, as nobody remembers a hand for days."""
        note = partial(BetterCard.SO_FAR, date=self.script.costly.hand.date)
        tricks = self.script.view.tricks
        self.stack.open(TricksSoFarPage(self.stage, self.table.narrator, tricks, BetterCard.TITLE, note))

    def caption(self, *, on_turn: bool) -> str:
        if self.script.tried:
            return "" if self.session.finished else OnTable.THINKING()
        task = BetterCard.TASK if self.script.may_name_the_old_card else BetterCard.TASK_OF_TWO
        cap = self.stage.input.cap(Do.CONFIRM) if on_turn else ""
        return with_keys(task(card=card_sign(self._then.played)), cap, first=False)

    def played_out(self) -> None:
        self._on_verdict()
        script = self.script
        worth = script.worth
        assert worth
        cards = [Exhibit(self._then.played, BetterCard.THEN(), BetterCard.COST(tricks=numeral(self._then.cost, 1)))]
        answers: dict[str, Answer]
        if script.solved:
            value = BetterCard.EXPERTS if worth.is_equal or worth.card == self._then.better else BetterCard.AS_GOOD
            cards.append(Exhibit(worth.card, BetterCard.NOW(), value(), good=True))
            heading = BetterCard.FOUND()
            text = worth.reason.say(self.listener)
            answers = {Outcome.NEXT(): self._exits.another}
        elif script.is_undecided:
            heading = Reviewing.NO_ANSWER()
            text = worth.say()
            answers = {Outcome.TRY_AGAIN(): script.try_again}
        else:
            if worth.card != self._then.played:
                value = BetterCard.COST if worth.is_costly else BetterCard.NO_BETTER
                cards.append(Exhibit(worth.card, BetterCard.NOW(), value(tricks=numeral(worth.cost, 1))))
            heading = Outcome.FAILED()
            text = BetterCard.MISSED()
            answers = {Outcome.TRY_AGAIN(): script.try_again, BetterCard.SHOW(): partial(script.try_again, shown=True)}
        answers[Outcome.ALL()] = self._exits.leave
        self.stage.audio.play("win" if script.solved else "hand")
        self.stack.open(PuzzleOver(self.stage, heading, text, cards, answers))

    def ways_out(self) -> list[Button]:
        return [Button(InPuzzle.SKIP(), self._exits.another), Button(InPuzzle.LEAVE(), self._exits.leave)]

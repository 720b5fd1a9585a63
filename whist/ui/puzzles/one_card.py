"""The flow at the table for a one-card puzzle."""

from whist.features.puzzles.one_card import OneCardScript
from whist.ui.input.intents import Do
from whist.ui.menu.page import Answer
from whist.ui.menu.rows import Button
from whist.ui.puzzles.scenes import Exhibit, OneCardScene, PuzzleOver
from whist.ui.puzzles.so_far import TricksSoFarPage
from whist.ui.puzzles.table import PuzzleExits
from whist.ui.table.flow import TableFlow
from whist.ui.table.parts import TableParts
from whist.ui.table.prompts import with_keys
from whist.words.narration import trumps_are
from whist.words.phrase import numeral
from whist.words.puzzles import InPuzzle, OneCard, Outcome, PuzzlePage, TopicQuestion


class OneCardTable(TableFlow):
    """A table at which the player sees only their own hand and the tricks so far, and chooses one card."""

    laying_out = 0

    def __init__(self, parts: TableParts, script: OneCardScript, rating: int, exits: PuzzleExits) -> None:
        super().__init__(parts, script.session)
        self.script = script
        self.puzzle = script.puzzle
        self._question = TopicQuestion[script.puzzle.topic.name]
        self._exits = exits
        self.table.title = lambda: PuzzlePage.RATING(rating=rating)

    def start(self) -> None:
        super().start()
        if self.puzzle.view.tricks:
            self.show_last_trick()

    def dealt(self) -> None:
        self._show(OneCardScene(self.stage, self))

    def show_last_trick(self) -> None:
        """Show all the tricks so far, as the player did not see them played."""
        view = self.puzzle.view
        page = TricksSoFarPage(
            self.stage, self.table.narrator, view.tricks, OneCard.SO_FAR, lambda: trumps_are(view.trump)
        )
        self.stack.open(page)

    def caption(self, *, on_turn: bool) -> str:
        if self.script.tried:
            return ""
        cap = self.stage.input.cap(Do.CONFIRM) if on_turn else ""
        return with_keys(self._question(), cap, first=True)

    def played_out(self) -> None:
        script = self.script
        puzzle = self.puzzle
        tried = script.tried
        assert tried
        cards = [Exhibit(puzzle.answer, OneCard.BEST(), "", good=True)]
        if not script.solved:
            heading = Outcome.FAILED()
            cards.append(Exhibit(tried, Outcome.YOUR_CARD(), OneCard.COST(tricks=numeral(puzzle.cost(tried), 1))))
        else:
            heading = Outcome.UNAIDED() if script.unaided else Outcome.SOLVED()
            if tried != puzzle.answer:
                cards.append(Exhibit(tried, Outcome.YOUR_CARD(), OneCard.AS_GOOD(), good=True))
        text = puzzle.reason.say(self.listener)
        answers: dict[str, Answer] = {Outcome.NEXT(): self._exits.another, Outcome.ALL(): self._exits.leave}
        self.stage.audio.play("win" if script.solved else "hand")
        self.stack.open(PuzzleOver(self.stage, heading, text, cards, answers))

    def ways_out(self) -> list[Button]:
        return [Button(InPuzzle.SKIP(), self._exits.another), Button(InPuzzle.LEAVE(), self._exits.leave)]

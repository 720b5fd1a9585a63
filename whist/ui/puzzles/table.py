"""The flow at the table for a puzzle."""

from typing import NamedTuple

from whist.engine import GameWon, HandScored, Seat
from whist.features.puzzles.script import Nudged, PuzzleScript
from whist.table.actions import Finish, Undo
from whist.table.events import Happening
from whist.table.session import Session
from whist.table.sight import EVERY_SEAT, Sight
from whist.ui.input.intents import Do
from whist.ui.menu.page import Answer
from whist.ui.menu.rows import Button
from whist.ui.puzzles.scenes import Exhibit, PuzzleOver, PuzzleScene
from whist.ui.shell.scene import Report
from whist.ui.table.ending import EndingTable
from whist.ui.table.flow import TableFlow
from whist.ui.table.parts import TableParts
from whist.ui.table.prompts import with_keys
from whist.ui.table.scenes.pause import Pause
from whist.words.names import card_sign, seat_name
from whist.words.narration import trumps_are
from whist.words.phrase import Wording
from whist.words.puzzles import InPuzzle, Outcome, ThemeIdea, ThemeName, in_words
from whist.words.table import Paused


class PuzzleExits(NamedTuple):
    """The ways out of a puzzle's table."""

    another: Report
    leave: Report


class PuzzleTable(TableFlow):
    """A table at which a puzzle's script is played, with all four hands open."""

    session: Session
    table_kind = EndingTable

    def __init__(self, parts: TableParts, script: PuzzleScript, title: Wording, exits: PuzzleExits) -> None:
        super().__init__(parts, script.session, EVERY_SEAT)
        self.script = script
        self.puzzle = script.puzzle
        self._exits = exits
        assert isinstance(self.table, EndingTable)
        self.table.title = title
        self.table.before = script.before
        self.table.goal = script.puzzle.goal

    def see(self, events: tuple[Happening, ...], sight: Sight) -> None:
        for event in events:
            if isinstance(event, Nudged):
                self.parts.trace("hint", card=str(event.card), reason=event.say())
        without_scoring = tuple(event for event in events if not isinstance(event, HandScored | GameWon))
        super().see(without_scoring, sight)

    def dealt(self) -> None:
        self._show(PuzzleScene(self.stage, self, self.script))

    def caption(self, *, on_turn: bool) -> str:
        script = self.script
        if script.slip:
            phrase = InPuzzle.SLIPPED if on_turn else InPuzzle.SLIPPING
            return phrase(card=card_sign(script.slip.card))
        if script.plays_itself:
            return InPuzzle.SHOWING()
        if not script.choices:
            cap = self.stage.input.cap(Do.CONFIRM) if on_turn else ""
            return f"{self._task()}\n{with_keys(InPuzzle.BOTH_HANDS(), cap, first=True)}"
        sentences = []
        if script.avoided_a_slip:
            sentences.append(InPuzzle.JUST_SO())
        if on_turn:
            trick = self.table.sight.trick
            turn = InPuzzle.TO_PLAY if trick.cards else InPuzzle.TO_LEAD
            sentences += [InPuzzle.STILL_TO_TAKE(script.to_take), turn(seat=seat_name(trick.turn))]
        return " ".join(sentences)

    def played_out(self) -> None:
        self.stage.audio.play("win" if self.script.solved else "hand")
        self.stack.open(self._failed_page() if self.script.slip else self._made_page())

    def pause(self, heading: Paused = Paused.HEADING) -> None:
        """Open the pause menu. It has nothing of seats and pads, as one person plays both hands."""
        self.stack.open(Pause(self.stage, heading, lambda: [*self.ways_out(), *self.pages()], self.remarks))

    def ways_out(self) -> list[Button]:
        return [
            Button(InPuzzle.START_AGAIN(), self._start_again),
            Button(InPuzzle.SKIP(), self._exits.another),
            Button(InPuzzle.LEAVE(), self._exits.leave),
        ]

    def _task(self) -> str:
        puzzle = self.puzzle
        phrase = InPuzzle.TASK if puzzle.goal < puzzle.left else InPuzzle.TASK_ALL
        return phrase(trumps=trumps_are(puzzle.deal.trump), goal=in_words(puzzle.goal), left=in_words(puzzle.left))

    def _made_page(self) -> PuzzleOver:
        first = self.script.choices[0]
        obvious = self.puzzle.obvious
        cards = [
            Exhibit(first.card, Outcome.THE_WAY(), Outcome.TAKES(first.tricks[first.card]), good=True),
            Exhibit(obvious, Outcome.THE_OBVIOUS(), Outcome.TAKES(first.tricks[obvious])),
        ]
        answers: dict[str, Answer] = {Outcome.NEXT(): self._exits.another, Outcome.ALL(): self._exits.leave}
        if self.script.shown:
            heading = Outcome.SHOWN
            answers = {Outcome.TRY_AGAIN(): self.script.start_again, **answers}
        else:
            heading = Outcome.UNAIDED if self.script.unaided else Outcome.SOLVED
        theme = self.puzzle.theme.name
        text = Outcome.THEME(theme=ThemeName[theme](), idea=ThemeIdea[theme]())
        return PuzzleOver(self.stage, heading(), text, cards, answers)

    def _failed_page(self) -> PuzzleOver:
        assert self.script.slip
        card = self.script.slip.card
        most = self.script.slip.tricks[card]
        goal = in_words(self.puzzle.goal)
        left = in_words(self.puzzle.left)
        words = Outcome.REFUTED if most else Outcome.REFUTED_WHOLLY
        text = words(card=card_sign(card), most=in_words(most), goal=goal, left=left)
        answers: dict[str, Answer] = {
            Outcome.TRY_AGAIN(): lambda: self.session.submit(Seat.SOUTH, Undo()),
            Outcome.SEE_SOLUTION(): self._show_solution,
            Outcome.ALL(): self._exits.leave,
        }
        cards = [Exhibit(card, Outcome.YOUR_CARD(), Outcome.TAKES(most))]
        return PuzzleOver(self.stage, Outcome.FAILED(), text, cards, answers)

    def _show_solution(self) -> None:
        self.session.submit(Seat.SOUTH, Undo())
        self.session.submit(self.session.hand.turn, Finish())

    def _start_again(self) -> None:
        self.stack.top.close()
        self.script.start_again()

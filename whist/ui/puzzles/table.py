"""A puzzle, played at the table."""

from collections.abc import Callable
from typing import NamedTuple

from whist.engine import GameWon, HandScored, Seat
from whist.features.puzzles.collection import Puzzle
from whist.features.puzzles.script import Nudged, PuzzleScript
from whist.table.actions import Finish, Undo
from whist.table.events import Happening
from whist.table.sight import EVERY_SEAT, Sight
from whist.ui.input.intents import Do
from whist.ui.menu.page import Answer
from whist.ui.menu.rows import Button
from whist.ui.puzzles.scenes import Exhibit, PuzzleOver, PuzzleScene
from whist.ui.table.ending import EndingTable
from whist.ui.table.flow import TableFlow
from whist.ui.table.parts import TableParts
from whist.ui.table.scenes.pause import Pause
from whist.ui.table.scenes.play import with_keys
from whist.words.names import card_sign, seat_name
from whist.words.narration import trumps_are
from whist.words.phrase import Wording
from whist.words.puzzles import InPuzzle, Outcome, ThemeIdea, ThemeName, in_words
from whist.words.table import Paused


class Onward(NamedTuple):
    """What a puzzle reports to whoever set it."""

    is_first_try: bool  # it has not been solved, failed or hinted at before
    stumbled: Callable[[], object]  # a hint or a wrong card has ended the first try
    solved: Callable[[bool], object]  # with whether unaided at the first try
    another: Callable[[], object]
    leave: Callable[[], object]


class PuzzleMode(TableFlow):
    table_kind = EndingTable

    def __init__(self, parts: TableParts, puzzle: Puzzle, title: Wording, onward: Onward) -> None:
        self.script = PuzzleScript(puzzle, parts.thinker)
        super().__init__(parts, self.script.session, EVERY_SEAT)
        self.puzzle, self._onward = puzzle, onward
        self.script.unaided = onward.is_first_try
        assert isinstance(self.table, EndingTable)
        self.table.title, self.table.before, self.table.goal = title, self.script.before, puzzle.goal

    def see(self, events: tuple[Happening, ...], sight: Sight) -> None:
        if not self.script.unaided:
            self._onward.stumbled()
        for event in events:
            if isinstance(event, Nudged):
                self.parts.trace("hint", card=str(event.card), reason=event.say())
        super().see(tuple(event for event in events if not isinstance(event, HandScored | GameWon)), sight)

    def dealt(self) -> None:
        self._show(PuzzleScene(self.stage, self, self.script))

    def caption(self, *, on_turn: bool) -> str:
        script, puzzle, trick = self.script, self.puzzle, self.table.sight.trick
        if slip := script.slip:
            return (InPuzzle.SLIPPED if on_turn else InPuzzle.SLIPPING)(card=card_sign(slip.card))
        if script.plays_itself:
            return InPuzzle.SHOWING()
        cap = self.stage.input.cap(Do.CONFIRM) * on_turn
        if not script.choices:
            task = InPuzzle.TASK if puzzle.goal < puzzle.left else InPuzzle.TASK_ALL
            words = task(trumps=trumps_are(puzzle.deal.trump), goal=in_words(puzzle.goal), left=in_words(puzzle.left))
            return f"{words}\n{with_keys(InPuzzle.BOTH_HANDS(), cap, first=True)}"
        praise = [InPuzzle.JUST_SO()] * (min(script.choices[-1].tricks.values()) < puzzle.goal)
        turn = (InPuzzle.TO_PLAY if trick.cards else InPuzzle.TO_LEAD)(seat=seat_name(trick.turn))
        return " ".join([*praise, *[InPuzzle.STILL_TO_TAKE(script.to_take), turn] * on_turn])

    def played_out(self) -> None:
        if self.script.solved:
            self._onward.solved(self.script.unaided)
        self.stage.audio.play("win" if self.script.solved else "hand")
        self.stack.open(self._refuted() if self.script.slip else self._made())

    def pause(self, heading: Paused = Paused.HEADING) -> None:
        """With no word of seats and pads, as one person plays both hands."""
        self.stack.open(Pause(self.stage, heading, lambda: [*self.ways_out(), *self.pages()], self.remarks))

    def ways_out(self) -> list[Button]:
        return [
            Button(InPuzzle.START_AGAIN(), self._start_again),
            Button(InPuzzle.SKIP(), self._onward.another),
            Button(InPuzzle.LEAVE(), self._onward.leave),
        ]

    def _made(self) -> PuzzleOver:
        script, theme, obvious = self.script, self.puzzle.theme.name, self.puzzle.obvious
        card, tricks, *_ = script.choices[0]
        cards = [
            Exhibit(card, Outcome.THE_WAY(), Outcome.TAKES(tricks[card]), good=True),
            Exhibit(obvious, Outcome.THE_OBVIOUS(), Outcome.TAKES(tricks[obvious])),
        ]
        heading = Outcome.SHOWN if script.shown else Outcome.UNAIDED if script.unaided else Outcome.SOLVED
        answers: dict[str, Answer] = {Outcome.NEXT(): self._onward.another, Outcome.ALL(): self._onward.leave}
        if script.shown:
            answers = {Outcome.TRY_AGAIN(): script.start_again, **answers}
        text = Outcome.THEME(theme=ThemeName[theme](), idea=ThemeIdea[theme]())
        return PuzzleOver(self.stage, heading(), text, cards, answers)

    def _refuted(self) -> PuzzleOver:
        assert self.script.slip
        card, tricks, *_ = self.script.slip
        most, goal, left = tricks[card], in_words(self.puzzle.goal), in_words(self.puzzle.left)
        words = Outcome.REFUTED if most else Outcome.REFUTED_WHOLLY
        text = words(card=card_sign(card), most=in_words(most), goal=goal, left=left)
        answers: dict[str, Answer] = {
            Outcome.TRY_AGAIN(): lambda: self.session.submit(Seat.SOUTH, Undo()),
            Outcome.SEE_SOLUTION(): self._show_solution,
            Outcome.ALL(): self._onward.leave,
        }
        cards = [Exhibit(card, Outcome.YOUR_CARD(), Outcome.TAKES(most))]
        return PuzzleOver(self.stage, Outcome.FAILED(), text, cards, answers)

    def _show_solution(self) -> None:
        self.session.submit(Seat.SOUTH, Undo())
        self.session.submit(self.session.hand.turn, Finish())

    def _start_again(self) -> None:
        self.stack.top.close()
        self.script.start_again()

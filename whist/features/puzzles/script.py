"""A puzzle's session: one person plays North and South, and the solver defends. Any legal card is taken."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from whist.engine import Card, Rules, Seat
from whist.features.puzzles.best_play import best_card
from whist.features.puzzles.collection import US, Puzzle
from whist.features.puzzles.solver import Ending, Solver
from whist.model.player import PERSON, seat_players
from whist.model.save import SavedHand
from whist.table.actions import Action, Finish, Hint, Undo
from whist.table.deals import new_match
from whist.table.events import Happening, Private, Resumed, Undone
from whist.table.session import Session
from whist.thinking.thinker import Thinker
from whist.thinking.work import Work, finish
from whist.words.names import card_sign
from whist.words.puzzles import Nudge, ThemeIdea
from whist.words.refusals import Refusal, Refuse

Plays = tuple[Card, ...]
_COMPANY = (PERSON, "darcy", PERSON, "lady-catherine")
PATIENCE = 2  # wrong cards in one position, after which the right one is pointed out


@dataclass(frozen=True)
class Nudged(Private):
    """A hint, which may stop short of the card."""

    kind: Nudge
    card: Card
    idea: ThemeIdea

    def say(self) -> str:
        return self.kind(card=card_sign(self.card), idea=self.idea())


class Verdict(NamedTuple):
    best: Card
    tricks: dict[Card, int]  # that each of our cards leads to, in the whole puzzle; none on a defender's turn


class ChosenCard(NamedTuple):
    """One of our cards that was not the only one."""

    card: Card
    tricks: dict[Card, int]  # as in the verdict
    earlier: int  # how many cards of the hand came before it
    shown: bool  # the solver found it


class PuzzleSession(Session):
    """`Finish` has the solver play both sides, and `Undo` goes back to the card that let the goal slip."""

    def __init__(self, puzzle: Puzzle, thinker: Thinker) -> None:
        save = new_match(Rules(), seat_players(_COMPANY), open_hands=True)
        super().__init__(replace(save, hands=(SavedHand(puzzle.deal, puzzle.opening),)), thinker)
        self.puzzle, self.before = puzzle, self.hand.won
        self.choices: list[ChosenCard] = []
        self.unaided = True  # no hint, no wrong card and no sight of the solution
        self._solver, self._slips, self._idea_is_told = Solver(), Counter[Plays](), False
        self._verdicts: dict[Plays, Verdict] = {}
        self._searches: dict[Plays, Work[Verdict]] = {}  # only the one under way

    @property
    def to_take(self) -> int:
        return self.puzzle.goal - (self.hand.won[US] - self.before[US])

    @property
    def finished(self) -> bool:
        """The goal is made, or there are too few tricks left for it."""
        return not 0 < self.to_take <= 13 - len(self.hand.tricks)

    @property
    def solved(self) -> bool:
        return not self.to_take and not self.shown

    @property
    def shown(self) -> bool:
        return any(choice.shown for choice in self.choices)

    @property
    def slip(self) -> ChosenCard | None:
        return next((choice for choice in self.choices if choice.tricks[choice.card] < self.puzzle.goal), None)

    @property
    def plays_itself(self) -> bool:
        return self._claimant is not None

    def start(self) -> None:
        self._tell(Resumed())

    def start_again(self) -> None:
        self._go_back(len(self.puzzle.opening))

    def refusal(self, seat: Seat, action: Action) -> Refusal | None:
        if isinstance(action, Undo) and seat in self.people:
            return None if self.choices else Refusal(Refuse.NOTHING_TO_UNDO)
        return super().refusal(seat, Hint() if isinstance(action, Finish) else action)

    def think(self) -> None:
        """One slice of the search."""
        if not self._verdict and not self.finished:
            try:
                next(self._search)
            except StopIteration as end:
                self._verdicts[self.hand.plays] = end.value

    def step(self) -> None:
        self.think()
        stuck = self._slips[self.hand.plays] >= PATIENCE
        if self._verdict and self._turn_is_told and not self.plays_itself and (self.hint_is_wanted or stuck):
            self._hint(self._verdict, stuck=stuck)
        elif self._verdict:
            super().step()

    @property
    def _verdict(self) -> Verdict | None:
        return self._verdicts.get(self.hand.plays)

    @property
    def _search(self) -> Work[Verdict]:
        if self.hand.plays not in self._searches:
            self._searches = {self.hand.plays: self._judge(Ending.of(self.hand), self.puzzle.goal - self.to_take)}
        return self._searches[self.hand.plays]

    def _judge(self, ending: Ending, taken: int) -> Work[Verdict]:
        values = (yield from self._solver.values(ending)) if ending.trick.turn.side is US else {}
        best = yield from best_card(self._solver, ending)
        return Verdict(best, {card: taken + tricks for card, tricks in values.items()})

    def _forced_card(self) -> Card | None:
        assert self._verdict
        no_choice = len(self.hand.legal) == 1 and (self.slip or len(self.hand.tricks) == 12)
        if self.hand.turn.side is not US or self.plays_itself or no_choice:
            return self._verdict.best
        return super()._forced_card()

    def _play(self, card: Card, *before: Happening) -> None:
        if self.hand.turn.side is US and len(self.hand.legal) > 1:
            self._verdicts[self.hand.plays] = verdict = self._verdict or finish(self._search)
            tricks, on_course = verdict.tricks, not self.slip
            self.choices.append(ChosenCard(card, tricks, len(self.hand.plays), shown=self.plays_itself))
            self._slips[self.hand.plays] += bool(on_course and self.slip)
            self.unaided &= not (self.shown or self.slip)
        super()._play(card, *before)

    def _undo(self) -> None:
        self._go_back((self.slip or self.choices[-1]).earlier)

    def _go_back(self, cards: int) -> None:
        self._amend(plays=self.hand.plays[:cards], result=None)
        self.match, self.choices = self.save.match, [choice for choice in self.choices if choice.earlier < cards]
        self._claimant, self.hint_is_wanted, self._turn_is_told = None, False, False
        self._tell(Undone())

    def _hint(self, verdict: Verdict, *, stuck: bool) -> None:
        if slip := self.slip:
            kind, card = Nudge.TOO_LATE, slip.card
        elif min(verdict.tricks.values()) >= self.puzzle.goal:
            kind, card = Nudge.ANY_CARD, verdict.best
        else:
            kind, card = Nudge.CARD if self._idea_is_told or stuck else Nudge.IDEA, verdict.best
            self._idea_is_told = True
        self._slips[self.hand.plays] = min(self._slips[self.hand.plays], PATIENCE - 1)
        self.hint_is_wanted = self.unaided = False
        self._tell(Nudged(self.hand.turn, kind, card, ThemeIdea[self.puzzle.theme.name]))

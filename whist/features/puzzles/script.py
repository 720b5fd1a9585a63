"""The script that plays a puzzle at a real table."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from whist.engine import Card, Hand, Rules
from whist.features.puzzles.best_play import best_card
from whist.features.puzzles.puzzle import US, Puzzle
from whist.features.puzzles.solver import Ending, Solver
from whist.games.moves import Move
from whist.model.cast import PERSON, seat_players
from whist.table.actions import Action, Undo
from whist.table.deals import match_from
from whist.table.events import Private
from whist.table.script import Script
from whist.table.session import Session
from whist.thinking.jobs import Job, Work
from whist.thinking.thinker import Thinker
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
    """The solver's answer for one position."""

    best: Card
    tricks: dict[Card, int]  # that each of our cards leads to, in the whole puzzle; none on a defender's turn


class ChosenCard(NamedTuple):
    """One of our cards that was not the only one."""

    card: Card
    tricks: dict[Card, int]  # as in the verdict
    earlier: int  # how many cards of the hand came before it
    shown: bool  # the solver found it


class PuzzleScript(Script):
    """A puzzle being played in its own `session`: one person plays North and South, and the solver defends.

    Any legal card is taken. `Finish` has the solver play both sides, and `Undo` goes back to the card that let the
    goal slip.
    """

    def __init__(self, puzzle: Puzzle, thinker: Thinker) -> None:
        opening = Hand.start(puzzle.deal, puzzle.opening)
        save = match_from(opening, Rules(), seat_players(_COMPANY), open_hands=True)
        self.session = Session(save, thinker, script=self)
        self.puzzle = puzzle
        self.before = opening.won  # the tricks that each side had when the puzzle began
        self.choices: list[ChosenCard] = []
        self.unaided = True  # no hint, no wrong card and no sight of the solution
        self._solver = Solver()
        self._slips = Counter[Plays]()  # the wrong cards that have been played in each position
        self._idea_is_told = False
        self._verdicts: dict[Plays, Verdict] = {}
        self._searches: dict[Plays, Job[Verdict]] = {}  # only the one under way

    @property
    def to_take(self) -> int:
        return self.puzzle.goal - (self._hand.won[US] - self.before[US])

    @property
    def solved(self) -> bool:
        return not self.to_take and not self.shown

    @property
    def shown(self) -> bool:
        return any(choice.shown for choice in self.choices)

    @property
    def slip(self) -> ChosenCard | None:
        """The first of our cards after which the goal could no longer be made."""
        return next((choice for choice in self.choices if choice.tricks[choice.card] < self.puzzle.goal), None)

    @property
    def avoided_a_slip(self) -> bool:
        """Whether some other card than the last one chosen would have let the goal slip."""
        return min(self.choices[-1].tricks.values()) < self.puzzle.goal

    @property
    def plays_itself(self) -> bool:
        return self.session.claimant is not None

    def start_again(self) -> None:
        self._go_back(len(self.puzzle.opening))

    def is_over(self) -> bool:
        """The goal is made, or there are too few tricks left for it."""
        return not 0 < self.to_take <= 13 - len(self._hand.tricks)

    def think(self) -> None:
        if self._verdict or self.is_over():
            return
        search = self._search
        search.step()
        if search.done:
            self._verdicts[self._hand.plays] = search.result

    def is_ready(self) -> bool:
        return self._verdict is not None

    def next_move(self) -> Card | None:
        assert self._verdict
        hand = self._hand
        has_no_choice = len(hand.legal) == 1 and (self.slip is not None or len(hand.tricks) == 12)
        if hand.turn.side is not US or self.plays_itself or has_no_choice:
            return self._verdict.best
        return None

    def refusal(self, seat: int, action: Action, usual: Refusal | None) -> Refusal | None:
        if isinstance(action, Undo) and seat in self.session.people:
            return None if self.choices else Refusal(Refuse.NOTHING_TO_UNDO)
        if usual and usual.kind is Refuse.NOT_CERTAIN:
            return None  # the solution may be asked for at any point
        return usual

    def before_move(self, move: Move) -> None:
        assert isinstance(move, Card)
        hand = self._hand
        if hand.turn.side is not US or len(hand.legal) == 1:
            return
        verdict = self._verdict or self._search.finish()
        self._verdicts[hand.plays] = verdict
        was_on_course = not self.slip
        self.choices.append(ChosenCard(move, verdict.tricks, len(hand.plays), shown=self.plays_itself))
        if was_on_course and self.slip:
            self._slips[hand.plays] += 1
        if self.shown or self.slip:
            self.unaided = False

    def hint(self, *, asked: bool) -> Nudged | None:
        plays = self._hand.plays
        is_stuck = self._slips[plays] >= PATIENCE
        if not asked and not is_stuck:
            return None
        kind, card = self._nudge(is_stuck=is_stuck)
        self._slips[plays] = min(self._slips[plays], PATIENCE - 1)
        self.unaided = False
        return Nudged(self._hand.turn, kind, card, ThemeIdea[self.puzzle.theme.name])

    def undo(self) -> None:
        choice = self.slip or self.choices[-1]
        self._go_back(choice.earlier)

    @property
    def _hand(self) -> Hand:
        return self.session.hand

    @property
    def _verdict(self) -> Verdict | None:
        return self._verdicts.get(self._hand.plays)

    @property
    def _search(self) -> Job[Verdict]:
        plays = self._hand.plays
        if plays not in self._searches:
            self._searches = {plays: Job(self._judge(Ending.of(self._hand), self.puzzle.goal - self.to_take))}
        return self._searches[plays]

    def _judge(self, ending: Ending, taken: int) -> Work[Verdict]:
        values = (yield from self._solver.values(ending)) if ending.trick.turn.side is US else {}
        best = yield from best_card(self._solver, ending)
        return Verdict(best, {card: taken + tricks for card, tricks in values.items()})

    def _go_back(self, cards: int) -> None:
        self.choices = [choice for choice in self.choices if choice.earlier < cards]
        self.session.rewind(cards)

    def _nudge(self, *, is_stuck: bool) -> tuple[Nudge, Card]:
        """The first hint gives only the idea, and the next the card."""
        verdict = self._verdict
        assert verdict
        if self.slip:
            return Nudge.TOO_LATE, self.slip.card
        if min(verdict.tricks.values()) >= self.puzzle.goal:
            return Nudge.ANY_CARD, verdict.best
        kind = Nudge.CARD if self._idea_is_told or is_stuck else Nudge.IDEA
        self._idea_is_told = True
        return kind, verdict.best

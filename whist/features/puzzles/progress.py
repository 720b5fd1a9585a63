"""One profile's way through the puzzles: which comes next, and which earn a star."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from whist.ai.situations import Situation
from whist.features.coach import skill
from whist.features.coach.past import CostlyCard, JudgedHand
from whist.features.puzzles import choosing
from whist.features.puzzles.better_card import key_of
from whist.features.puzzles.collection import AnyPuzzle, puzzles
from whist.features.puzzles.first_tries import FirstTries
from whist.features.puzzles.puzzle import Puzzle, Theme
from whist.features.puzzles.solved import SolvedPuzzles
from whist.table.session import Session
from whist.table.sight import EVERY_SEAT


class Solvable(Protocol):
    """The script of a puzzle, or of one of the player's own cards."""

    session: Session
    unaided: bool  # there has been no hint and no wrong card

    @property
    def solved(self) -> bool: ...


class PuzzleProgress:
    """The puzzles that whoever is playing has solved and tried. Only an unaided first try earns a star."""

    def __init__(self, solved: SolvedPuzzles, first_tries: FirstTries) -> None:
        self.solved = solved
        self._first_tries = first_tries
        self._weakest_in_games: Situation | None = None
        self._recent: list[AnyPuzzle] = []

    def load(self) -> None:
        """Call it before setting a puzzle, as the profile may have changed."""
        self.solved.load()
        self._first_tries.load()
        self._weakest_in_games = None

    def learn_from(self, hands: Sequence[JudgedHand]) -> None:
        """Take the weakest kind of decision from the player's judged hands, as Your skill does, if there are enough."""
        if len(hands) >= skill.FEWEST:
            self._weakest_in_games = skill.weakest(skill.Measure.of(hands[-skill.LATEST :]))

    @property
    def rating(self) -> int:
        return choosing.rating(self._first_results)

    @property
    def _first_results(self) -> choosing.FirstResults:
        return dict.fromkeys(self._first_tries.used, False) | self.solved.by_key

    def follow(self, key: str, script: Solvable) -> None:
        """Record from now on what happens at that puzzle. If this is not its first try, it is no longer `unaided`."""
        if key in self.solved.by_key or key in self._first_tries.used:
            script.unaided = False
        script.session.watch(lambda events, sight: self.record(key, script), EVERY_SEAT)  # a hint is private

    def record(self, key: str, script: Solvable) -> None:
        """Save how the puzzle stands. A hint or a wrong card is saved at once, so that leaving does not undo it."""
        if key in self.solved.by_key:
            return
        if script.solved:
            if key in self._first_tries.used or not self._first_tries.is_loaded:
                script.unaided = False
            self.solved.add(key, script.unaided)
        elif not script.unaided:
            self._first_tries.use(key)

    def next_puzzle(self) -> AnyPuzzle:
        """One that suits the player's rating and weakest kind of decision, and is unlike the last that this gave."""
        results = self._first_results
        weakest = self._weakest_in_games or choosing.weakest_at_puzzles(results)
        puzzle = choosing.choose(results, self.solved.by_key, weakest, self._recent)
        self._recent.append(puzzle)
        return puzzle

    def next_of_theme(self, theme: Theme, after: Puzzle) -> Puzzle | None:
        """The next unsolved one, going round to the start. If all are solved, just the next, until the last."""
        some = puzzles(theme)
        place = some.index(after)
        later = some[place + 1 :]
        unsolved = self._first_unsolved(later + some[:place])
        if unsolved:
            return unsolved
        return later[0] if later else None

    def own_cards_waiting(self, costly_cards: Iterable[CostlyCard]) -> list[CostlyCard]:
        """Those that have not been bettered, the most costly first."""
        waiting = [costly for costly in costly_cards if key_of(costly) not in self.solved.by_key]
        return sorted(waiting, key=lambda costly: -costly.card.cost)

    def _first_unsolved(self, some: Iterable[Puzzle]) -> Puzzle | None:
        return next((puzzle for puzzle in some if puzzle.key not in self.solved.by_key), None)

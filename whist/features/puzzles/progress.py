"""One profile's way through the puzzles: which comes next, and which earn a star."""

from collections.abc import Iterable
from typing import Protocol

from whist.features.coach.past import CostlyCard
from whist.features.puzzles.better_card import key_of
from whist.features.puzzles.collection import puzzles
from whist.features.puzzles.first_tries import FirstTries
from whist.features.puzzles.puzzle import Grade, Puzzle, Theme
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

    def load(self) -> None:
        """Call it before setting a puzzle, as the profile may have changed."""
        self.solved.load()
        self._first_tries.load()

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

    def first_puzzle(self, grade: Grade) -> Puzzle:
        """The easiest of that grade that is unsolved, or the easiest if all are solved."""
        some = puzzles(grade)
        return self._first_unsolved(some) or some[0]

    def next_puzzle(self, kind: Theme | Grade, after: Puzzle) -> Puzzle | None:
        """The next unsolved one, going round to the start. If all are solved, just the next, until the last."""
        some = puzzles(kind)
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

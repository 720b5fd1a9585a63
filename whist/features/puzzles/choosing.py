"""A player's rating at puzzles, and the choice of the next one.

The player's rating is the one that best fits all their first tries, on the scale of chess. A puzzle's is 700, plus 400
for each tenfold of the tries that a fallible player needs, plus 30 for each trick to be read if the hands are hidden.

The next puzzle is near the player's rating, and avoids the ideas of the last twelve. Every third is on their weakest
kind of decision: the one that their skill names or, until five hands have been judged, the one that they miss most
here. About every fourth is an ending. No two in a row are endings, or ask for the same kind of decision, or have the
same reason.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import log10
from zlib import crc32

from whist.ai.situations import Situation
from whist.engine import Card, SeatView
from whist.features.puzzles.collection import AnyPuzzle, every_puzzle, one_card_puzzles
from whist.features.puzzles.one_card import OneCardPuzzle
from whist.features.puzzles.puzzle import Puzzle, write_cards

FirstResults = Mapping[str, bool]  # by key, whether each puzzle that has been tried was solved unaided at once

FIRST_RATING = 800
_TENFOLD = 400  # points by which a player must lead a puzzle for odds of ten to one, as in chess
_A_TRICK_TO_READ = 30  # points, as each must be remembered where the hands are hidden
_STEP = 80  # the most that one result can move the rating
_ENDING_EVERY = 4  # puzzles
_WEAKEST_EVERY = 3
_REMEMBERED = 12  # the latest puzzles, whose ideas are avoided
_STALE = 150  # points of distance from the rating that weigh as much as one repeat of a question or an idea


def difficulty(puzzle: AnyPuzzle) -> float:
    """The rating of a player who would solve it at the first try half the time."""
    points = 700 + _TENFOLD * log10(puzzle.tries)
    if isinstance(puzzle, OneCardPuzzle):
        points += _A_TRICK_TO_READ * (len(puzzle.opening) // 4)
    return points


def rating(results: FirstResults) -> int:
    """The rating that best fits the first tries, held back towards `FIRST_RATING`. Their order makes no difference."""
    tried = [puzzle for puzzle in every_puzzle() if puzzle.key in results]
    low = 0
    high = 4000
    while low < high:
        middle = (low + high) // 2
        if FIRST_RATING + _STEP * _surplus(tried, results, middle) > middle:
            low = middle + 1
        else:
            high = middle
    return low


def weakest_at_puzzles(results: FirstResults) -> Situation | None:
    """The kind of decision in which the first tries fall furthest short of the rating, if any does by half a puzzle."""
    level = rating(results)
    tried = [puzzle for puzzle in one_card_puzzles() if puzzle.key in results]

    def surplus(situation: Situation) -> float:
        return _surplus((puzzle for puzzle in tried if puzzle.situation is situation), results, level)

    worst = min(Situation, key=surplus)
    return worst if surplus(worst) < -0.5 else None


def alike(one: AnyPuzzle, other: AnyPuzzle) -> bool:
    """Whether both are endings, or both ask for the same kind of decision or have the same reason."""
    if isinstance(one, Puzzle) or isinstance(other, Puzzle):
        return type(one) is type(other)
    return one.situation is other.situation or one.reason.kind is other.reason.kind


def choose(
    results: FirstResults, solved: Iterable[str], weakest: Situation | None, recent: Sequence[AnyPuzzle]
) -> AnyPuzzle:
    """The puzzle to set after the `recent` ones, of which it is unlike the last.

    Untried puzzles come first, then missed ones, and then the solved. Among those, every third is on the `weakest`
    kind of decision and every fourth is an ending, and the choice is the nearest to the rating with a fresh idea.
    """
    level = rating(results)
    done = set(solved)
    latest = recent[-_REMEMBERED:]
    latest_keys = {puzzle.key for puzzle in latest}
    ending_is_due = len(recent) >= _ENDING_EVERY - 1 and not any(
        isinstance(puzzle, Puzzle) for puzzle in recent[1 - _ENDING_EVERY :]
    )
    weakest_is_due = not any(_is_on(puzzle, weakest) for puzzle in recent[1 - _WEAKEST_EVERY :])

    def order(puzzle: AnyPuzzle) -> tuple[object, ...]:
        is_wrong_form = isinstance(puzzle, Puzzle) != ending_is_due
        is_on_weakest = weakest_is_due and _is_on(puzzle, weakest)
        repeats = sum(len(_ideas(puzzle) & _ideas(other)) for other in latest)
        distance = abs(difficulty(puzzle) - level) + _STALE * repeats
        seen = puzzle.key in latest_keys, puzzle.key in done, puzzle.key in results
        return *seen, not is_on_weakest, is_wrong_form, distance

    unlike = [puzzle for puzzle in every_puzzle() if not recent or not alike(puzzle, recent[-1])]
    return min(unlike, key=order)


def cursor_card(view: SeatView) -> Card:
    """Where the cursor rests in a puzzle: on a legal card drawn by lot, so that it tells nothing."""
    lot = crc32(write_cards((*view.hand, *view.plays)).encode())
    return view.legal[lot % len(view.legal)]


def _surplus(tried: Iterable[AnyPuzzle], results: FirstResults, level: float) -> float:
    """How many more were solved at the first try than somebody of that rating would expect."""
    return sum(results[puzzle.key] - 1 / (1 + 10 ** ((difficulty(puzzle) - level) / _TENFOLD)) for puzzle in tried)


def _is_on(puzzle: AnyPuzzle, situation: Situation | None) -> bool:
    return isinstance(puzzle, OneCardPuzzle) and puzzle.situation is situation


def _ideas(puzzle: AnyPuzzle) -> set[object]:
    if isinstance(puzzle, Puzzle):
        return {puzzle.theme}
    return {puzzle.topic, puzzle.reason.kind}

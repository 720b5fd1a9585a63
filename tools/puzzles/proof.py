"""Proves puzzles again, and measures them."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import mean
from time import process_time

from tools.puzzles.finding import theme_of
from tools.puzzles.lines import Study
from whist.engine import Card
from whist.features.puzzles.best_play import best_card, by_instinct
from whist.features.puzzles.puzzle import US, Grade, Puzzle, Theme
from whist.features.puzzles.solver import Ending, Solver
from whist.thinking.jobs import finish

ATTEMPTS = 4  # at each puzzle, by the player who tries lines


def faults(puzzle: Puzzle) -> Iterator[str]:
    study = Study()
    ending = puzzle.ending
    if study.tricks(ending) != puzzle.goal:
        yield "the goal is not the most that can be taken"
    elif puzzle.obvious not in ending.legal or puzzle.obvious in study.winning(ending, puzzle.goal):
        yield "the obvious card does not fail"
    elif theme_of(study, ending, puzzle.goal) is not puzzle.theme:
        yield "it can be solved without its theme"


def report(puzzles: Sequence[Puzzle]) -> int:
    """Returns the number of faults."""
    found = [f"{puzzle.key}: {fault}" for puzzle in puzzles for fault in faults(puzzle)]
    print(*found, f"{len(puzzles)} puzzles, {len(found)} faults", sep="\n")
    for theme in Theme:
        grades = Counter(puzzle.grade for puzzle in puzzles if puzzle.theme is theme)
        print(f"{theme:16}", *(f"{grades[grade]:3} {grade}" for grade in Grade))
    print("by tricks:", dict(sorted(Counter(puzzle.left for puzzle in puzzles).items())))
    print("at no-trumps:", sum(not puzzle.deal.trump for puzzle in puzzles))
    for grade in Grade:
        graded = [puzzle for puzzle in puzzles if puzzle.grade is grade]
        share = mean(_solves(puzzle, random.Random(attempt)) for puzzle in graded for attempt in range(ATTEMPTS))
        print(f"{grade}: {len(graded)}, of which a player who tries lines solves {share:.0%}")
    costs = [cost for puzzle in puzzles for cost in _defences(puzzle.ending)]
    print(f"the dearest of {len(costs)} defences: {max(costs)[0] * 1000:.0f} ms, {max(n for _, n in costs)} frames")
    return len(found)


def _solves(puzzle: Puzzle, chance: random.Random) -> bool:
    """A second measure of difficulty, which shares nothing with the first: it follows each card up a few times."""
    solver = Solver()
    ending = puzzle.ending
    need = puzzle.goal
    while 0 < need <= ending.left:
        if ending.trick.turn.side is US:
            card = max(ending.legal, key=lambda card: sum(_followed_up(ending, card, chance) for _ in range(3)))
        else:
            card = finish(best_card(solver, ending))
        ending, winner = ending.play(card)
        need -= winner is US
    return not need


def _followed_up(ending: Ending, card: Card, chance: random.Random) -> int:
    """Our tricks if everybody then plays by instinct, but for a lead or a discard, which is any."""
    taken, cards = 0, [card]
    while cards:
        ending, winner = ending.play(chance.choice(cards))
        taken += winner is US
        follows = bool(ending.legal) and ending.legal[0].suit == ending.trick.led
        cards = by_instinct(ending)[:1] if follows else list(ending.legal)
    return taken


def _defences(ending: Ending) -> Iterator[tuple[float, int]]:
    """The CPU time and the frames of the answer to each first card, by a solver that remembers nothing."""
    for card in ending.legal:
        after = ending.play(card)[0]
        started = process_time()
        frames = 1 + sum(1 for _ in best_card(Solver(), after))
        yield process_time() - started, frames

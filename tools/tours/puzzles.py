"""The puzzles' pages, a long puzzle, and a short one that is failed, taken back, hinted at and solved."""

from __future__ import annotations

from collections.abc import Iterator

import pygame

from tools.puppet import Puppet
from whist.puzzles import Theme, puzzles
from whist.solver import solve


def tour(puppet: Puppet) -> Iterator[str]:
    puppet.choose("Learn", "Puzzles")
    yield "puzzles"
    some = puzzles(Theme.FINESSE)
    puzzle = max(some, key=lambda puzzle: (not puzzle.ending.trick.cards, puzzle.left))
    puppet.choose("The finesse", str(some.index(puzzle) + 1))
    await_turn(puppet)
    yield "puzzle"
    puppet.click(puppet.corner_of(puzzle.obvious))
    await_turn(puppet)
    yield "puzzle-slipped"
    puppet.choose("Menu", "Leave the puzzle", "1")  # which is short
    await_turn(puppet)
    puppet.click(puppet.corner_of(some[0].obvious))
    await_turn(puppet)
    puppet.choose(*["Play it out"] * puppet.on_turn)
    await_turn(puppet)
    yield "puzzle-refuted"
    puppet.choose("Try again")
    await_turn(puppet)
    puppet.choose("Hint")
    yield "puzzle-hint"
    play_to_win(puppet)
    yield "puzzle-solved"
    puppet.press(pygame.K_ESCAPE)
    yield "puzzle-list"


def await_turn(puppet: Puppet) -> None:
    """Or the end of the puzzle."""
    puppet.wait_until(lambda: puppet.on_turn or puppet.scene.name != "play")
    puppet.settle()


def play_to_win(puppet: Puppet) -> None:
    await_turn(puppet)
    while puppet.on_turn:
        values = solve(puppet.session.hand)
        puppet.click(puppet.corner_of(max(values, key=values.__getitem__)))
        await_turn(puppet)

"""The puzzles' pages, one-card puzzles, a long ending, a short one failed and then solved, and one's own card."""

from __future__ import annotations

from collections.abc import Iterator

import pygame

from tests.support.puppet import Puppet
from tests.support.stand_ins import BookThinker
from whist.ai import Level, choose
from whist.ai.memory import Memory
from whist.ai.situations import Situation
from whist.engine import Rules, Seat
from whist.features.coach.history import History
from whist.features.coach.past import JudgedCard, PastHand
from whist.features.puzzles.collection import puzzles
from whist.features.puzzles.one_card import OneCardPuzzle, OneCardScript
from whist.features.puzzles.puzzle import Theme
from whist.features.puzzles.solver import solve
from whist.model.cast import PERSON, seat_players
from whist.store.callbacks import ignore
from whist.store.folder import DataFolder
from whist.table.actions import Play
from whist.table.deals import new_match
from whist.table.session import Session


def tour(puppet: Puppet) -> Iterator[str]:
    puppet.choose("Learn", "Puzzles")
    yield "puzzles"
    puppet.choose("Next puzzle")
    yield from one_card_puzzles(puppet)
    puppet.choose("All puzzles", "Open hands")
    yield "puzzle-themes"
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
    if puppet.on_turn:
        puppet.choose("Play it out")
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
    costly = keep_a_costly_card(puppet.folder)
    puppet.press(pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_ESCAPE)
    puppet.choose("Puzzles", "Your own cards")
    yield "so-far"
    puppet.press(pygame.K_RETURN)
    await_turn(puppet)
    yield "better-card"
    puppet.click(puppet.corner_of(costly.better))
    await_turn(puppet)
    yield "better-card-found"


def one_card_puzzles(puppet: Puppet) -> Iterator[str]:
    """One that is solved, and then one that is missed."""
    puzzle = at_one_card_puzzle(puppet)
    yield "one-card"
    puppet.click(puppet.corner_of(puzzle.answer))
    await_turn(puppet)
    yield "one-card-solved"
    puppet.choose("Next puzzle")
    puzzle = at_one_card_puzzle(puppet)
    puppet.click(puppet.corner_of(max(puzzle.view.legal, key=puzzle.cost)))
    await_turn(puppet)
    yield "one-card-missed"


def at_one_card_puzzle(puppet: Puppet) -> OneCardPuzzle:
    """Go on to the player's turn, past any page of the tricks so far."""
    if puppet.scene.name == "so-far":
        puppet.press(pygame.K_RETURN)
    await_turn(puppet)
    script = puppet.session.script
    assert isinstance(script, OneCardScript)
    return script.puzzle


def keep_a_costly_card(folder: DataFolder, trick: int = 7) -> JudgedCard:
    """South plays a hand from the left, and the first card from `trick` on that is not the book's is made costly."""
    players = seat_players(("anne", "wentworth", PERSON, "emma"), plain=set(Seat))
    session = Session(new_match(Rules(), players, "PEMBERLEY"), BookThinker())
    judged = []
    session.start()
    while not session.finished:
        view = session.match.view(session.hand.turn)
        if view.seat is not Seat.SOUTH:
            session.step()
            continue
        played = view.legal[0]
        better = choose(view, Level.BOOK).card
        if len(view.tricks) >= trick and better not in Memory(view).equals(played):
            judged.append(JudgedCard(len(view.plays), Situation.of(view), played, better, 0.6, costly=True))
        session.submit(Seat.SOUTH, Play(played))
    folder.statistics.write(session.save, ignore)
    history = folder.shared(History)

    def judge(hand: PastHand | None) -> None:
        if hand:
            history.keep_judgement(hand, judged[:1], ignore)

    history.unjudged(judge)
    folder.disk.report(wait=True)
    return judged[0]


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

"""The Season's map, an evening from its invitation to its closing, an open hand, and a round of the drive."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

import pygame

from tests.support.puppet import Puppet
from tests.support.stand_ins import BookThinker
from tools.season import play_on
from whist.ai import Level
from whist.features.season.attempt import Attempt
from whist.features.season.evenings import NEWCOMER, evenings
from whist.features.season.maxims import maxim_due
from whist.features.season.progress import seal
from whist.features.season.seals import Seals
from whist.model.player import Player
from whist.store.slots import SlotData
from whist.words.phrase import ENGLISH, speaking

LOST = 6  # the evening that is played without thought


def tour(puppet: Puppet) -> Iterator[str]:
    puppet.choose("The Season")
    yield "season"
    puppet.press(pygame.K_RETURN)
    puppet.settle()
    yield "invitation"
    puppet.press(pygame.K_RETURN, pygame.K_RETURN)
    puppet.settle()
    yield "conversation"
    puppet.press(*[pygame.K_RETURN] * 3)
    yield "first-rules"
    puppet.press(pygame.K_RETURN)
    yield "terms"
    take_up(puppet, 1, hands=0, on_turn=True)
    puppet.press(pygame.K_LEFT)  # the keys are shown to whoever uses them
    yield "first-turn"
    take_up(puppet, 1, hands=1, on_turn=True)
    yield "whisper"
    due = maxim_due(puppet.view, evenings()[0].maxims)
    assert due
    puppet.click(puppet.corner_of(next(card for card in puppet.view.legal if card not in due.cards)))
    yield "whisper-after-a-blunder"
    take_up(puppet, 1, hands=3)
    yield "goal-met"
    take_up(puppet, 1, hands=5)
    yield "reckoning"
    puppet.choose("Close the evening")
    yield "closing"

    puppet.folder.shared(Seals).add(
        seal(evening, goal) for n, evening in enumerate(evenings()[:11]) for goal in (0, n % 3)
    )
    puppet.choose("To the map", "Prizes")
    yield "prizes"
    puppet.choose("Back")
    take_up(puppet, 5, hands=0, on_turn=True)
    yield "open-partner"
    puppet.press(pygame.K_ESCAPE)
    yield "evening-pause"
    take_up(puppet, 11, hands=1)
    yield "reckoning-game"
    take_up(puppet, LOST, hands=4)
    puppet.choose("Close the evening")
    yield "closing-lost"
    puppet.choose("To the map")
    yield "season-late"
    puppet.choose("The Grand Drive", "Straight to the cards", "The maxims")
    yield "maxims"
    take_up(puppet, 12, hands=2)
    puppet.choose("Standings")
    yield "standings"
    puppet.loop.flow.home()
    puppet.choose("New game", "A drive")
    puppet.settle()
    yield "drive-invitation"


def take_up(puppet: Puppet, number: int, hands: int, *, on_turn: bool = False, marked: bool = True) -> None:
    """Come back to an evening left after so many hands, or `on_turn`: in the first hand at once, else at a maxim."""
    with speaking(ENGLISH):
        evening = evenings()[number - 1]
        title = evening.title
    puppet.loop.flow.home()
    data = _left(number, hands, on_turn)
    if not marked:
        data = SlotData(data.state | {"marks": data.state["marks"][:-1]}, data.save)
    puppet.folder.slots.put(f"evening/{evening.key}", data)
    puppet.choose("The Season")
    if puppet.scene.name == "season":  # one that is played out opens by itself
        puppet.choose(title)
    puppet.wait_until(lambda: puppet.on_turn or not on_turn)
    puppet.settle()


@cache
def _left(number: int, hands: int, on_turn: bool) -> SlotData:
    attempt = Attempt(evenings()[number - 1], "LONGBOURN" if number == 1 else "PEMBERLEY", Player(), BookThinker())
    while len(attempt.marks) < hands:
        play_on(attempt, "enter" if number == LOST else Level.BOOK)
    while on_turn and not _is_worth_a_look(attempt):
        play_on(attempt, Level.NOVICE)
    return SlotData(attempt.state, attempt.session.classic)


def _is_worth_a_look(attempt: Attempt) -> bool:
    match = attempt.session.match
    if not (match.in_play and match.hand and match.hand.turn is NEWCOMER):
        return False
    return not attempt.marks or bool(maxim_due(match.view(NEWCOMER), attempt.evening.maxims))

"""The Season's map, an evening from its invitation to its closing, an open hand, and a round of the drive."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

import pygame

from tools.puppet import Puppet
from tools.season import play_on
from tools.stand_ins import BookThinker
from whist.ai import Level
from whist.season.evenings import NEWCOMER, evenings
from whist.season.progress import seal
from whist.session.attempt import Attempt
from whist.store.company import Player
from whist.store.sittings import Sitting
from whist.ui.scenes.table.hand_summary import SETTLING
from whist.words.phrase import ENGLISH, speaking


def tour(puppet: Puppet) -> Iterator[str]:
    puppet.choose("More to play", "The Season")
    yield "season"
    puppet.press(pygame.K_RETURN)
    puppet.settle()
    yield "invitation"
    puppet.press(pygame.K_RETURN, pygame.K_RETURN)
    puppet.settle()
    yield "conversation"
    puppet.choose("Straight to the cards")
    yield "terms"
    take_up(puppet, 1, hands=1, until_a_maxim=True)
    yield "whisper"
    take_up(puppet, 1, hands=5)
    yield "reckoning"
    puppet.choose("Close the evening")
    yield "closing"

    puppet.folder.seals.add(seal(evening, goal) for n, evening in enumerate(evenings()[:11]) for goal in (0, n % 3))
    puppet.choose("To the map", "Prizes")
    yield "prizes"
    puppet.choose("Back")
    take_up(puppet, 5, hands=0, until_a_maxim=True)
    yield "open-partner"
    puppet.press(pygame.K_ESCAPE)
    yield "evening-pause"
    take_up(puppet, 11, hands=1)
    yield "reckoning-game"
    puppet.choose("Leave")
    yield "season-late"
    puppet.choose("The Grand Drive", "Straight to the cards", "The maxims")
    yield "maxims"
    take_up(puppet, 12, hands=2)
    puppet.choose("Standings")
    yield "standings"


def take_up(puppet: Puppet, number: int, hands: int, *, until_a_maxim: bool = False) -> None:
    """Come back to an evening that was left after so many hands, or at a turn in the next."""
    with speaking(ENGLISH):
        evening = evenings()[number - 1]
    puppet.loop.mode.home()
    puppet.folder.sittings.put(f"evening/{evening.key}", _left(number, hands, until_a_maxim))
    puppet.choose("More to play", "The Season", evening.title)
    puppet.wait_until(lambda: puppet.on_turn or not until_a_maxim)
    puppet.settle()
    puppet.wait(SETTLING)


@cache
def _left(number: int, hands: int, until_a_maxim: bool) -> Sitting:
    attempt = Attempt(evenings()[number - 1], "PEMBERLEY", Player(), BookThinker())
    while len(attempt.marks) < hands:
        play_on(attempt, Level.NOVICE)
    while until_a_maxim and not _is_worth_a_look(attempt):
        play_on(attempt, Level.NOVICE)
    return Sitting(attempt.state, attempt.session.save)


def _is_worth_a_look(attempt: Attempt) -> bool:
    match = attempt.session.match
    if not (match.in_play and match.hand and match.hand.turn is NEWCOMER):
        return False
    return not attempt.evening.maxims or bool(attempt.maxim_due(match.view(NEWCOMER)))

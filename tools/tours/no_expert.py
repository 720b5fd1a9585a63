"""The screens that wait for an expert who is unavailable, and say so."""

from __future__ import annotations

from collections.abc import Iterator
from unittest.mock import patch

import pygame

from tests.support.clock import FixedDate
from tests.support.puppet import Puppet
from tests.support.stand_ins import InlineThinker
from tools.tours import daily, puzzles, season
from whist.clock import using
from whist.features.season.evenings import evenings
from whist.features.season.goals import Aim
from whist.features.season.progress import seal
from whist.features.season.seals import Seals
from whist.store.slots import SlotData
from whist.table.worth import choices
from whist.thinking.thinker import Thinker
from whist.words.phrase import ENGLISH, speaking


def tour(puppet: Puppet) -> Iterator[str]:
    with patch.object(InlineThinker, "_consult", _never_answer):
        yield from _todays_deals(puppet)
        puppet.loop.flow.home()
        yield from _better_card(puppet)
        puppet.loop.flow.home()
        yield from _evening(puppet)


def _never_answer(thinker: Thinker, question: object) -> None:
    thinker.is_unavailable = True


def _todays_deals(puppet: Puppet) -> Iterator[str]:
    data = daily.before_the_last_trick()
    played = data.state["played"] | {"elizabeth": []}
    with using(FixedDate(daily.THEN)):
        puppet.folder.slots.put("daily/1813-01-28", SlotData(data.state | {"played": played}, data.save))
        puppet.choose("Today's deals", "Resume deal 4")
        puppet.finish_the_hand()
        yield "daily-summary-waiting"
        puppet.choose("Review")
        puppet.wait_until(lambda: puppet.scene.study.analysis.is_held_up)
        yield "review-waiting"
        puppet.press(pygame.K_ESCAPE)
        puppet.choose("Standings")
        yield "daily-waiting"


def _better_card(puppet: Puppet) -> Iterator[str]:
    costly = puzzles.keep_a_costly_card(puppet.folder, trick=3)
    puppet.choose("Learn", "Puzzles", "Your own cards", "To the table")
    puzzles.await_turn(puppet)
    others = (equals for equals in choices(puppet.view) if costly.played not in equals and costly.better not in equals)
    puppet.click(puppet.corner_of(next(others)[0]))
    puzzles.await_turn(puppet)
    yield "better-card-undecided"


def _evening(puppet: Puppet) -> Iterator[str]:
    with speaking(ENGLISH):
        number = next(number for number, evening in enumerate(evenings(), 1) if evening.asks(Aim.CAREFUL))
        puppet.folder.shared(Seals).add(seal(evening, 0) for evening in evenings()[: number - 1])
    season.take_up(puppet, number, hands=1, marked=False)
    yield "reckoning-waiting"

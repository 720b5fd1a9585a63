"""Today's deals, on a day long past, so that the pictures stay the same."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from functools import cache

import pygame

from tests.support.clock import FixedDate
from tests.support.puppet import Puppet
from tests.support.stand_ins import BookThinker
from whist.clock import using
from whist.features.daily.day import DEALS, YOU, Day
from whist.model.player import Player
from whist.model.save import SavedHand
from whist.store.slots import SlotData

THEN = datetime(1813, 1, 28, 20)


def tour(puppet: Puppet) -> Iterator[str]:
    with using(FixedDate(THEN)):
        puppet.choose("Today's deals")
        yield "daily"
        puppet.choose("Back")
        puppet.folder.slots.put("daily/1813-01-27", SlotData({"on_time": True, "done": DEALS, "place": 3}))
        puppet.folder.slots.put("daily/1813-01-12", SlotData({"done": 2}))
        puppet.folder.slots.put("daily/1813-01-28", before_the_last_trick())
        puppet.choose("Today's deals", "Calendar")
        yield "calendar"
        puppet.choose("28", "Resume deal 4")
        puppet.wait_until(lambda: puppet.on_turn)
        puppet.settle()
        yield "daily-table"
        puppet.finish_the_hand()
        yield "daily-summary"
        puppet.choose("Standings")
        yield "daily-standings"
        puppet.press(pygame.K_UP, pygame.K_RETURN)
        yield "daily-deal"
        puppet.choose("Back", "Copy the result")
        yield "daily-result"


@cache
def before_the_last_trick() -> SlotData:
    """The last deal, played by somebody who plays just as Emma does."""
    day = Day(THEN.date(), on_time=True)
    list(day.rivals_play(BookThinker()))
    for number in range(DEALS - 1):
        day.add(YOU, day.hand("emma", number))
    last = day.hand("emma", DEALS - 1)
    return SlotData(day.state, replace(day.next_match(Player()), hands=(SavedHand(last.deal, last.plays[:48]),)))

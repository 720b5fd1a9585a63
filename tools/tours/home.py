"""The title, and the pages that open from it."""

from __future__ import annotations

import json
import random
from collections.abc import Iterator
from concurrent.futures import Future

import pygame

from tests.support.puppet import Puppet
from whist.engine import Seat, numbered_deal
from whist.store.result import ResultRow
from whist.ui.home.reading import ReadingFile
from whist.words.troubles import Cause, Unreadable


def tour(puppet: Puppet) -> Iterator[str]:
    puppet.settle()
    yield "title"
    _count_some_hands(puppet)
    puppet.folder.last_played.note("season", 3)
    puppet.loop.flow.home()
    puppet.settle()
    yield "title-continue"
    for page in ("New game", "Learn", "Lessons", "How to play", "Statistics", "Settings"):
        puppet.choose(page)
        for tab in [tab.forms[0] for tab in puppet.scene.tabs] or [""]:
            puppet.choose(*filter(None, [tab]))
            yield f"{puppet.scene.name} {tab}".strip().lower().replace(" ", "-")
        if page == "Settings":
            puppet.choose("Arcade buttons")
            yield "arcade-buttons"
            puppet.press(pygame.K_ESCAPE)
        if page == "Statistics":
            puppet.choose("Reset")
            yield "question"
            puppet.press(pygame.K_ESCAPE)
        for _ in range({"Learn": 0, "How to play": 2}.get(page, 1)):
            puppet.press(pygame.K_ESCAPE)

    puppet.choose("New game", "Players", "North", "Mr Darcy")
    yield "character"
    puppet.choose("Name South")
    puppet.type("Zoë Dashwood")
    yield "name"
    puppet.press(*[pygame.K_BACKSPACE] * 8)
    puppet.choose("ΑΒΓ")
    puppet.press(pygame.K_RETURN)  # the same button, which now offers Cyrillic
    puppet.choose("Я")
    yield "name-cyrillic"
    puppet.choose("Done", "Game", "Code")
    yield "code"
    puppet.choose("Cancel", "Back")
    puppet.stack.open(ReadingFile(puppet.stage, "PEMBERLEY", Future(), print))  # a real file would be read too soon
    yield "reading"
    puppet.choose("Cancel")
    puppet.stage.notices.post(Unreadable.DAMAGED_SAVE(cause=Cause.GARBLED()))
    puppet.wait()
    yield "notice"


def _count_some_hands(puppet: Puppet) -> None:
    """Made-up results of real deals, as version 1 kept them, so that the statistics have something to show."""
    chance = random.Random(1813)
    lines = []
    for number in range(90):
        deal = numbered_deal("statistics", number)
        trumps = [card for card in deal.hands[Seat.SOUTH] if card.suit == deal.trump]
        tricks = chance.randint(4, 10)
        winner = chance.choice((1, 1, -1))
        entry = ResultRow(
            match="tour",
            hand=number,
            attempt="",
            date="1813-01-28",
            rules="Short whist",
            level="book",
            helped=number % 7 == 0,
            tricks=tricks,
            trumps=len(trumps),
            honours=sum(card.rank > 10 for card in trumps),
            dealer=deal.dealer is Seat.SOUTH,
            chance=True,
            game=winner if number % 3 == 0 else 0,
        )
        lines.append(json.dumps(entry._asdict()))
    (puppet.folder.path / "statistics.jsonl").write_text("\n".join(lines), encoding="utf-8")

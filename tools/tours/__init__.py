"""Walks through the real game that stop at everything worth a look. The screenshots and the layout tests take them."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tests.support.puppet import Puppet, game
from tools.tours import coaching, daily, games, home, join, kiosk, no_expert, phones, puzzles, season, table
from tools.tours.interpreter import in_english

TOURS = {
    "home": home.tour,
    "match": table.match,
    "moments": table.moments,
    "drive": table.drive,
    "sofa": table.sofa,
    "evening": table.evening,
    "nomination": games.nomination,
    "german": games.german,
    "knock-out": games.knock_out,
    "game-lesson": games.learning,
    "phones": phones.tour,
    "join": join.tour,
    "lesson": table.lesson,
    "puzzles": puzzles.tour,
    "coaching": coaching.tour,
    "daily": daily.tour,
    "season": season.tour,
    "no-expert": no_expert.tour,
    "kiosk": kiosk.tour,
    "house": kiosk.house,
    "round-kiosk": kiosk.another_game,
}


def stops(tour: str, size: tuple[int, int], **settings: Any) -> Iterator[tuple[str, Puppet]]:
    """The name of each stop on `tour`, with the game standing at it."""
    options: dict[str, Any] = {"size": size, "seed": "PEMBERLEY", "settings": settings}
    with TemporaryDirectory() as folder, in_english(settings.get("language", "en")):
        if tour == "round-kiosk":
            settings.update(game="nomination", game_options=("nomination.players=5",))
        if tour == "house":
            kiosk.furnish(Path(folder))
        with game(Path(folder), kiosk=tour in ("kiosk", "house", "round-kiosk"), **options) as puppet:
            for name in TOURS[tour](puppet):
                yield name, puppet

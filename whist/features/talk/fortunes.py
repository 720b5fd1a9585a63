"""How a person has fared with each character, as partner and as opponent."""

import json
from collections import Counter
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from whist.engine import Seat
from whist.model.cast import character_of
from whist.model.player import Player, Who
from whist.store.profile_rows import find_profile


class Fortune(NamedTuple):
    character: str
    as_partner: bool
    won: bool  # by the person


Fortunes = Counter[Fortune]  # in games


def read_fortunes(who: Who, db: Connection) -> Fortunes:
    games = """SELECT seat, seats, game > 0, count(*) FROM results JOIN hands USING (match, attempt, hand)
        WHERE profile = ? AND cleared = 0 AND game != 0 GROUP BY 1, 2, 3"""
    fortunes = Fortunes()
    for letter, seats, won, count in db.execute(games, [find_profile(db, who)]):
        with suppress(ValueError, TypeError, LookupError):  # a damaged row is only a game forgotten
            for seat, player in zip(Seat, json.loads(seats), strict=True):
                if key := character_of(Player(*player[:2])):
                    fortunes[Fortune(key, seat is Seat.parse(letter).partner, bool(won))] += count
    return fortunes

"""How a person has fared with each character, as partner and as opponent."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from whist.engine import Seat
from whist.model.cast import character_of
from whist.model.player import Who
from whist.store.async_records import AsyncRecords
from whist.store.database import Connection
from whist.store.profile_rows import find_profile
from whist.store.stored_hand import players_from_json


class PastGame(NamedTuple):
    """A kind of game that a person has played with a character."""

    character: str
    as_partner: bool
    won: bool  # by the person


PastGames = Counter[PastGame]


def load_past_games(records: AsyncRecords, who: Who, done: Callable[[PastGames], object]) -> None:
    """Give `done` that profile's games. If they cannot be read, the characters just do not bring them up."""
    records.read(partial(_read, who), PastGames(), done, notice=None)


def _read(who: Who, db: Connection) -> PastGames:
    query = """SELECT seat, seats, game > 0, count(*) FROM results JOIN hands USING (match, attempt, hand)
        WHERE profile = ? AND cleared = 0 AND game != 0 GROUP BY 1, 2, 3"""
    games = PastGames()
    for letter, seats, won, count in db.execute(query, [find_profile(db, who)]):
        with suppress(ValueError, TypeError):  # a damaged row is only a game forgotten
            partner = Seat.parse(letter).partner
            for seat, player in zip(Seat, players_from_json(seats), strict=True):
                character = character_of(player)
                if character:
                    games[PastGame(character, seat is partner, bool(won))] += count
    return games

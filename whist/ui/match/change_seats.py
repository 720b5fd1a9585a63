"""Giving a seat to another person or character, in the middle of a game."""

from collections.abc import Callable, Sequence
from functools import partial

from whist.engine import Seat
from whist.model.player import Player
from whist.table.narrator import narrator_of
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import aside
from whist.ui.menu.tiles import player_tile
from whist.ui.shell.stage import Stage
from whist.words.names import seat_name
from whist.words.people import Reseating


class ChangeSeats(Page):
    name = "change-seats"

    def __init__(
        self, stage: Stage, players: Sequence[Player], choose: Callable[[Seat], object], in_play: bool
    ) -> None:
        super().__init__(stage, Reseating.HEADING)
        self._players, self._choose, self._in_play = players, choose, in_play

    def body(self) -> list[Line]:
        name = narrator_of(self._players).name
        return [
            aside(Reseating.HOW(), 19),
            [
                player_tile(self._players[seat], name(seat), partial(self._choose, seat), seat_name(seat))
                for seat in Seat
            ],
            *([aside(Reseating.HELPED())] if self._in_play else []),
        ]

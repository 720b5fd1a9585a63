"""Giving a seat to another person or character, in the middle of a game."""

from collections.abc import Callable, Sequence
from functools import partial

from whist.engine import Seat
from whist.model.player import Player
from whist.table.narrator import narrator_of
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Row, aside
from whist.ui.menu.tiles import player_tile
from whist.ui.shell.stage import Stage
from whist.words.names import seat_name
from whist.words.people import Reseating


class ChangeSeats(Page):
    """A page of the four players, from which the one to be replaced is chosen."""

    name = "change-seats"

    def __init__(
        self, stage: Stage, players: Sequence[Player], choose: Callable[[Seat], object], in_play: bool
    ) -> None:
        super().__init__(stage, Reseating.HEADING)
        self._players = players
        self._choose = choose
        self._in_play = in_play

    def body(self) -> list[Line]:
        name = narrator_of(self._players).name
        tiles: list[Row] = [
            player_tile(self._players[seat], name(seat), partial(self._choose, seat), seat_name(seat)) for seat in Seat
        ]
        lines: list[Line] = [aside(Reseating.HOW(), 19), tiles]
        if self._in_play:
            lines.append(aside(Reseating.HELPED()))
        return lines

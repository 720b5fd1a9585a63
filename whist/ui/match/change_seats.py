"""Giving a seat to another person or character, in the middle of a game."""

from collections.abc import Callable
from functools import partial

from whist.table.company import Company
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Row, aside
from whist.ui.menu.tiles import in_lines, player_tile
from whist.ui.shell.stage import Stage
from whist.words.people import Reseating


class ChangeSeats(Page):
    """A page of the players, from which the one to be replaced is chosen."""

    name = "change-seats"

    def __init__(self, stage: Stage, company: Company, choose: Callable[[int], object], in_play: bool) -> None:
        super().__init__(stage, Reseating.HEADING)
        self._company = company
        self._choose = choose
        self._in_play = in_play

    def body(self) -> list[Line]:
        company = self._company
        tiles: list[Row] = [
            player_tile(
                company.players[seat], company.name(seat), partial(self._choose, seat), _unless_named_so(company, seat)
            )
            for seat in company.seats
        ]
        lines: list[Line] = [aside(Reseating.HOW(), 19), *in_lines(tiles, min(len(tiles), 4))]
        if self._in_play:
            lines.append(aside(Reseating.HELPED()))
        return lines


def _unless_named_so(company: Company, seat: int) -> str:
    """The seat's title, unless its player goes by that already."""
    return "" if company.name(seat) == company.title(seat) else company.title(seat)

"""The table for onlookers: nobody holds a hand, so all four lie open and are as large as the cards in the trick."""

from __future__ import annotations

from functools import lru_cache

from pygame import FRect

from whist.engine import Seat
from whist.model.player import Player
from whist.ui.paint.canvas import Canvas, Pose, around
from whist.ui.table.layout import MARGIN, CardPlace, Chair, Layout, Zone, rows
from whist.ui.table.table import TablePicture

_STEP = 0.225  # the width of a large index, as a share of the card's height
_CAPTION = 84
_LONGEST = 8  # of two rows; where the suits would break less evenly, one of them is split


class ExhibitionLayout(Layout):
    """The layout of the demo's table, with four open hands and room for a remark."""

    large_indices = True

    def __init__(self, width: float, height: float, upright: bool) -> None:
        super().__init__(width, height, upright, False, False, True)
        middle = self.screen.centerx
        top = 116.0 if upright else 80.0  # above that is the invitation's lane
        size = self.open_height = self.trick_height = 148 if upright else 134
        row = (12 * _STEP + 5 / 7) * size  # the width of a hand in one row
        block = ((_LONGEST - 1) * _STEP + 5 / 7) * size  # and in two
        self.boards = self.boards[0].move_to(top=top), self.boards[1].move_to(top=top)
        self.panel = FRect()
        self.hand_height = size
        south_top = height - MARGIN - size - 2
        self.ribbon = FRect(0, south_top - 14 - _CAPTION, min(width - 2 * MARGIN, 820), _CAPTION).move_to(
            centerx=middle
        )
        if upright:
            self.trumps.top = top
            top = self.boards[0].bottom + 14
            right = width - MARGIN - row / 2 - 4
            north, south = (self._beside(right, each, 250, 170) for each in (top, south_top))
            cards_top = self.ribbon.top - 20 - 1.5 * size
            self.arena = FRect(MARGIN, top + size + 12, width - 2 * MARGIN, cards_top - top - size - 24)
        else:
            self.trumps = FRect(0, 0, 200, 136).move_to(bottomright=(width - MARGIN, height - MARGIN))
            shift = max(0, self.boards[0].right + 152 + row / 2 - middle)  # to leave North's portrait room
            north = self._beside(middle + shift, top, row / 2, 112)
            south = self._beside(middle, south_top, row / 2, 170)
            self.arena = FRect(MARGIN, top + size + 6, width - 2 * MARGIN, self.ribbon.top - top - size - 14)
            cards_top = self.ribbon.top - 12 - 1.5 * size
        self.centre = middle, self.arena.centery
        self.inlay = around(self.centre, 270, 270)
        column = max(MARGIN + 6 + block / 2, middle - 520)
        west = self._aside(column, cards_top, 1)
        east = self._aside(width - column, cards_top, -1)
        north = north._replace(turn_up=(middle + 0.9 * size, self.arena.top + 50))
        south = south._replace(turn_up=(middle + 0.9 * size, self.arena.bottom - 44))
        self.chairs = north, east, south, west

    def _pose(self, place: CardPlace) -> Pose:
        chair = self.chairs[place.seat]
        size = self.open_height
        x, y = chair.cards
        if place.zone is Zone.TURN_UP:
            return super()._pose(place._replace(among=1))
        if place.zone is Zone.CUT:
            return Pose(x, y + size / 2, size)
        if place.zone is not Zone.OPEN:
            return super()._pose(place)
        if rows(place)[2] > _LONGEST:
            place = place._replace(split=0)
        row, along = (0, place.order - (place.among - 1) / 2) if chair.wide else rows(place)[:2]
        return Pose(x + _STEP * size * along, y + size / 2 * (1 + row), size)

    def _beside(self, x: float, top: float, reach: float, name: float) -> Chair:
        """To the left of a row of cards."""
        left = x - reach - name / 2 - 2
        return Chair(
            around((left, top + 50), 66, 82), around((left, top + 108), name - 8, 26), (x, top), (x, top), True
        )

    def _aside(self, x: float, cards_top: float, inward: int) -> Chair:
        """Above two rows of cards."""
        if self.upright:
            chair = self._column_chair(self.screen.centerx - 280 * inward, cards_top - 140, inward)
            return chair._replace(cards=(x, cards_top), turn_up=(chair.cameo.centerx, cards_top - 200))
        cameo = around((x - 44 * inward, cards_top - 50), 66, 82)
        name = around((x + 88 * inward, cards_top - 24), 190, 26)
        return Chair(cameo, name, (x, cards_top), (x + 228 * inward, cards_top - 44), wide=False)


_layout = lru_cache(maxsize=2)(ExhibitionLayout)


class ExhibitionTable(TablePicture):
    """The picture of the demo's table."""

    def __init__(self, canvas: Canvas, players: tuple[Player, ...], viewer: Seat | None) -> None:
        super().__init__(canvas, players, None)

    @property
    def layout(self) -> ExhibitionLayout:
        return _layout(*self.canvas.box.size, self.canvas.upright)

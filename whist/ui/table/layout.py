"""Where everything lies on the table, in points, for any shape of screen."""

from __future__ import annotations

from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from pygame import FRect

from whist.engine import Seat, Side
from whist.engine.scoring import BOOK
from whist.ui.paint.canvas import Point, Pose, around

MARGIN = 24
LIFT = 22  # of the focused card
ROW = 7  # more cards than this go in two rows, where room is short
# The heights of cards.
PILED = 50
SMALL = 74
OPEN = 88
TURN_UP = 92
PACK = 116
SHOWN = 230
_TOWARDS = {Seat.NORTH: (0, -1), Seat.EAST: (1, 0), Seat.SOUTH: (0, 1), Seat.WEST: (-1, 0)}


class Zone(IntEnum):
    """A part of the table where cards can lie. Cards in a later zone are drawn over those in an earlier one."""

    PILE = 0  # a side's tricks; `order` is the trick
    FAN = 1  # a seat's cards, face down
    OPEN = 2  # the same, face up
    PACK = 3  # `among` is which packet: -1 to the left, 0 the middle, 1 to the right
    TURN_UP = 4  # `among` is 1 beside open cards, which take more room
    TRAY = 5  # the large hand as it is dealt, face down
    HAND = 6  # the large hand
    CUT = 7
    TRICK = 8
    SWEPT = 9  # a trick pushed together in front of its winner
    SHOWN = 10  # held up for all to see


class CardPlace(NamedTuple):
    """Where a card rests, whatever the screen: it is number `order` of `among` cards in that seat's zone."""

    zone: Zone
    seat: int = 0
    order: int = 0
    among: int = 0
    split: int = 0  # how many of them go in the upper row, where there are two


class Chair(NamedTuple):
    """Where one seat's cameo, name and small cards are drawn."""

    cameo: FRect
    name: FRect
    cards: Point  # the top middle of its cards
    turn_up: Point
    wide: bool  # whether its open cards have room for one row


class Layout:
    """The boxes of everything on the table, for one size of screen. `pose` turns a `CardPlace` into points."""

    chairs: tuple[Chair, Chair, Chair, Chair]  # by seat
    open_height: float = OPEN
    large_indices = False  # whatever the settings say

    def __init__(
        self,
        width: float,
        height: float,
        upright: bool,
        panel: bool,
        south_is_large: bool,
        no_hand: bool,
        nearest: Seat = Seat.SOUTH,
    ) -> None:
        """With `no_hand` there is never a large one, and the four chairs have the whole table.

        The table is turned so that the seat `nearest` is where South usually is, with its side's score on the left.
        """
        self._quarter_turns = (Seat.SOUTH - nearest) % len(Seat)
        self.screen = FRect(0, 0, width, height)
        self.upright = upright
        self.pose = cache(self._pose)
        middle = self.screen.centerx
        self.bar = FRect(MARGIN, 22, width - 2 * MARGIN, 104 if upright else 46)
        self.tab = FRect(middle - 120, 0, 240, 44)
        self.drawer = self.bar.inflate(-16, 0).move_to(top=self.tab.bottom + 4)
        board = FRect(MARGIN, self.tab.bottom if upright else MARGIN, 316, 136)
        self.boards = board, board.move_to(right=width - MARGIN)

        self.hand_height = max(210, height * 0.205)
        self._row_step = 0.47 * self.hand_height + LIFT if upright else 0
        hand_top = height - 38 - self.hand_height - self._row_step
        inset = 46 if upright else 262
        self.hand = FRect(inset, hand_top, width - 2 * inset, height - MARGIN - hand_top)
        self.ribbon = FRect(0, 0, min(width - (60 if upright else 500), 940), 66)
        self.ribbon.midbottom = middle, height - MARGIN - 4 if no_hand else hand_top - LIFT - self.hand_height / 15

        if upright:
            self._lay_out_upright(panel)
        else:
            self._lay_out_wide(panel, south_is_large, no_hand)
        self.centre = middle, self.arena.centery
        self.inlay = self._inlay()
        self._turn()

    def position(self, seat: int) -> Seat:
        """Where a seat is on the screen, as a point of the compass with North at the top."""
        return Seat(seat).after(self._quarter_turns)

    def _turn(self) -> None:
        """Give each seat the chair, and each side the board, that has been laid out at its position."""
        north, east, south, west = (self.chairs[self.position(seat)] for seat in Seat)
        self.chairs = north, east, south, west
        self.boards = self.boards[self.position(Seat.NORTH).side], self.boards[self.position(Seat.EAST).side]

    def _chair_at(self, position: Seat) -> Chair:
        return self.chairs[position.after(-self._quarter_turns)]

    def _lay_out_upright(self, panel: bool) -> None:
        width = self.screen.width
        board = self.boards[0]
        self.trumps = FRect(board.right + 8, board.top, width - 2 * board.right - 16, board.height)
        self.panel = FRect(MARGIN, 0, width - 2 * MARGIN, 106).move_to(bottom=self.ribbon.top - 10)
        south_top = (self.panel.top if panel else self.ribbon.top) - 122
        north = self._row_chair(board.bottom + 8)
        south = self._row_chair(south_top)
        self.arena = FRect(MARGIN, north.name.bottom + 4, width - 2 * MARGIN, 0)
        self.arena.height = south_top - 4 - self.arena.top
        column = 122.0
        column_top = max(self.arena.top + 8, self.arena.centery - 128)
        west = self._column_chair(column, column_top, 1)
        east = self._column_chair(width - column, column_top, -1)
        self.chairs = north, east, south, west
        self.trick_height = min(200, self.arena.height / 2 - 4, (self.screen.centerx - column - 122) / 1.12)

    def _lay_out_wide(self, panel: bool, south_is_large: bool, no_hand: bool) -> None:
        width, height = self.screen.size
        middle = self.screen.centerx
        board = self.boards[0]
        self.trumps = FRect(width - MARGIN - 200, height - MARGIN - 196, 200, 196)
        north = self._row_chair(board.top + 6)
        self.arena = FRect(MARGIN, north.name.bottom + 4, width - 2 * MARGIN, 0)
        self.arena.height = self.ribbon.top - (122 if no_hand else 10) - self.arena.top
        panel_width = min(330, max(224, (width - 1280) / 2 + 224))
        self.panel = FRect(width - MARGIN - panel_width, board.bottom + 8, panel_width, 0)
        self.panel.height = min(400, self.trumps.top - 8 - self.panel.top)
        self.ribbon.width = min(self.ribbon.width, 2 * (self.panel.left - 6 - middle))
        self.ribbon.centerx = middle

        west_x = max(128, middle - 620)
        east_x = min(width - west_x, self.panel.left - 106 if panel else width)
        # They sit lower, clear of the scores, unless their cards would then meet the caption or South's.
        column_top = max(board.bottom + 8, self.arena.centery - (84 if south_is_large and not panel else 140))
        west = self._column_chair(west_x, column_top, 1)
        east = self._column_chair(east_x, column_top, -1)
        if no_hand:
            south = self._row_chair(self.arena.bottom + 4)
        else:
            south = self._column_chair(max(128, middle - 640), height - (212 if south_is_large else 296), 1)
        self.chairs = north, east, south, west
        self.trick_height = min(200, self.arena.height / 2 - 4)

    def _inlay(self) -> FRect:
        side = min(270, self.arena.height - 16)
        return around(self.centre, side, side)

    @staticmethod
    @lru_cache(maxsize=4)
    def of(
        width: float, height: float, upright: bool, panel: bool, south_is_large: bool, no_hand: bool, nearest: Seat
    ) -> Layout:
        return Layout(width, height, upright, panel, south_is_large, no_hand, nearest)

    def _pose(self, place: CardPlace) -> Pose:
        zone, number, order, among, _ = place
        seat = Seat(number)
        x, y = self.centre
        position = self.position(seat)
        across, down = _TOWARDS[position]
        from_middle = order - (among - 1) / 2
        match zone:
            case Zone.PILE:
                board = self.boards[seat.side]
                along = 5 * order if order < BOOK else 72 + 17 * (order - BOOK)
                return Pose(board.left + 112 + along, board.bottom - 33, PILED)
            case Zone.FAN:
                x, y = self.chairs[seat].cards
                return Pose(x + 9 * from_middle, y + 42 + 0.3 * from_middle**2, SMALL, -3.4 * from_middle)
            case Zone.OPEN:
                x, y = self.chairs[seat].cards
                if self.chairs[seat].wide:
                    return Pose(x + 52 + 21.5 * from_middle, y + OPEN / 2, OPEN)
                row, from_middle, longest = rows(place)
                return Pose(x + min(24, 141 / max(1, longest - 1)) * from_middle, y + OPEN / 2 + 43 * row, OPEN)
            case Zone.PACK:
                return Pose(x + 92 * among - order // 6 * 0.7, y - order // 6 * 1.4, PACK, -9 * among)
            case Zone.TURN_UP:
                x, y = self.chairs[seat].turn_up
                if self.chairs[seat].wide and not among:
                    x -= 104
                return Pose(x, y, TURN_UP, -4)
            case Zone.TRAY:
                return self._in_hand(place)._replace(height=PACK)
            case Zone.CUT:
                x, y = (x, self.hand.top) if position is Seat.SOUTH else self.chairs[seat].cards
                return Pose(x, y + PACK / 2, PACK)
            case Zone.HAND:
                return self._in_hand(place)
            case Zone.TRICK:
                size = self.trick_height
                return Pose(x + across * size * 0.8, y + down * (size / 2 + 3), size, (1, -3, -1, 3)[position])
            case Zone.SWEPT:
                size = self.trick_height
                return Pose(x + across * size * 0.9, y + down * size / 2, size, (4 * order - 6) * among)
            case Zone.SHOWN:
                return Pose(x, y, SHOWN)

    def source(self, height: float, *, face: bool) -> float:
        """The height of the picture from which a card is drawn. Few are needed, and so all can be made beforehand."""
        small = (self.open_height,) if face else (PILED, SMALL, PACK)
        return next((each for each in (*small, self.trick_height, self.hand_height) if height <= each), height)

    @property
    def notice(self) -> FRect:
        """Where notices go: between West and the trick, or on an upright screen just below the trick."""
        if self.upright:
            return FRect(MARGIN + 20, self.arena.bottom + 8, self.arena.width - 40, 114)
        left = self._chair_at(Seat.WEST).name.right + 8
        right = self.centre[0] - 1.2 * self.trick_height
        top = max(self.arena.top, self.boards[0].bottom) + 4
        return FRect(left, top, max(200, right - left), self.ribbon.top - top)

    @property
    def laurel_width(self) -> float:
        """That of the wreath behind a winner's plaque, which keeps clear of the names."""
        return min(520, 2 * (self._chair_at(Seat.EAST).name.left - self.screen.centerx))

    @property
    def plaque_centre(self) -> Point:
        """Where a great moment is announced."""
        return self.screen.centerx, self.centre[1] + 90

    def crown_is_above(self, seat: int) -> bool:
        """Whether the crown on that seat's card is at its top corner. It goes where there is no index, outwards."""
        return self.position(seat) in (Seat.NORTH, Seat.EAST)

    def counters(self, side: Side) -> FRect:
        return FRect(self.boards[side].left + 112, self.boards[side].top + 8, 132, 62)

    def _in_hand(self, place: CardPlace) -> Pose:
        """One row, or on an upright screen two, so that every index shows and every card can be tapped."""
        height = self.hand_height
        row: float
        if self.upright and place.among > ROW:
            row, from_middle, longest = rows(place)
        else:
            row = 0.5
            from_middle = place.order - (place.among - 1) / 2
            longest = place.among
        step = min(0.36 * height, (self.hand.width - height * 5 / 7) / max(1, longest - 1))
        y = self.hand.top + height / 2 + row * self._row_step + 0.27 * from_middle**2
        return Pose(self.screen.centerx + step * from_middle, y, height, -0.9 * from_middle)

    def _row_chair(self, top: float) -> Chair:
        x = self.screen.centerx
        cameo = around((x - 202, top + 39), 67, 84)
        return Chair(cameo, around((x - 202, top + 95), 182, 26), (x, top + 12), (x + 256, top + 58), wide=True)

    @staticmethod
    def _column_chair(x: float, top: float, inward: int) -> Chair:
        cameo = around((x, top + 50), 80, 100)
        name = around((x, top + 114), 190, 24)
        return Chair(cameo, name, (x, top + 131), (x + 86 * inward, top + 50), wide=False)


def rows(place: CardPlace) -> tuple[int, float, int]:
    """Which of two rows a card is in, how far it is from the middle of the longer, and the length of that."""
    upper = (place.split or (place.among + 1) // 2) if place.among > ROW else place.among
    longest = max(upper, place.among - upper)
    row, along = (0, place.order) if place.order < upper else (1, place.order - upper)
    return row, along - (longest - 1) / 2, longest

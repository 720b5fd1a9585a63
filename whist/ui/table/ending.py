"""The table for a puzzle's ending: all four hands are large, and each is played from where it lies."""

from __future__ import annotations

from functools import lru_cache

from pygame import FRect

from whist.engine import Seat, Side, Trick
from whist.engine.seats import Pair
from whist.ui.paint.canvas import LEFT, Canvas, Pose, around
from whist.ui.paint.theme import BRASS, CRIMSON, GOLD, INK, IVORY, NIGHT, PALE_GOLD
from whist.ui.table.layout import LIFT, MARGIN, PILED, CardPlace, Chair, Layout, Zone
from whist.ui.table.table import TablePicture, one_more
from whist.words.names import seat_name
from whist.words.puzzles import InPuzzle

_ROW = 4  # a defender's cards go in two rows if there are more, where room is short


class EndingLayout(Layout):
    """A `Layout` with a large hand for North as well as South, and a board for the goal in place of the scores."""

    def __init__(self, width: float, height: float, upright: bool) -> None:
        super().__init__(width, height, upright, panel=False, south_is_large=True, no_hand=False)
        middle = self.screen.centerx
        left = max(MARGIN + 6, middle - 700)
        right = min(width - MARGIN - 6, middle + 700)
        self.panel = FRect()
        self.goal = FRect(0, 0, 316, 188)
        self.hand_height = height * 0.205
        self.hand = FRect(MARGIN + 6, height - 28 - self.hand_height, width - 2 * MARGIN - 12, self.hand_height)
        if upright:
            self.goal.topleft = left, self.tab.bottom
            self.trumps = FRect(0, self.goal.top, 200, 136).move_to(right=right)
        else:
            self.goal.bottomright = right, height - MARGIN
            self.trumps = FRect(0, self.tab.bottom, 200, 196).move_to(right=right)
        self.far_hand = self.hand.move_to(top=(self.goal if upright else self.tab).bottom + LIFT + 6)
        self.ribbon = FRect(0, 0, min(width - 60, 940), 66).move_to(midbottom=(middle, self.hand.top - LIFT - 14))
        self.arena = FRect(left, self.far_hand.bottom + 6, right - left, self.ribbon.top - self.far_hand.bottom - 16)
        self.centre = middle, self.arena.centery
        self.trick_height = min(140 if upright else 150, self.arena.height / 2 - 3)
        self.inlay = self._inlay()
        self._reach = 206 if upright else min(400, middle - left - 220)  # the width of a defender's cards
        west = self._defender(left + self._reach / 2, 1)
        east = self._defender(right - self._reach / 2, -1)
        self.chairs = self.chairs[Seat.NORTH], east, self.chairs[Seat.SOUTH], west

    def row(self, seat: Seat) -> FRect:
        """Where North's or South's cards lie."""
        return self.hand if seat is Seat.SOUTH else self.far_hand

    def _pose(self, place: CardPlace) -> Pose:
        zone, number, order, among, split = place
        seat = Seat(number)
        if zone is Zone.PILE:
            return Pose(self.goal.left + 35 + 41 * order, self.goal.top + 62 + 90 * seat.side, PILED)
        if zone not in (Zone.HAND, Zone.OPEN):
            return super()._pose(place)
        if seat.side is Side.NORTH_SOUTH:
            row = self.row(seat)
            size = self.hand_height
            step = min(0.4 * size, (row.width - size * 5 / 7) / max(1, among - 1))
            return Pose(row.centerx + step * (order - (among - 1) / 2), row.centery, size)
        x, y = self.chairs[seat].cards
        size = self.trick_height
        upper = split if self.upright and among > _ROW else among
        if order < upper:
            along, length = order, upper
        else:
            along, length = order - upper, among - upper
            y += size / 2
        step = min(0.42 * size, (self._reach - size * 5 / 7) / max(1, length - 1))
        return Pose(x + step * (along - (length - 1) / 2), y + size / 2, size)

    def _defender(self, x: float, inward: int) -> Chair:
        if self.upright:
            return self._column_chair(x, self.arena.centery - 176, inward)
        top = self.arena.centery - 34
        cameo = around((x - 70 * inward, top - 44), 58, 72)
        name = around((x + 62 * inward, top - 40), 190, 26)
        return Chair(cameo, name, (x, top), (x, top), wide=True)


_layout = lru_cache(maxsize=2)(EndingLayout)


class EndingTable(TablePicture):
    """A `TablePicture` that shows only the tricks of the ending, each in its place on the board of the goal."""

    before: Pair = (0, 0)  # the tricks already won when it began
    goal = 0

    @property
    def layout(self) -> EndingLayout:
        return _layout(*self.canvas.box.size, self.canvas.upright)

    def show_hand(self, ticks: float = 0, *, trick_stays: bool = False) -> None:
        super().show_hand(ticks, trick_stays=trick_stays)
        self.dealer = None

    def stack(self, trick: Trick, ticks: float) -> None:
        side = trick.winner.side
        order = self.won[side] - self.before[side]
        for seat, card in trick.plays:
            piece = self.reveal(seat, card)
            self.move(piece, CardPlace(Zone.PILE, Seat(side), order), False, ticks)
            if order < 0:  # it was won before the ending began
                piece.covered = True
        self.won = one_more(self.won, side)


def draw_goal(canvas: Canvas, table: EndingTable) -> None:
    """A place for each trick that is needed, and for each that can be spared. One more than that is crimson."""
    layout = table.layout
    spare = 13 - sum(table.before) - table.goal
    theirs = InPuzzle.THEY_MAY if spare else InPuzzle.THEY_MAY_NOT
    headings = InPuzzle.WE_NEED(table.goal), theirs(spare)
    for side, places in zip(Side, (table.goal, spare + 1), strict=True):
        heading = FRect(layout.goal.left + 16, layout.goal.top + 5 + 90 * side, layout.goal.width - 32, 28)
        canvas.text(headings[side], heading, 19, PALE_GOLD, LEFT, italic=True)
        for order in range(places):
            box = layout.pose(CardPlace(Zone.PILE, Seat(side), order)).box
            fatal = side is Side.EAST_WEST and order == spare
            canvas.plate(box.inflate(2, 2), CRIMSON + "70" if fatal else "", CRIMSON if fatal else BRASS, 5, 1)


def draw_our_seats(canvas: Canvas, table: EndingTable) -> None:
    """A light behind the hand that is to play, and the names of both."""
    layout = table.layout
    for seat in (Seat.NORTH, Seat.SOUTH):
        row = layout.row(seat)
        on_turn = table.turn is seat
        if on_turn:
            canvas.glow(around(row.center, 4.2 * row.height, 1.3 * row.height).clip(canvas.box), GOLD)
        if not layout.upright:
            plate = around((row.centerx - 1.6 * row.height - 76, row.centery), 120, 34)
            canvas.plate(plate, GOLD if on_turn else NIGHT, "" if on_turn else BRASS, radius=17, line=1)
            canvas.text(seat_name(seat), plate.inflate(-14, 0), 19, INK if on_turn else IVORY)
    if layout.upright:
        between = FRect(layout.goal.right + 8, layout.trumps.top, 0, layout.trumps.height)
        canvas.text(
            table.title(), between.move_to(width=layout.trumps.left - 8 - between.left), 19, PALE_GOLD, italic=True
        )

"""The table for the end of a hand: all four hands are large, and each is played from where it lies."""

from __future__ import annotations

from functools import lru_cache

from pygame import FRect

from whist.engine import Seat, Side, Trick
from whist.engine.seats import Pair
from whist.ui.paint.canvas import LEFT, Canvas, Pose, around
from whist.ui.paint.theme import BRASS, CRIMSON, GOLD, INK, IVORY, NIGHT, PALE_GOLD
from whist.ui.table.layout import LIFT, MARGIN, PILED, CardPlace, Chair, Layout, Zone
from whist.ui.table.table import TablePicture
from whist.words.names import seat_name
from whist.words.puzzles import InPuzzle

_ROW = 4  # a defender's cards go in two rows if there are more, where room is short


class EndingLayout(Layout):
    def __init__(self, width: float, height: float, upright: bool) -> None:
        super().__init__(width, height, upright, False, True, False)
        middle, tall = self.screen.centerx, height * 0.205
        left, right = max(MARGIN + 6, middle - 700), min(width - MARGIN - 6, middle + 700)
        self.hand_height, self.panel, self.goal = tall, FRect(), FRect(0, 0, 316, 188)
        self.hand = FRect(MARGIN + 6, height - 28 - tall, width - 2 * MARGIN - 12, tall)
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
        self.inlay = around(self.centre, *[min(270, self.arena.height - 16)] * 2)
        self._reach = 206 if upright else min(400, middle - left - 220)  # the width of a defender's cards
        west, east = self._defender(left + self._reach / 2, 1), self._defender(right - self._reach / 2, -1)
        self.chairs = self.chairs[Seat.NORTH], east, self.chairs[Seat.SOUTH], west

    def row(self, seat: Seat) -> FRect:
        return self.hand if seat is Seat.SOUTH else self.far_hand

    def _pose(self, place: CardPlace) -> Pose:
        zone, seat, order, among, split = place
        if zone is Zone.PILE:
            return Pose(self.goal.left + 35 + 41 * order, self.goal.top + 62 + 90 * seat.side, PILED)
        if zone not in (Zone.HAND, Zone.OPEN):
            return super()._pose(place)
        if seat.side is Side.NORTH_SOUTH:
            row, size = self.row(seat), self.hand_height
            step = min(0.4 * size, (row.width - size * 5 / 7) / max(1, among - 1))
            return Pose(row.centerx + step * (order - (among - 1) / 2), row.centery, size)
        (x, y), size = self.chairs[seat].cards, self.trick_height
        upper = split if self.upright and among > _ROW else among
        along, length = (order, upper) if order < upper else (order - upper, among - upper)
        step = min(0.42 * size, (self._reach - size * 5 / 7) / max(1, length - 1))
        return Pose(x + step * (along - (length - 1) / 2), y + size / 2 + 0.5 * size * (order >= upper), size)

    def _defender(self, x: float, inward: int) -> Chair:
        if self.upright:
            return self._column_chair(x, self.arena.centery - 176, inward)
        top = self.arena.centery - 34
        cameo, name = around((x - 70 * inward, top - 44), 58, 72), around((x + 62 * inward, top - 40), 190, 26)
        return Chair(cameo, name, (x, top), (x, top), wide=True)


_layout = lru_cache(maxsize=2)(EndingLayout)


class EndingTable(TablePicture):
    """Only the tricks of the ending are shown, each in its place on the board of the goal."""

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
            piece.covered |= order < 0
        self.won = self.won[0] + (side is Side.NORTH_SOUTH), self.won[1] + (side is Side.EAST_WEST)


def draw_goal(canvas: Canvas, table: EndingTable) -> None:
    """A place for each trick that is needed, and for each that can be spared. One more than that is crimson."""
    layout, spare = table.layout, 13 - sum(table.before) - table.goal
    headings = InPuzzle.WE_NEED(table.goal), (InPuzzle.THEY_MAY if spare else InPuzzle.THEY_MAY_NOT)(spare)
    for side, places in zip(Side, (table.goal, spare + 1), strict=True):
        heading = FRect(layout.goal.left + 16, layout.goal.top + 5 + 90 * side, layout.goal.width - 32, 28)
        canvas.text(headings[side], heading, 19, PALE_GOLD, LEFT, italic=True)
        for order in range(places):
            box, fatal = layout.pose(CardPlace(Zone.PILE, Seat(side), order)).box, side and order == spare
            canvas.plate(box.inflate(2, 2), CRIMSON + "70" if fatal else "", CRIMSON if fatal else BRASS, 5, 1)


def draw_our_seats(canvas: Canvas, table: EndingTable) -> None:
    """A light behind the hand that is to play, and the names of both."""
    layout = table.layout
    for seat in (Seat.NORTH, Seat.SOUTH):
        row, on_turn = layout.row(seat), table.turn is seat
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

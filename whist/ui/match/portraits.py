"""The portraits of the New game page: those round the table, and those who could be seated."""

import math
from dataclasses import dataclass

from pygame import FRect

from whist.engine import Seat
from whist.model.player import Player
from whist.table.company import Company
from whist.ui.menu.rows import Button
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import Canvas, Point, around
from whist.ui.paint.cloth import draw_swatch
from whist.ui.paint.theme import GOLD, INK, IVORY, NAVY, PALE_GOLD, PARCHMENT, RULE
from whist.ui.people.faces import draw_member
from whist.words.names import LevelName, seat_name
from whist.words.new_game import Setup

_TOWARDS = {Seat.NORTH: (0, -1), Seat.EAST: (1, 0), Seat.SOUTH: (0, 1), Seat.WEST: (-1, 0)}


@dataclass(kw_only=True)
class Portrait(Button):
    """A button with the face, name and level of somebody who could take a seat."""

    player: Player
    seated: bool  # in the seat that is being filled

    def height(self, canvas: Canvas, width: float) -> float:
        return 150

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        ground = NAVY if self.seated else PARCHMENT
        if focused:
            ground = GOLD
        canvas.plate(box, ground, INK if focused else RULE, radius=10, line=2 if focused else 1)
        face = around((box.centerx, box.top + 49), 70, 88)
        draw_face(canvas, self.player, self.player.name[:1], face)
        name = FRect(box.left + 3, face.bottom, box.width - 6, 36)
        canvas.text(self.label, name, 14, IVORY if ground == NAVY else INK)
        level = LevelName[self.player.level.upper()]() if self.player.level else ""
        colour = {GOLD: INK, NAVY: PALE_GOLD, PARCHMENT: NAVY}[ground]
        canvas.text(level, name.move_to(top=name.bottom - 1, height=19), 13, colour, italic=True)


def _place(box: FRect, company: Company, seat: int) -> Point:
    """Clockwise from the bottom, where South sits in classic whist and seat 1 in the other games."""
    if company.is_classic:
        east, south = _TOWARDS[Seat(seat)]
        x = box.centerx + east * min(box.width / 2 - 100, 230)
        y = box.centery + south * min(box.height / 2 - 100, 200) - 24
        return x, y
    turn = 2 * math.pi * seat / len(company.players)
    across = -math.sin(turn)
    down = math.cos(turn)
    if box.height > box.width and abs(across) > 0.01:  # there is room for only one name at each side
        across = math.copysign(1, across)
        down = 1 - 4 * min(seat, len(company.players) - seat) / len(company.players)
    return box.centerx + across * min(box.width / 2 - 96, 290), box.centery + down * min(box.height / 2 - 72, 240) - 16


def seat_at(box: FRect, company: Company, point: Point) -> int | None:
    """The seat that `draw_seating` draws at `point`, if any."""
    size = (150, 170) if company.is_classic else (130, 120)
    for seat in company.seats:
        if around(_place(box, company, seat), *size).move(0, 24).collidepoint(point):
            return seat
    return None


def draw_seating(canvas: Canvas, box: FRect, company: Company, lit: int | None) -> None:
    """Draw the players round the table, with a glow on the `lit` seat."""
    draw_swatch(canvas, canvas.looks.table, box)
    canvas.sprite("props/inlay", around(box.center, 130, 130))
    height, name_width = (110, 176) if company.is_classic else (80, 160)
    for seat in company.seats:
        x, y = _place(box, company, seat)
        if seat == lit:
            canvas.glow(around((x, y), 190, 170), GOLD)
        draw_member(canvas, company, seat, around((x, y), 0.8 * height, height), turned=x > box.centerx + 1)
        name = around((x, y + height / 2 + 14), name_width, 26)
        if seat == lit:
            canvas.plate(name, GOLD, radius=13)
        canvas.text(company.name(seat), name.inflate(-10, 0), 16, INK if seat == lit else IVORY)
        if company.is_classic:
            words = _part_played(Seat(seat), Seat(company.main_seat))
            canvas.text(words, name.move_to(top=name.bottom, height=22), 14, PALE_GOLD, italic=True)


def _part_played(seat: Seat, main_seat: Seat) -> str:
    if seat is main_seat:
        return seat_name(seat)
    part = Setup.PARTNERS_SEAT if seat is main_seat.partner else Setup.OPPONENTS_SEAT
    return part(seat=seat_name(seat))

"""The portraits of the New game page: the four round the table, and those who could be seated."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from whist.engine import Seat
from whist.model.player import Player, main_seat_of
from whist.table.narrator import narrator_of
from whist.ui.menu.rows import Button
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import Canvas, Point, around
from whist.ui.paint.cloth import draw_swatch
from whist.ui.paint.theme import GOLD, INK, IVORY, NAVY, PALE_GOLD, PARCHMENT, RULE
from whist.ui.table.painter import draw_cameo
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


def _place(box: FRect, seat: Seat) -> Point:
    across, down = _TOWARDS[seat]
    x = box.centerx + across * min(box.width / 2 - 100, 230)
    y = box.centery + down * min(box.height / 2 - 100, 200) - 24
    return x, y


def seat_at(box: FRect, point: Point) -> Seat | None:
    """The seat that `draw_seating` draws at `point`, if any."""
    for seat in Seat:
        if around(_place(box, seat), 150, 170).move(0, 24).collidepoint(point):
            return seat
    return None


def draw_seating(canvas: Canvas, box: FRect, players: Sequence[Player], lit: Seat | None) -> None:
    """Draw the four players round the table, with a glow on the `lit` seat."""
    draw_swatch(canvas, canvas.looks.table, box)
    canvas.sprite("props/inlay", around(box.center, 130, 130))
    main_seat = main_seat_of(players)
    for seat in Seat:
        x, y = _place(box, seat)
        if seat is lit:
            canvas.glow(around((x, y), 190, 170), GOLD)
        draw_cameo(canvas, players, seat, around((x, y), 88, 110), turned=seat is Seat.EAST)
        name = around((x, y + 69), 176, 26)
        if seat is lit:
            canvas.plate(name, GOLD, radius=13)
        canvas.text(narrator_of(players).name(seat), name.inflate(-10, 0), 16, INK if seat is lit else IVORY)
        part = Setup.PARTNERS_SEAT if seat is main_seat.partner else Setup.OPPONENTS_SEAT
        words = seat_name(seat) if seat is main_seat else part(seat=seat_name(seat))
        canvas.text(words, name.move_to(top=name.bottom, height=22), 14, PALE_GOLD, italic=True)

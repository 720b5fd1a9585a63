"""Draws the room and the game's name, which are the background of the title and the kiosk."""

from pygame import FRect

from whist.ui.paint import room
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import IVORY, PALE_GOLD
from whist.words.title import Masthead


def menu_area(canvas: Canvas) -> FRect:
    """The dark part of the room, below the name."""
    name = _name_area(canvas)
    return FRect(name.centerx - 180, name.bottom + 10, 360, min(560, canvas.box.bottom - name.bottom - 22))


def draw_room(canvas: Canvas, name: str = "") -> None:
    """Draw the room of that name, or else the one in use."""
    room.draw_backdrop(canvas, name or canvas.looks.room, lit_area(canvas))


def draw_room_and_name(canvas: Canvas) -> None:
    draw_room(canvas)
    draw_name(canvas)


def draw_name(canvas: Canvas) -> None:
    x, top = _name_area(canvas).midtop
    canvas.text(Masthead.REGENCY(), around((x, top + 36), 440, 72), 50, PALE_GOLD, italic=True)
    canvas.text(Masthead.WHIST(), around((x, top + 118), 440, 122), 92, IVORY)
    canvas.sprite("props/flourish", around((x, top + 190), 330, 33))


def lit_area(canvas: Canvas) -> FRect:
    """The lit part of the room."""
    screen = canvas.box
    if canvas.upright:
        side = min(screen.width, screen.height - 760)
        return FRect(0, 0, side, side).move_to(centerx=screen.centerx)
    side = min(screen.height, screen.width - 490)
    spare = screen.width - side - 490
    return FRect(0, 0, side, side).move_to(midright=(screen.right - spare * 0.4, screen.centery))


def _name_area(canvas: Canvas) -> FRect:
    stage = lit_area(canvas)
    if canvas.upright:
        return FRect(0, stage.bottom + 10, canvas.box.width, 216)
    return FRect(max(0, stage.left - 640), canvas.box.centery - 352, min(stage.left, 640), 216)

"""The cameo of somebody at a table of any game."""

from pygame import FRect

from whist.table.company import Company
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import Canvas


def draw_member(
    canvas: Canvas, company: Company, seat: int, box: FRect, mood: str = "", *, turned: bool = False
) -> None:
    draw_face(canvas, company.players[seat], company.initial(seat), box, mood, turned=turned)

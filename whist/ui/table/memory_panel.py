"""The "Cards played" panel."""

from __future__ import annotations

from pygame import FRect

from whist.engine import SeatView, Suit
from whist.memory import remember
from whist.ui.paint.canvas import LEFT, Canvas
from whist.ui.paint.lettering import SIGNS, card_sign, rank_sign
from whist.ui.paint.theme import GOLD, INK, IVORY, SEPIA
from whist.ui.table.layout import Layout


def suit_lines(view: SeatView, suit: Suit) -> tuple[str, str]:
    """What is left of a suit, and what has gone."""
    memory = remember(view, suit)
    left = f"{rank_sign(memory.top)} is top" if memory.top else "all played"
    void = f" · void: {' '.join(seat.letter for seat in memory.void)}" if memory.void else ""
    return f"{SIGNS[suit]} {left}{void}", f"Gone: {' '.join(map(rank_sign, memory.gone)) or 'none'}"


def trumps_line(view: SeatView) -> str:
    out = len(remember(view, view.trump).out)
    held = view.turn_up and view.turn_up not in view.plays
    turn_up = f"{view.dealer.label} has the {card_sign(view.turn_up)}" if view.turn_up and held else ""
    return f"{out} trump{'s' * (out != 1)} out" + (f" · {turn_up}" if turn_up else "")


def draw_memory(canvas: Canvas, layout: Layout, view: SeatView | None) -> None:
    """There is no view until trumps have been turned."""
    canvas.plate(layout.panel, IVORY, GOLD, line=2)
    room = layout.panel.inflate(-20, -12)
    if view is None:
        canvas.text("No cards have been played yet", room, 17, SEPIA, italic=True)
        return
    foot = FRect(room.left, 0, room.width, 26 if layout.upright else 46).move_to(bottom=room.bottom)
    across, down = (4, 1) if layout.upright else (1, 4)
    width, height = room.width / across, (foot.top - room.top) / down
    for number, suit in enumerate(Suit):
        cell = FRect(room.left + number % across * width, room.top + number // across * height, width - 4, height)
        left, gone = suit_lines(view, suit)
        canvas.text(left, FRect(cell.topleft, (cell.width, 26)), 17, INK, LEFT)
        canvas.text(gone, FRect(cell.left, cell.top + 24, cell.width, min(42, height - 24)), 14, SEPIA, LEFT)
    canvas.text(trumps_line(view), foot, 16, INK, LEFT, italic=True)

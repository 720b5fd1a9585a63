"""The "Cards played" panel."""

from dataclasses import replace

from pygame import FRect

from whist.engine import PACK, Seat, SeatView, Suit
from whist.table.memory import remember
from whist.ui.paint.canvas import LEFT, Canvas, around
from whist.ui.paint.theme import CRIMSON, GOLD, INK, IVORY, NAVY, PARCHMENT, SEPIA
from whist.ui.table.layout import Layout, Zone
from whist.ui.table.table import TablePicture
from whist.words.names import SIGNS, SeatLetter, card_sign, rank_sign, seat_name
from whist.words.narration import trumps_are
from whist.words.table import CardsPlayed

_ACROSS = 7  # ranks in a row
_WHITE = "#ffffff"


def draw_memory(canvas: Canvas, table: TablePicture) -> None:
    """Draw the panel. It shows only the cards that have landed, and nothing until trumps have been turned."""
    gathered = len(table.pieces_in(Zone.PILE)) + len(table.pieces_in(Zone.SWEPT))
    landed = table.sight.plays[: gathered + len(table.trick.cards)] if table.trick else None

    def draw() -> None:
        canvas.plate(table.layout.panel, IVORY, GOLD, line=2)
        if landed is None:
            canvas.text(CardsPlayed.NONE_YET(), table.layout.panel.inflate(-24, 0), 17, SEPIA, italic=True)
            return
        seat = table.viewer
        view = table.sight.view(seat or Seat.NORTH)
        held = () if seat is None else tuple(card for card in table.sight.dealt(seat) if card not in landed)
        _draw_panel(canvas, table.layout, replace(view, hand=held, plays=landed))

    canvas.layer("memory", (table.layout, table.sight.hands, landed, table.viewer), draw)


def _draw_panel(canvas: Canvas, layout: Layout, view: SeatView) -> None:
    room = layout.panel.inflate(-16, -12)
    heading = FRect(room.topleft, (room.width, 0 if layout.upright else 28))
    foot = FRect(room.left, 0, room.width, 26 if layout.upright else 58).move_to(bottom=room.bottom)
    if not layout.upright:
        canvas.text(CardsPlayed.HEADING(), heading, 18, CRIMSON, italic=True)
    across, down = (4, 1) if layout.upright else (1, 4)
    width = room.width / across
    height = (foot.top - heading.bottom) / down
    size = (width - 4, height) if layout.upright else (width, height - 3)
    for number, suit in enumerate(Suit):
        corner = room.left + number % across * width, heading.bottom + number // across * height
        _draw_suit(canvas, FRect(corner, size), view, suit)

    notes = [CardsPlayed.TRUMPS_OUT(len(remember(view, view.trump).out)) if view.trump else trumps_are(None)]
    if view.hand:
        notes.append(CardsPlayed.YOURS())
    if view.turn_up and view.turn_up not in view.plays:
        notes.append(CardsPlayed.TURN_UP(seat=seat_name(view.dealer), card=card_sign(view.turn_up)))
    canvas.text((". " if layout.upright else "\n").join(notes), foot, 15, INK)


def _draw_suit(canvas: Canvas, box: FRect, view: SeatView, suit: Suit) -> None:
    """A band with the suit's thirteen ranks, and who is void in it."""
    memory = remember(view, suit)
    step = (box.width - 26) / _ACROSS
    line = min(23, (box.height - 21) / 2)
    canvas.plate(box, PARCHMENT, radius=6)
    canvas.text(SIGNS[suit], FRect(box.left, box.top, 24, 2 * line), 22, INK)
    for place, card in enumerate(card for card in reversed(PACK) if card.suit == suit):
        corner = box.left + 24 + place % _ACROSS * step, box.top + 3 + place // _ACROSS * line
        cell = FRect(corner, (step - 2, line - 2))
        if card in memory.gone:
            canvas.sprite("stroke", around(cell.center, 19, 19), CRIMSON)
            canvas.text(rank_sign(card), cell, 14, SEPIA)
        else:
            _draw_unplayed(canvas, cell, rank_sign(card), is_own=card in view.hand, is_best=card == memory.top)
    if memory.void:
        names = [seat_name(seat) if len(memory.void) < 3 else SeatLetter[seat.name]() for seat in memory.void]
        words = CardsPlayed.VOID(suit=SIGNS[suit], seats=", ".join(names))
        foot = FRect(box.left + 24, box.top + 2 * line + 2, box.width - 26, 19)
        canvas.text(words, foot, 14, CRIMSON, LEFT, italic=True)


def _draw_unplayed(canvas: Canvas, cell: FRect, rank: str, *, is_own: bool, is_best: bool) -> None:
    if is_best:
        ground, ink = GOLD, INK
    elif is_own:
        ground, ink = _WHITE, INK
    else:
        ground, ink = NAVY, IVORY
    canvas.plate(cell, ground, INK if is_own else "", radius=4, line=2)
    canvas.text(rank, cell, 14, ink)

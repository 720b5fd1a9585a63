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
    """It knows only the cards that have landed, and nothing until trumps have been turned."""
    gathered = len(table.pieces_in(Zone.PILE)) + len(table.pieces_in(Zone.SWEPT))
    landed = table.sight.plays[: gathered + len(table.trick.cards)] if table.trick else None

    def draw() -> None:
        canvas.plate(table.layout.panel, IVORY, GOLD, line=2)
        if landed is None:
            canvas.text(CardsPlayed.NONE_YET(), table.layout.panel.inflate(-24, 0), 17, SEPIA, italic=True)
            return
        view, seat = table.sight.view(table.viewer or Seat.NORTH), table.viewer
        held = () if seat is None else tuple(card for card in table.sight.dealt(seat) if card not in landed)
        _draw_panel(canvas, table.layout, replace(view, hand=held, plays=landed))

    canvas.layer("memory", (table.layout, table.sight.hands, landed, table.viewer), draw)


def _draw_panel(canvas: Canvas, layout: Layout, view: SeatView) -> None:
    room = layout.panel.inflate(-16, -12)
    heading = FRect(room.topleft, (room.width, 0 if layout.upright else 28))
    foot = FRect(room.left, 0, room.width, 26 if layout.upright else 58).move_to(bottom=room.bottom)
    canvas.text(CardsPlayed.HEADING() * (not layout.upright), heading, 18, CRIMSON, italic=True)
    across, down = (4, 1) if layout.upright else (1, 4)
    width, height = room.width / across, (foot.top - heading.bottom) / down
    for number, suit in enumerate(Suit):
        corner = room.left + number % across * width, heading.bottom + number // across * height
        _draw_suit(canvas, FRect(corner, (width - 4 * layout.upright, height - 3 * (not layout.upright))), view, suit)

    notes = [CardsPlayed.TRUMPS_OUT(len(remember(view, view.trump).out)) if view.trump else trumps_are(None)]
    if view.hand:
        notes.append(CardsPlayed.YOURS())
    if view.turn_up and view.turn_up not in view.plays:
        notes.append(CardsPlayed.TURN_UP(seat=seat_name(view.dealer), card=card_sign(view.turn_up)))
    canvas.text((". " if layout.upright else "\n").join(notes), foot, 15, INK)


def _draw_suit(canvas: Canvas, box: FRect, view: SeatView, suit: Suit) -> None:
    """A band of its own, with who is void. The cards still out are on blue, one's own outlined, the
    best of them all on gold, and those that have gone struck out.
    """
    memory, step, line = remember(view, suit), (box.width - 26) / _ACROSS, min(23, (box.height - 21) / 2)
    canvas.plate(box, PARCHMENT, radius=6)
    canvas.text(SIGNS[suit], FRect(box.left, box.top, 24, 2 * line), 22, INK)
    for place, card in enumerate(card for card in reversed(PACK) if card.suit == suit):
        corner = box.left + 24 + place % _ACROSS * step, box.top + 3 + place // _ACROSS * line
        cell, own, top = FRect(corner, (step - 2, line - 2)), card in view.hand, card == memory.top
        if card in memory.gone:
            canvas.sprite("stroke", around(cell.center, 19, 19), CRIMSON)
        else:
            canvas.plate(cell, GOLD if top else _WHITE if own else NAVY, INK * own, radius=4, line=2)
        canvas.text(rank_sign(card), cell, 14, SEPIA if card in memory.gone else INK if top or own else IVORY)
    if memory.void:
        names = (
            map(seat_name, memory.void) if len(memory.void) < 3 else (SeatLetter[seat.name]() for seat in memory.void)
        )
        words = CardsPlayed.VOID(suit=SIGNS[suit], seats=", ".join(names))
        canvas.text(
            words, FRect(box.left + 24, box.top + 2 * line + 2, box.width - 26, 19), 14, CRIMSON, LEFT, italic=True
        )

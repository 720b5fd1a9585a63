"""Draws a `RoundPicture`: the cloth, each chair with its figures, the cards and any banner. It reads no session."""

from functools import partial

from pygame import FRect

from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.cloth import draw_cloth
from whist.ui.paint.theme import BRASS, GOLD, INK, IVORY, NIGHT, PALE_GOLD, SEPIA
from whist.ui.paint.tween import ease, ease_out
from whist.ui.people.faces import draw_member
from whist.ui.round_table.picture import Call, RoundPicture
from whist.ui.table.banners import draw_cards_and_banner
from whist.ui.table.cards import draw_token
from whist.ui.table.trumps import draw_trumps
from whist.words.games.narration import OnRoundTable
from whist.words.table import OnTable

_FADED = 0.4  # the opacity of somebody who is out


def draw_round_table(canvas: Canvas, table: RoundPicture) -> None:
    """Each chair is a layer of its own, so that a card or a change of turn draws only those again that it changes."""
    layout, hand = table.layout, table.hand
    draw_cloth(canvas)
    trumps = table.trump, table.trumps_known, table.heading
    canvas.layer("furniture", (layout, trumps), partial(_draw_furniture, canvas, table))
    seating = layout, table.players, table.sight.rules, hand.dealer, hand.sizes, hand.bids, hand.dogs, table.score
    for seat in range(hand.seats):
        fade = table.leaving[seat].share if seat in table.leaving else None
        manner = table.turn == seat, seat in table.cheered, bool(table.moods), table.moods.get(seat), fade
        figures = hand.won[seat], seat in hand.trick.knocks
        canvas.layer(("chair", seat), (seating, manner, figures), partial(_draw_chair, canvas, table, seat))
    _draw_labels(canvas, table)
    draw_cards_and_banner(canvas, table)
    if table.call:
        _draw_call(canvas, table, table.call)


def _draw_furniture(canvas: Canvas, table: RoundPicture) -> None:
    canvas.sprite("props/inlay", table.layout.inlay)
    draw_trumps(canvas, table, table.heading)


def _draw_labels(canvas: Canvas, table: RoundPicture) -> None:
    """What is left in the stock, and what has been bid."""
    layout, hand = table.layout, table.hand
    if hand.stock:
        pile = layout.undealt
        label = around((pile.x + 0.15 * pile.height, pile.box.bottom + 22), 230, 26)
        canvas.text(OnRoundTable.STOCK(hand.stock), label, 19)
        canvas.text(OnRoundTable.NOT_COUNTED(), label.move_to(top=label.bottom), 15, PALE_GOLD, italic=True)
    bids = [bid for bid in hand.bids if bid is not None]
    if bids and hand.is_bidding:
        label = around((layout.centre[0], layout.centre[1] - 30), 330, 40)
        canvas.text(OnRoundTable.BIDS_SO_FAR(sum(bids), total=max(hand.sizes)), label, 24, italic=True)


def _draw_chair(canvas: Canvas, table: RoundPicture, seat: int) -> None:
    chair = table.layout.seats[seat]
    on_turn = table.turn == seat
    fading = table.leaving.get(seat)
    opacity = 1.0 if table.hand.sizes[seat] else _FADED
    if fading:
        opacity = 1 - (1 - _FADED) * ease(fading.share)
    if on_turn or seat in table.cheered:
        canvas.glow(around(chair.cameo.center, 150, 150).clamp(canvas.box), GOLD)
    with canvas.faded(opacity):
        looks_left = bool(table.moods) and table.turns_to_watch(seat)
        draw_member(canvas, table.company, seat, chair.cameo, table.moods.get(seat, ""), turned=looks_left)
    canvas.plate(chair.name, GOLD if on_turn else NIGHT, "" if on_turn else BRASS, radius=12, line=1)
    canvas.text(table.name(seat), chair.name.inflate(-14, 0), 17, INK if on_turn else IVORY)
    if table.hand.dealer == seat:
        tag = around((chair.cameo.centerx, chair.cameo.bottom - 8), 70, 20)
        canvas.plate(tag, IVORY, GOLD, radius=10)
        canvas.text(OnTable.DEALER(), tag.inflate(-8, 0), 14, SEPIA, italic=True)
    if seat in table.cheered:
        draw_token(canvas, "star", around(chair.cameo.move(-4, 12).topright, 34, 34), GOLD, INK)
    _draw_figures(canvas, table, seat)


def _draw_figures(canvas: Canvas, table: RoundPicture, seat: int) -> None:
    """The bid beside the tricks taken, and the score."""
    box, hand = table.layout.seats[seat].figures, table.hand
    if not hand.sizes[seat] or seat in table.leaving:
        canvas.text(OnRoundTable.OUT(), box, 20, PALE_GOLD, italic=True)
        return
    figures = [(OnRoundTable.TRICKS(), str(hand.won[seat]))]
    if hand.bids:
        figures.insert(0, (OnRoundTable.BID(), "–" if hand.bids[seat] is None else str(hand.bids[seat])))
    if table.sight.rules.has_points:
        figures.append((OnRoundTable.SCORE(), str(table.score[seat])))
    if seat in hand.dogs:
        figures.append((OnRoundTable.DOG(), OnRoundTable.KNOCKED() if seat in hand.trick.knocks else "•"))
    width = min(box.width / len(figures), 96)
    left = box.centerx - width * len(figures) / 2
    for number, (label, figure) in enumerate(figures):
        column = FRect(left + number * width, box.top, width, 29)
        canvas.text(figure, column, 25)
        canvas.text(label, FRect(column.left, column.bottom - 3, width, 19), 14, IVORY, italic=True)


def _draw_call(canvas: Canvas, table: RoundPicture, call: Call) -> None:
    """A bubble that rises from the chair, and fades."""
    time = table.call_time
    words = call.words()
    chair = table.layout.seats[call.seat]
    box = around(chair.fan, min(chair.fan_room, max(64, canvas.measure(words, 32)[0] + 36)), 56)
    still_to_rise = 0 if table.settings().reduced_motion else 1 - ease_out(min(1, time.gone / 10))
    with canvas.faded(min(1, time.gone / 5, (time.ticks - time.gone) / 8), 12 * still_to_rise):
        canvas.enamel(box, IVORY, GOLD, radius=30, line=3)
        canvas.text(words, box.inflate(-16, -6), 32, INK)

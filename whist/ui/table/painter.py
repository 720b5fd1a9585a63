"""Draws a `TablePicture`: the cloth, the scores, the chairs, the cards and any banner. It reads no session."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from whist.engine import Seat, Side
from whist.model.player import Player
from whist.table.narrator import narrator_of
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import LEFT, RIGHT, Canvas, around
from whist.ui.paint.cloth import draw_cloth
from whist.ui.paint.counters import draw_counters
from whist.ui.paint.theme import BRASS, GOLD, INK, IVORY, NIGHT, PALE_GOLD, SEPIA
from whist.ui.paint.tween import ease, mix
from whist.ui.table.banners import draw_cards_and_banner
from whist.ui.table.ending import EndingTable, draw_goal, draw_our_seats
from whist.ui.table.layout import CardPlace, Layout, Zone
from whist.ui.table.table import TablePicture
from whist.ui.table.trumps import draw_trumps
from whist.words.names import seat_name
from whist.words.table import OnTable


def draw_table(canvas: Canvas, table: TablePicture) -> None:
    """Each chair is a layer of its own, so that a change of turn draws two of them again, and nothing else."""
    is_ending = isinstance(table, EndingTable)
    draw_cloth(canvas)
    score = table.score_before, table.score, table.counting.share, table.games, table.won, table.in_place_of_points
    trumps = table.trump, table.trumps_known
    seating = table.layout, table.players, table.dealer
    state = table.title, table.sight.match.rules, seating, trumps, score, table.turn if is_ending else None
    canvas.layer("furniture", state, partial(_draw_furniture, canvas, table))
    for seat in (Seat.EAST, Seat.WEST) if is_ending else Seat:
        manner = table.turn is seat, table.moods
        canvas.layer(("chair", seat), (seating, manner), partial(_draw_chair, canvas, table, seat))
    draw_cards_and_banner(canvas, table)


def draw_cameo(
    canvas: Canvas, players: Sequence[Player], seat: Seat, box: FRect, mood: str = "", *, turned: bool = False
) -> None:
    narrator = narrator_of(players)
    initial = "" if seat is narrator.you else narrator.name(seat)[:1]
    draw_face(canvas, players[seat], initial, box, mood, turned=turned)


def draw_ribbon(canvas: Canvas, layout: Layout, words: str, ground: str = NIGHT) -> None:
    """One or two lines above the hand: on ivory if they should be read, and on crimson if they are a refusal."""
    if words:
        width, height = canvas.measure(words, 20, layout.ribbon.width - 48)
        if height + 10 > 1.1 * layout.ribbon.height:  # a third line: it takes the whole width, in smaller letters
            width = layout.ribbon.width - 52
        box = FRect(0, 0, width + 52, min(height + 12, layout.ribbon.height)).move_to(midbottom=layout.ribbon.midbottom)
        canvas.plate(box, ground, "" if ground == NIGHT else GOLD, radius=18)
        canvas.text(words, box.inflate(-48, -8), 20, INK if ground == IVORY else IVORY)


def _draw_furniture(canvas: Canvas, table: TablePicture) -> None:
    """Everything but the cloth, the chairs, the cards and the banner."""
    canvas.sprite("props/inlay", table.layout.inlay)
    draw_trumps(canvas, table, table.heading)
    if isinstance(table, EndingTable):
        draw_our_seats(canvas, table)
        draw_goal(canvas, table)
    else:
        for side in Side:
            _draw_score_board(canvas, table, side)


def _draw_score_board(canvas: Canvas, table: TablePicture, side: Side) -> None:
    box, rules = table.layout.boards[side], table.sight.match.rules
    games = table.games[side] if rules.rubber else 0
    name = FRect(box.left + 14, box.top + 8, 94, 42 if games else 62)
    canvas.text(table.narrator.side(side).replace("-", "-\n"), name, 26, PALE_GOLD, LEFT, italic=True)
    if games:
        canvas.text(OnTable.GAMES(games), FRect(*name.bottomleft, 94, 22), 15, align=LEFT)

    if table.in_place_of_points:
        canvas.text(table.in_place_of_points[side](), FRect(name.right, name.top, box.right - name.right - 12, 62), 19)
    else:
        _draw_points(canvas, table, side)

    canvas.sprite("props/rule", FRect(box.left + 8, box.top + 68, box.width - 16, 10))
    book = table.layout.pose(CardPlace(Zone.PILE, Seat(side))).box
    canvas.plate(FRect(book.left - 2, book.top - 2, book.width + 29, book.height + 4), "", BRASS, radius=5, line=1)
    if not table.won[side]:
        canvas.text(
            OnTable.BOOK(), FRect(book.left, book.top, book.width + 25, book.height), 15, PALE_GOLD, italic=True
        )
    canvas.text(str(table.won[side]), FRect(box.left + 14, box.top + 76, 70, 36), 27)
    canvas.text(OnTable.TRICKS(table.won[side]), FRect(box.left + 14, box.top + 109, 70, 22), 15, PALE_GOLD)


def _draw_points(canvas: Canvas, table: TablePicture, side: Side) -> None:
    box = table.layout.boards[side]
    target = table.sight.match.rules.target
    share = ease(table.counting.share)
    draw_counters(canvas, table.layout.counters(side).center, side, table.score[side], table.score_before[side], share)
    points = round(mix(table.score_before[side], table.score[side], share))
    canvas.text(str(points), FRect(box.right - 68, box.top + 2, 60, 50), 38)
    goal = OnTable.OF_TARGET(target=target) if points < target else OnTable.GAME()
    canvas.text(goal, FRect(box.right - 68, box.top + 49, 60, 21), 15, PALE_GOLD)


def _draw_player(canvas: Canvas, table: TablePicture, seat: Seat, mood: str, *, watching: bool) -> None:
    box = table.layout.chairs[seat].cameo
    draw_cameo(canvas, table.players, seat, box, mood, turned=watching and table.turns_to_watch(seat))


def _draw_chair(canvas: Canvas, table: TablePicture, seat: Seat) -> None:
    chair, on_turn = table.layout.chairs[seat], table.turn is seat
    if on_turn:
        canvas.glow(around(chair.cameo.center, 150, 150).clamp(canvas.box), GOLD)
    _draw_player(canvas, table, seat, dict(table.moods).get(seat, ""), watching=bool(table.moods))
    name = table.narrator.name(seat)
    plate = around(chair.name.center, min(chair.name.width, canvas.measure(name, 16)[0] + 48), chair.name.height)
    canvas.plate(plate, GOLD if on_turn else NIGHT, "" if on_turn else BRASS, radius=13, line=1)
    canvas.text(name, chair.name.inflate(-14, 0), 16, INK if on_turn else IVORY)
    outward = (chair.cameo.width / 2 + 31) * (1 if table.layout.position(seat) is Seat.EAST else -1)
    tag = around((chair.cameo.centerx + outward, chair.cameo.centery + 16), 60, 22)
    if name != seat_name(seat):
        canvas.text(seat_name(seat), tag.move(0, -26), 15, PALE_GOLD, italic=True)
    if seat is table.partner:
        above = tag.move_to(width=90).move_to(midright=(tag.right - 2, tag.centery - 48))
        canvas.text(OnTable.PARTNER(), above, 15, PALE_GOLD, RIGHT, italic=True)
    if table.dealer is seat:
        canvas.plate(tag, IVORY, GOLD, radius=11)
        canvas.text(OnTable.DEALER(), tag.inflate(-8, 0), 14, SEPIA, italic=True)

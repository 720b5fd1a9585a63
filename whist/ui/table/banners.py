"""The moments: the turn-up, a slam, a game, a lurch and a rubber each have their own."""

import math

from pygame import FRect

from whist.engine import Seat, Suit
from whist.ui.paint.canvas import Canvas, Point, around
from whist.ui.paint.theme import CRIMSON, GOLD, IVORY, NAVY, PALE_GOLD
from whist.ui.paint.tween import ease, ease_out
from whist.ui.table.layout import MARGIN
from whist.ui.table.table import Banner, TablePicture
from whist.ui.table.trumps import draw_rotation
from whist.words.names import SIGNS

_GOLDEN_ANGLE = 2.39996  # spreads any number of sparks evenly


def draw_banner(canvas: Canvas, table: TablePicture, banner: Banner) -> None:
    time, calm = table.banner_time, table.settings().reduced_motion
    arrived = min(1, time.gone / 14)
    presence = ease(min(arrived, (time.ticks - time.gone) / 10, 1))
    if banner.kind in ("plain", "trumps"):
        of_trumps = banner.kind == "trumps"
        sign = f" {SIGNS[table.trump]} " if table.trump and of_trumps else ""
        words, size = f"{sign} {banner.title()} {sign}".strip(), 34 if of_trumps else 24
        room = canvas.box.width - 2 * MARGIN
        box = around(table.layout.ribbon.center, min(canvas.measure(words, size)[0] + 64, room), 58)
        with canvas.faded(presence, 0 if calm else 14 * (1 - ease_out(arrived))):
            canvas.enamel(box, NAVY, GOLD, radius=29, line=2)
            canvas.text(words, box.inflate(-48, -6), size, italic=not of_trumps)
            if of_trumps and not table.sight.turn_up:
                draw_rotation(canvas, table)
        return

    centre = canvas.box.centerx, table.layout.centre[1] + 90
    with canvas.faded(presence):
        if banner.happy:
            canvas.glow(around(centre, 760, 520), GOLD)
        if banner.happy and banner.kind in ("game", "rubber") and not calm:
            _shower(canvas, time.gone, 70 if banner.kind == "rubber" else 36)
        if banner.kind == "slam":
            _thirteen(canvas, centre, 200 if calm else time.gone)
    # A lurch drops in and rocks; the others rise.
    fall = -120 * math.cos(time.gone / 5) * math.exp(-time.gone / 14) if banner.kind == "lurch" else 0
    with canvas.faded(presence, 0 if calm else fall or 30 * (1 - ease_out(arrived))):
        if banner.happy and banner.kind in ("game", "rubber"):
            width = min(520, 2 * (table.layout.chairs[Seat.EAST].name.left - centre[0]))  # clear of the names
            canvas.sprite("props/laurel", around((centre[0], centre[1] + 4), width, 0.75 * width))
        box = around(centre, 620, 128)
        canvas.enamel(box, CRIMSON if banner.kind == "lurch" else NAVY, GOLD, radius=16, line=3)
        canvas.plate(box.inflate(-14, -14), "", GOLD, radius=10, line=1)
        canvas.text(banner.title(), FRect(box.left + 24, box.top + 14, box.width - 48, 62), 42)
        colour = IVORY if banner.kind == "lurch" else PALE_GOLD
        canvas.text(banner.line(), FRect(box.left + 24, box.top + 76, box.width - 48, 36), 22, colour, italic=True)
        if banner.kind == "rubber":
            canvas.sprite("props/crown", around((centre[0], box.top - 52), 110, 88))


def _shower(canvas: Canvas, age: float, count: int) -> None:
    """Gold pips thrown up from the table, not so high as to hide the score."""
    for number in range(count):
        flown = age - number * 50 / count
        if flown > 0:
            across, up = math.cos(number * _GOLDEN_ANGLE), 0.55 + number * 0.618 % 0.4
            x = canvas.box.centerx + across * canvas.box.width * 0.005 * flown
            y = canvas.box.height * (0.6 - 0.024 * up * flown + 0.00031 * flown**2)
            size = 16 + 6 * (number % 3)
            canvas.sprite(f"pips/{list(Suit)[number % 4]}", around((x, y), size, size), (GOLD, PALE_GOLD)[number % 2])


def _thirteen(canvas: Canvas, centre: Point, age: float) -> None:
    """A star for each trick, lit in turn."""
    for number in range(min(13, int(age / 4))):
        turn = 2 * math.pi * number / 13
        place = centre[0] + 350 * math.sin(turn), centre[1] - 160 * math.cos(turn)
        with canvas.faded(age / 4 - number - 0.5):
            canvas.sprite("star", around(place, 46, 46), PALE_GOLD)

"""Draws the banners that announce the cut, the trumps, a slam, a game, a lurch and a rubber."""

import math

from pygame import FRect

from whist.engine import Suit
from whist.ui.paint.canvas import Canvas, Point, around
from whist.ui.paint.theme import CRIMSON, GOLD, IVORY, NAVY, PALE_GOLD
from whist.ui.paint.tween import ease, ease_out
from whist.ui.table.cards import draw_cards
from whist.ui.table.layout import MARGIN
from whist.ui.table.picture import Banner, CardPicture
from whist.ui.table.trumps import draw_rotation
from whist.words.names import SIGNS

_GOLDEN_ANGLE = 2.39996  # spreads any number of sparks evenly


def draw_cards_and_banner(canvas: Canvas, table: CardPicture) -> None:
    """All that lies on the table's furniture."""
    if table.banner and table.banner.kind == "trumps":
        with canvas.faded(math.sin(math.pi * table.banner_time.share) * 1.5):
            canvas.glow(around(table.layout.centre, 460, 460), GOLD)
    draw_cards(canvas, table)
    if table.banner:
        _draw_banner(canvas, table, table.banner)


def _draw_banner(canvas: Canvas, table: CardPicture, banner: Banner) -> None:
    time = table.banner_time
    arrived = min(1, time.gone / 14)
    opacity = ease(min(arrived, (time.ticks - time.gone) / 10, 1))
    still_to_rise = 0 if table.settings().reduced_motion else 1 - ease_out(arrived)
    if banner.kind in ("plain", "trumps"):
        with canvas.faded(opacity, 14 * still_to_rise):
            _draw_strip(canvas, table, banner)
        return

    centre = table.layout.plaque_centre
    with canvas.faded(opacity):
        _draw_celebration(canvas, table, banner, centre)
    offset = 30 * still_to_rise
    if banner.kind == "lurch" and not table.settings().reduced_motion:  # it drops in and rocks
        offset = -120 * math.cos(time.gone / 5) * math.exp(-time.gone / 14)
    with canvas.faded(opacity, offset):
        _draw_plaque(canvas, table, banner, centre)


def _draw_strip(canvas: Canvas, table: CardPicture, banner: Banner) -> None:
    """One line, where the prompt usually is."""
    of_trumps = banner.kind == "trumps"
    sign = f" {SIGNS[table.trump]} " if table.trump and of_trumps else ""
    words = f"{sign} {banner.title()} {sign}".strip()
    size = 34 if of_trumps else 24
    width = min(canvas.measure(words, size)[0] + 64, canvas.box.width - 2 * MARGIN)
    box = around(table.layout.ribbon.center, width, 58)
    canvas.enamel(box, NAVY, GOLD, radius=29, line=2)
    canvas.text(words, box.inflate(-48, -6), size, italic=not of_trumps)
    if of_trumps and table.rotation:
        draw_rotation(canvas, table)


def _draw_celebration(canvas: Canvas, table: CardPicture, banner: Banner, centre: Point) -> None:
    """The glow, the sparks and the stars behind a plaque."""
    age = table.banner_time.gone
    reduced_motion = table.settings().reduced_motion
    if banner.happy:
        canvas.glow(around(centre, 760, 520), GOLD)
    if banner.happy and banner.kind in ("game", "rubber") and not reduced_motion:
        _draw_sparks(canvas, age, 70 if banner.kind == "rubber" else 36)
    if banner.kind == "slam":
        _draw_stars(canvas, centre, 200 if reduced_motion else age)


def _draw_plaque(canvas: Canvas, table: CardPicture, banner: Banner, centre: Point) -> None:
    """A title and a line, in the middle of the table."""
    if banner.happy and banner.kind in ("game", "rubber"):
        width = table.layout.laurel_width
        canvas.sprite("props/laurel", around((centre[0], centre[1] + 4), width, 0.75 * width))
    box = around(centre, 620, 128)
    canvas.enamel(box, CRIMSON if banner.kind == "lurch" else NAVY, GOLD, radius=16, line=3)
    canvas.plate(box.inflate(-14, -14), "", GOLD, radius=10, line=1)
    canvas.text(banner.title(), FRect(box.left + 24, box.top + 14, box.width - 48, 62), 42)
    colour = IVORY if banner.kind == "lurch" else PALE_GOLD
    canvas.text(banner.line(), FRect(box.left + 24, box.top + 76, box.width - 48, 36), 22, colour, italic=True)
    if banner.kind == "rubber":
        canvas.sprite("props/crown", around((centre[0], box.top - 52), 110, 88))


def _draw_sparks(canvas: Canvas, age: float, count: int) -> None:
    """Gold pips thrown up from the table, not so high as to hide the score."""
    for number in range(count):
        flown = age - number * 50 / count
        if flown > 0:
            across = math.cos(number * _GOLDEN_ANGLE)
            up = 0.55 + number * 0.618 % 0.4
            x = canvas.box.centerx + across * canvas.box.width * 0.005 * flown
            y = canvas.box.height * (0.6 - 0.024 * up * flown + 0.00031 * flown**2)
            size = 16 + 6 * (number % 3)
            canvas.sprite(f"pips/{list(Suit)[number % 4]}", around((x, y), size, size), (GOLD, PALE_GOLD)[number % 2])


def _draw_stars(canvas: Canvas, centre: Point, age: float) -> None:
    """A star for each trick, lit in turn."""
    for number in range(min(13, int(age / 4))):
        turn = 2 * math.pi * number / 13
        place = centre[0] + 350 * math.sin(turn), centre[1] - 160 * math.cos(turn)
        with canvas.faded(age / 4 - number - 0.5):
            canvas.sprite("star", around(place, 46, 46), PALE_GOLD)

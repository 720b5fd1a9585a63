"""What "More to play" offers."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from whist.ui.daily.calendar import draw_leaf
from whist.ui.menu.tiles import Tile
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import BAIZE, BRASS, INK
from whist.ui.reference.examples import draw_fan
from whist.ui.season.story import draw_guests
from whist.words.title import TitleEntry, TitleNote


def _draw_phones(canvas: Canvas, box: FRect) -> None:
    for place, cards in ((-1, "SK HT"), (0, "HA CQ"), (1, "DJ S9")):
        phone = around((box.centerx + place * 88, box.centery + abs(place) * 6), 76, box.height * 0.82)
        canvas.plate(phone, INK, BRASS, radius=12, line=2)
        canvas.plate(phone.inflate(-10, -18), BAIZE, radius=5)
        draw_fan(canvas, around(phone.center, 60, 84), cards)


_PICTURES: dict[TitleEntry, Callable[[Canvas, FRect], object]] = {
    TitleEntry.SEASON: lambda canvas, box: canvas.sprite("season/rosings", box.inflate(-12, -10)),
    TitleEntry.DAILY: draw_leaf,
    TitleEntry.DRIVE: draw_guests,
    TitleEntry.PHONES: _draw_phones,
}


def ways(enter: Callable[[TitleEntry], object]) -> list[Tile]:
    return [
        Tile(entry(), partial(enter, entry), TitleNote[entry.name](), 23, paint=paint)
        for entry, paint in _PICTURES.items()
    ]

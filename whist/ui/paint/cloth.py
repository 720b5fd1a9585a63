"""The table from above: its cloth under a pool of warm light, and its rim."""

import math
from functools import partial
from itertools import product

import pygame
from pygame import Color, FRect, Surface

from whist.assets import SPRITES
from whist.ui.paint.canvas import Canvas
from whist.ui.paint.shapes import Size
from whist.ui.paint.washes import add_grain, quick_to_fade, screen_order, wash

RIM = 0.018  # of the shorter side
_DYES = {  # at the edge, and under the light
    "baize": ("#05221a", "#2a6231"),
    "meryton": ("#1a1a08", "#555925"),
    "highbury": ("#06201f", "#215f5a"),
    "bath": ("#0a1530", "#335386"),
    "rosings": ("#22050b", "#8a2232"),
}


def draw_cloth(canvas: Canvas) -> None:
    name = canvas.looks.table
    canvas.backdrop(("table", name), partial(paint, name))


def draw_swatch(canvas: Canvas, name: str, box: FRect, rim: float = 8) -> None:
    """A small table, whose rim is thick enough to be made out."""
    pixels = max(1, round(rim * canvas.unit))
    canvas.picture(("table", name, rim), box, lambda size: quick_to_fade(paint(name, size, pixels)))


def paint(name: str, size: Size, rim: int = 0) -> Surface:
    """From the pieces that tools/art/tables.py draws."""
    rim = rim or max(1, round(min(size) * RIM))
    edge, middle = map(Color, _DYES[name])
    table = wash(size, lambda x, y: edge.lerp(middle, math.exp(-4.6 * ((x - 0.5) ** 2 + (y - 0.48) ** 2))))
    weave = _piece(f"{name}-weave", (10 * rim, 10 * rim))
    across, down = (_repeats(length, weave.width) for length in size)
    table.fblits([(weave, (x, y)) for x in across for y in down], pygame.BLEND_RGB_MULT)
    add_grain(table, 9)
    _shade_edges(table, table.get_rect().inflate(-2 * rim, -2 * rim), rim)
    _lay_rim(table, _piece(f"{name}-rim", (6 * rim, rim)), _piece(f"{name}-corner", (6 * rim, 6 * rim)))
    return table


def _piece(name: str, size: Size) -> Surface:
    return screen_order(pygame.image.load_sized_svg(SPRITES / f"tables/{name}.svg", size))


def _repeats(length: int, step: int) -> range:
    """Where a pattern begins again, so that it is the same at both ends."""
    return range(length // 2 % step - step, length, step)


def _lay_rim(table: Surface, top: Surface, corner: Surface) -> None:
    width, height = table.size
    step, rim = top.size
    left, bottom, right = (pygame.transform.rotate(top, angle) for angle in (90, 180, 270))
    for x in _repeats(width, step):
        table.fblits([(top, (x, 0)), (bottom, (x, height - rim))])
    for y in _repeats(height, step):
        table.fblits([(left, (0, y)), (right, (width - rim, y))])
    for east, south in product((False, True), repeat=2):
        table.blit(pygame.transform.flip(corner, east, south), (east * (width - step), south * (height - step)))


def _shade_edges(table: pygame.Surface, cloth: pygame.Rect, depth: int) -> None:
    """The shadow that the rim casts on the cloth."""
    for step in range(depth):
        x, y, width, height = cloth.inflate(-2 * step, -2 * step)
        grey = [round(255 - 130 * (1 - step / depth) ** 2)] * 3
        for side in ((x, y, width, 1), (x, y + height - 1, width, 1), (x, y, 1, height), (x + width - 1, y, 1, height)):
            table.fill(grey, side, pygame.BLEND_RGB_MULT)

"""The table from above: its cloth under a pool of warm light, and its rim."""

import math
from functools import partial

import pygame
from pygame import Color, FRect, Surface

from whist.ui.paint.canvas import Canvas
from whist.ui.paint.shapes import Size
from whist.ui.paint.washes import add_grain, wash

RIM = 0.018  # of the shorter side
_DYES = {  # at the edge, and under the light
    "baize": ("#05221a", "#2e6835"),
    "meryton": ("#1d1406", "#66552a"),
    "highbury": ("#06201f", "#28625c"),
    "bath": ("#0a1530", "#35568a"),
    "rosings": ("#22050b", "#7c2230"),
}


def draw_cloth(canvas: Canvas) -> None:
    name = canvas.looks.table
    canvas.backdrop(("table", name), partial(paint, name))


def prepare_cloth(canvas: Canvas) -> None:
    name = canvas.looks.table
    canvas.prepare_backdrop(("table", name), partial(paint, name))


def draw_swatch(canvas: Canvas, name: str, box: FRect) -> None:
    """A small table, whose rim is as thick as on a large one."""
    canvas.picture(("table", name), box, lambda size: paint(name, size, round(11 * canvas.unit)))


def paint(name: str, size: Size, rim: int = 0) -> Surface:
    edge, middle = map(Color, _DYES[name])
    table = wash(size, lambda x, y: edge.lerp(middle, math.exp(-4.6 * ((x - 0.5) ** 2 + (y - 0.48) ** 2))))
    add_grain(table, 9)
    _draw_rim(table, rim or round(min(size) * RIM))
    return table


def _shade_edges(table: pygame.Surface, cloth: pygame.Rect, depth: int) -> None:
    """The shadow that the rim casts on the cloth."""
    for step in range(depth):
        x, y, width, height = cloth.inflate(-2 * step, -2 * step)
        grey = [round(255 - 130 * (1 - step / depth) ** 2)] * 3
        for side in ((x, y, width, 1), (x, y + height - 1, width, 1), (x, y, 1, height), (x + width - 1, y, 1, height)):
            table.fill(grey, side, pygame.BLEND_RGB_MULT)


def _draw_rim(table: pygame.Surface, thickness: int) -> None:
    dark, polish = pygame.Color("#240c08"), pygame.Color("#6e2c18")
    brass = max(1, round(thickness * 0.14))
    _shade_edges(table, table.get_rect().inflate(-2 * thickness, -2 * thickness), thickness)
    for step in range(thickness):
        wood = dark.lerp(polish, math.sin(math.pi * (step + 0.5) / max(1, thickness - brass)) ** 2)
        colour = wood if step < thickness - brass else "#c99c45"
        pygame.draw.rect(table, colour, table.get_rect().inflate(-2 * step, -2 * step), 1)

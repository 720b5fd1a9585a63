"""The two backdrops: the table from above, and the drawing room behind the title."""

import math
import random
from collections.abc import Callable

import pygame

from whist.ui.paint.assets import SPRITES

_Size = tuple[int, int]
_TILE = 384

# The drawing room is laid out on a stage 1000 square; see tools/art/room.
_BITMAP_WIDTH = 1080
_LIGHTS = (  # where, how far it reaches, and its colour
    (205 + 370j, 300, (215, 172, 110)),
    (835 + 410j, 230, (170, 135, 85)),
    (490 + 730j, 310, (225, 205, 170)),
    (730 + 240j, 230, (130, 160, 205)),
)
_DUSK = (40, 40, 54)


def baize(size: _Size) -> pygame.Surface:
    """Green cloth under a pool of warm light, inside a mahogany rim `round(min(size) * 0.018)` thick."""
    edge, middle = pygame.Color("#05221a"), pygame.Color("#2e6835")

    def cloth(x: float, y: float) -> pygame.Color:
        return edge.lerp(middle, math.exp(-4.6 * ((x - 0.5) ** 2 + (y - 0.48) ** 2)))

    table = _wash(size, cloth)
    _add_grain(table, 9)
    _draw_rim(table, round(min(size) * 0.018))
    return table


def drawing_room(size: _Size, stage: pygame.Rect) -> pygame.Surface:
    """A card table by candlelight, fitted into `stage`. The room carries on around it, in the dark."""
    scale = max(min(stage.size), 16) / 1000
    origin = complex(*stage.center) - scale * (500 + 500j)

    def place(x: float, y: float) -> _Size:
        return round(origin.real + x * scale), round(origin.imag + y * scale)

    room = pygame.Surface(size, depth=32)
    left, top = place(0, 0)
    bay = _bay(scale)
    room.fill("#7d6947", (0, 0, size[0], top))
    _lay_floor(room, top + bay.height - 1, place(500, 250), 60 * scale)
    room.fblits([(bay, (x, top)) for x in range(left % bay.width - bay.width, size[0], bay.width)])
    room.blit(_screen_order(_salon(round(1000 * scale))), (left, top))
    light = _wash(size, lambda x, y: _light_at((complex(x * size[0], y * size[1]) - origin) / scale))
    room.blit(light, special_flags=pygame.BLEND_RGB_MULT)
    _add_grain(room, 4)
    return room


def _screen_order(picture: pygame.Surface) -> pygame.Surface:
    """Blits five times as fast as a loaded picture does; `convert_alpha` would need a display."""
    return pygame.image.frombuffer(pygame.image.tobytes(picture, "BGRA"), picture.size, "BGRA")


def _bay(scale: float) -> pygame.Surface:
    """One repeat of the wall, made opaque so that it copies quickly. Its last column may be only partly covered."""
    drawn = pygame.image.load_sized_svg(SPRITES / "room/bay.svg", (math.ceil(240 * scale), math.ceil(720 * scale)))
    bay = pygame.Surface((max(1, drawn.width - 1), drawn.height), depth=32)
    bay.blit(_screen_order(drawn))
    return bay


def _salon(width: int) -> pygame.Surface:
    """The furniture. Up to 1080p a ready-made bitmap is as sharp as the drawing, and much quicker to load."""
    size = width, round(width * 1.1)
    if width > _BITMAP_WIDTH:
        return pygame.image.load_sized_svg(SPRITES / "room/salon.svg", size)
    return pygame.transform.smoothscale(pygame.image.load(SPRITES / "room/salon.png"), size)


def _lay_floor(room: pygame.Surface, top: int, vanishing: _Size, board: float) -> None:
    """Boards `board` wide at the wall, which run from the vanishing point to the foot of the screen."""
    room.fill("#6b4125", (0, top, room.width, room.height))
    spread = (room.height - vanishing[1]) / max(1, top - vanishing[1])
    count = int(room.width / board) + 1
    for offset in (k * board for k in range(-count, count)):
        pygame.draw.aaline(room, "#3d2213", (vanishing[0] + offset, top), (vanishing[0] + offset * spread, room.height))


def _light_at(point: complex) -> pygame.Color:
    red, green, blue = map(float, _DUSK)
    # However near the candles, the light fails at the edge of the stage, where the menu begins.
    within = 1 / (1 + (max(abs(point.real - 500), point.imag - 500) / 510) ** 16)
    for source, reach, colour in _LIGHTS:
        share = within * math.exp(-((abs(point - source) / reach) ** 2))
        red, green, blue = red + colour[0] * share, green + colour[1] * share, blue + colour[2] * share
    return pygame.Color(min(255, round(red)), min(255, round(green)), min(255, round(blue)))


def _wash(size: _Size, colour: Callable[[float, float], pygame.Color], cells: int = 32) -> pygame.Surface:
    """A smooth field of colour, sampled coarsely; `colour` takes shares of the width and the height."""
    coarse = pygame.Surface((cells, cells), depth=32)
    for y in range(cells):
        for x in range(cells):
            coarse.set_at((x, y), colour(x / (cells - 1), y / (cells - 1)))
    return pygame.transform.smoothscale(coarse, size)


def _add_grain(surface: pygame.Surface, depth: int) -> None:
    """Lightens each pixel by up to `depth`, which reads as nap and hides the steps in a gradient."""
    noise = pygame.image.frombytes(random.Random(1813).randbytes(_TILE * _TILE), (_TILE, _TILE), "P")
    noise.set_palette([(level * (depth + 1) // 256,) * 3 for level in range(256)])
    tile = pygame.Surface(noise.size, depth=32)
    tile.blit(noise)
    places = [(x, y) for x in range(0, surface.width, _TILE) for y in range(0, surface.height, _TILE)]
    surface.fblits([(tile, place) for place in places], pygame.BLEND_RGB_ADD)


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

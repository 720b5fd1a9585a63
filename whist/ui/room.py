"""The two backdrops: the table from above, and the drawing room behind the title."""

import math
import random
from collections.abc import Callable

import pygame

_Size = tuple[int, int]
_TILE = 192


def baize(size: _Size) -> pygame.Surface:
    """Green cloth under a pool of warm light, inside a mahogany rim `round(min(size) * 0.018)` thick."""
    edge, middle = pygame.Color("#082a1e"), pygame.Color("#28643a")

    def cloth(x: float, y: float) -> pygame.Color:
        return edge.lerp(middle, math.exp(-4.2 * ((x - 0.5) ** 2 + (y - 0.48) ** 2)))

    table = _wash(size, cloth)
    _add_grain(table, 11)
    _draw_rim(table, round(min(size) * 0.018))
    return table


def drawing_room(size: _Size, stage: pygame.Rect) -> pygame.Surface:
    return baize(size)


def _wash(size: _Size, colour: Callable[[float, float], pygame.Color], cells: int = 36) -> pygame.Surface:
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


def _draw_rim(table: pygame.Surface, thickness: int) -> None:
    dark, polish = pygame.Color("#240c08"), pygame.Color("#6e2c18")
    brass = max(1, round(thickness * 0.14))
    for step in range(thickness):
        wood = dark.lerp(polish, math.sin(math.pi * (step + 0.5) / max(1, thickness - brass)) ** 2)
        colour = wood if step < thickness - brass else "#c99c45"
        pygame.draw.rect(table, colour, table.get_rect().inflate(-2 * step, -2 * step), 1)

"""What the rooms and the cloths are both painted with."""

import random
from collections.abc import Callable

import pygame

from whist.ui.paint.shapes import Size

_TILE = 384


def screen_order(picture: pygame.Surface) -> pygame.Surface:
    """Blits five times as fast as a loaded picture does; `convert_alpha` would need a display."""
    return pygame.image.frombuffer(pygame.image.tobytes(picture, "BGRA"), picture.size, "BGRA")


def quick_to_fade(picture: pygame.Surface) -> pygame.Surface:
    """With no alpha of its own, it would take 0.5 ms to fade, not 0.2."""
    copy = pygame.Surface(picture.size, pygame.SRCALPHA)
    copy.blit(picture)
    return copy


def wash(size: Size, colour: Callable[[float, float], pygame.Color], cells: int = 32) -> pygame.Surface:
    """A smooth field of colour, sampled coarsely; `colour` takes shares of the width and the height."""
    coarse = pygame.Surface((cells, cells), depth=32)
    for y in range(cells):
        for x in range(cells):
            coarse.set_at((x, y), colour(x / (cells - 1), y / (cells - 1)))
    return pygame.transform.smoothscale(coarse, size)


def add_grain(surface: pygame.Surface, depth: int) -> None:
    """Lightens each pixel by up to `depth`, which reads as nap and hides the steps in a gradient."""
    noise = pygame.image.frombytes(random.Random(1813).randbytes(_TILE * _TILE), (_TILE, _TILE), "P")
    noise.set_palette([(level * (depth + 1) // 256,) * 3 for level in range(256)])
    tile = pygame.Surface(noise.size, depth=32)
    tile.blit(noise)
    places = [(x, y) for x in range(0, surface.width, _TILE) for y in range(0, surface.height, _TILE)]
    surface.fblits([(tile, place) for place in places], pygame.BLEND_RGB_ADD)

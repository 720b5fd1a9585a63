"""A frame as a list of pictures in their places, and repainting only where it differs from the last.

That halves the mean frame.
"""

from collections.abc import Hashable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

_DIMMED = 178, 186, 176


class Stroke(NamedTuple):
    """One picture in its place. If that is taller than the picture, its middle third is repeated."""

    what: Hashable
    pixels: tuple[int, int, int, int]
    alpha: int
    dim: bool = False


Strokes = dict[Stroke, Surface | None]  # from the undermost; None is a veil


def repaint(screen: Surface, strokes: Strokes, areas: list[Rect]) -> None:
    every = list(strokes.items())
    places = [stroke.pixels for stroke in strokes]
    for area in areas:
        screen.set_clip(area)
        for index in area.collidelistall(places):
            stroke, picture = every[index]
            if picture and stroke.dim:  # quicker than finding room for a second picture of each card
                picture = picture.copy()
                picture.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            if picture is None:
                screen.fill((255 - stroke.alpha,) * 3, area, pygame.BLEND_RGB_MULT)
            elif stroke.alpha == 255:
                _lay(screen, picture, stroke.pixels)
            else:
                picture.set_alpha(stroke.alpha)
                _lay(screen, picture, stroke.pixels)
                picture.set_alpha(255)
    screen.set_clip(None)


def _lay(screen: Surface, picture: Surface, pixels: tuple[int, int, int, int]) -> None:
    x, y, width, height = pixels
    if height == picture.height:
        screen.blit(picture, pixels)
        return
    band = picture.height // 3
    foot = y + height - band
    screen.blit(picture, (x, y), (0, 0, width, band))
    for top in range(y + band, foot, band):
        screen.blit(picture, (x, top), (0, band, width, min(band, foot - top)))
    screen.blit(picture, (x, foot), (0, 2 * band, width, band))


def changed_areas(painted: Strokes, strokes: Strokes, screen: Rect) -> list[Rect]:
    """Rectangles that cover all that has come, gone or changed its place in the pile, and do not overlap."""
    then = painted.copy()  # neither copying nor making a set hashes the strokes anew
    now = strokes.copy()
    differing = set(painted) ^ set(strokes)
    for stroke in differing:
        if stroke in then:
            del then[stroke]
        else:
            del now[stroke]
    restacked = {stroke for stroke, other in zip(then, now, strict=True) if stroke != other}
    areas: list[Rect] = []
    for stroke in differing | restacked:
        area = screen.clip(stroke.pixels)
        while (touching := area.collidelist(areas)) >= 0:
            area.union_ip(areas.pop(touching))
        if area:
            areas.append(area)
    return areas

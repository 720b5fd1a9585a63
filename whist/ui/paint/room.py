"""A room by candlelight, as behind the title. Each is laid out on a stage 1000 square; see tools/art/rooms."""

import math
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from whist.assets import SPRITES
from whist.ui.paint.canvas import Canvas
from whist.ui.paint.shapes import Size
from whist.ui.paint.washes import add_grain, quick_to_fade, screen_order, wash

BITMAP_WIDTHS = (270, 1080)
_DUSK = (40, 40, 54)


class Light(NamedTuple):
    """A pool of light. Places on the stage are complex numbers: x + yj."""

    at: complex
    reach: int
    colour: tuple[int, int, int]


class RoomColours(NamedTuple):
    """What is painted round a room's furniture, and where its lights and flames are."""

    ceiling: str
    boards: str
    seams: str
    lights: tuple[Light, ...]
    flames: tuple[complex, ...]


ROOMS = {
    "salon": RoomColours(
        "#7d6947",
        "#6b4125",
        "#3d2213",
        (
            Light(205 + 370j, 300, (215, 172, 110)),
            Light(835 + 410j, 230, (170, 135, 85)),
            Light(490 + 730j, 310, (225, 205, 170)),
            Light(730 + 240j, 230, (130, 160, 205)),
        ),
        (195 + 390j, 835 + 400j),
    ),
    "meryton": RoomColours(
        "#85532a",
        "#9a6a38",
        "#5a3a1c",
        (
            Light(170 + 220j, 230, (170, 140, 95)),
            Light(830 + 220j, 230, (170, 140, 95)),
            Light(500 + 230j, 250, (170, 155, 120)),
            Light(500 + 720j, 390, (235, 215, 170)),
        ),
        (142 + 190j, 858 + 190j, 500 + 614j),
    ),
    "parlour": RoomColours(
        "#d8c7a0",
        "#85532a",
        "#4d2c14",
        (
            Light(660 + 650j, 260, (220, 150, 75)),
            Light(660 + 340j, 260, (185, 155, 110)),
            Light(220 + 380j, 260, (170, 150, 115)),
            Light(400 + 800j, 300, (215, 195, 155)),
        ),
        (510 + 330j, 810 + 330j, 196 + 650j),
    ),
    "lodge": RoomColours(
        "#ddd2b4",
        "#94663a",
        "#5a3a1c",
        (
            Light(500 + 290j, 280, (190, 180, 160)),
            Light(206 + 340j, 210, (165, 140, 100)),
            Light(794 + 340j, 210, (165, 140, 100)),
            Light(500 + 760j, 350, (225, 210, 180)),
        ),
        (206 + 310j, 794 + 310j, 500 + 630j),
    ),
    "highbury": RoomColours(
        "#e9dfc4",
        "#94663a",
        "#5a3a1c",
        (
            Light(225 + 660j, 220, (200, 140, 70)),
            Light(225 + 310j, 240, (185, 160, 110)),
            Light(720 + 370j, 300, (215, 205, 190)),
            Light(570 + 830j, 290, (200, 185, 150)),
        ),
        (94 + 334j, 350 + 334j, 222 + 650j),
    ),
    "bath": RoomColours(
        "#ead9ae",
        "#b98c50",
        "#7d5a2e",
        (
            Light(500 + 300j, 360, (225, 215, 195)),
            Light(130 + 390j, 200, (120, 100, 65)),
            Light(870 + 390j, 200, (120, 100, 65)),
            Light(480 + 770j, 290, (225, 215, 190)),
        ),
        (500 + 230j, 216 + 690j),
    ),
    "rosings": RoomColours(
        "#a0722a",
        "#2a2226",
        "#2a2226",
        (
            Light(500 + 240j, 270, (195, 175, 135)),
            Light(160 + 300j, 230, (165, 135, 90)),
            Light(840 + 300j, 230, (165, 135, 90)),
            Light(500 + 740j, 370, (235, 205, 160)),
        ),
        (260 + 280j, 740 + 280j, 500 + 620j),
    ),
}


def draw_backdrop(canvas: Canvas, name: str, stage: FRect) -> None:
    """The room over the whole screen, lit within `stage` and dark around it."""
    pixels = tuple(round(side * canvas.unit) for side in stage)
    canvas.backdrop(("room", name, pixels), lambda size: paint(name, size, Rect(pixels)))


def draw_view(canvas: Canvas, name: str, box: FRect) -> None:
    """The lit part of the room as a picture, cropped to fill `box`."""
    canvas.picture(("room", name), box, partial(_view, name))


def _view(name: str, size: Size) -> Surface:
    side = round(max(size) * 1.06)
    return quick_to_fade(paint(name, size, Rect((size[0] - side) // 2, round((size[1] - side) * 0.4), side, side)))


def paint(name: str, size: Size, stage: Rect) -> Surface:
    """The room fitted into `stage`. It carries on around it, in the dark."""
    scale = max(min(stage.size), 16) / 1000
    origin = complex(*stage.center) - scale * (500 + 500j)

    def place(x: float, y: float) -> Size:
        return round(origin.real + x * scale), round(origin.imag + y * scale)

    room = ROOMS[name]
    picture = Surface(size, depth=32)
    left, top = place(0, 0)
    bay = _bay(name, scale)
    picture.fill(room.ceiling, (0, 0, size[0], top))
    _lay_floor(picture, room, top + bay.height - 1, place(500, 250), 60 * scale)
    picture.fblits([(bay, (x, top)) for x in range(left % bay.width - bay.width, size[0], bay.width)])
    picture.blit(screen_order(_furniture(name, round(1000 * scale))), (left, top))
    light = wash(size, lambda x, y: _light_at(room, (complex(x * size[0], y * size[1]) - origin) / scale))
    picture.blit(light, special_flags=pygame.BLEND_RGB_MULT)
    add_grain(picture, 4)
    return picture


def _bay(name: str, scale: float) -> Surface:
    """One repeat of the wall, made opaque so that it copies quickly. Its last column may be only partly covered."""
    size = math.ceil(240 * scale), math.ceil(720 * scale)
    drawn = pygame.image.load_sized_svg(SPRITES / f"rooms/{name}-bay.svg", size)
    bay = Surface((max(1, drawn.width - 1), drawn.height), depth=32)
    bay.blit(screen_order(drawn))
    return bay


def _furniture(name: str, width: int) -> Surface:
    """Up to 1080p a ready-made bitmap is as sharp as the drawing, and loads in 29 ms, not 84."""
    size = width, round(width * 1.1)
    ready = next((each for each in BITMAP_WIDTHS if each >= width), None)
    if ready is None:
        return pygame.image.load_sized_svg(SPRITES / f"rooms/{name}.svg", size)
    return pygame.transform.smoothscale(pygame.image.load(SPRITES / f"rooms/{name}-{ready}.png"), size)


def _lay_floor(picture: Surface, room: RoomColours, top: int, vanishing: Size, board: float) -> None:
    """Boards `board` wide at the wall, which run from the vanishing point to the foot of the screen."""
    picture.fill(room.boards, (0, top, picture.width, picture.height))
    spread = (picture.height - vanishing[1]) / max(1, top - vanishing[1])
    count = int(picture.width / board) + 1
    for offset in (k * board for k in range(-count, count)):
        ends = (vanishing[0] + offset, top), (vanishing[0] + offset * spread, picture.height)
        pygame.draw.aaline(picture, room.seams, *ends)


def _light_at(room: RoomColours, point: complex) -> pygame.Color:
    red, green, blue = map(float, _DUSK)
    # However near the candles, the light fails at the edge of the stage, where the menu begins.
    within = 1 / (1 + (max(abs(point.real - 500), point.imag - 500) / 510) ** 16)
    for source, reach, colour in room.lights:
        share = within * math.exp(-((abs(point - source) / reach) ** 2))
        red = red + colour[0] * share
        green = green + colour[1] * share
        blue = blue + colour[2] * share
    return pygame.Color(min(255, round(red)), min(255, round(green)), min(255, round(blue)))

"""The Season's four places, as tinted engravings. Each stands on y = 0, about x = 0, and is 300 wide."""

import math

from tools.art.curves import Point, polar, straight, through
from tools.art.palette import CRIMSON, GOLD, IVORY, NAVY, UMBER
from tools.art.svg import box, disc, ellipse, line, mirrored, path, put, shape

STONE = "#f3e9cf"
HONEY = "#ecd39a"
BRICK = "#c9805c"
SHADE = "#c9b68c"
TILE = "#9c5238"
LEAD = "#76808f"
GLASS = "#3f4c63"
LAWN = "#bcc58a"
LEAF = "#8ca666"
DARK_LEAF = "#5f8253"
WATER = "#a9c6c8"


def _flat(fill: str, *corners: Point) -> str:
    return path(straight(corners), fill, UMBER, 0.9)


def _wall(left: float, right: float, top: float, fill: str, foot: float = 0) -> str:
    return box(complex(left, top), complex(right - left, foot - top), fill, UMBER, 0.9)


def _window(at: Point, wide: float = 7, high: float = 11) -> str:
    corner = at - complex(wide, high) / 2
    bars = straight([at - high / 2 * 1j, at + high / 2 * 1j], False) + straight([at - wide / 2, at + wide / 2], False)
    return box(corner, complex(wide, high), GLASS, IVORY, 0.9) + path(bars, "none", IVORY, 0.6)


def _door(x: float, fill: str = NAVY, high: float = 16) -> str:
    return disc(complex(x, -high), 4.5, IVORY, UMBER, 0.7) + _wall(x - 4.5, x + 4.5, -high, fill)


def _chimney(x: float, top: float, fill: str) -> str:
    pots = "".join(_wall(x + side - 1.2, x + side + 1.2, top - 4, TILE, top) for side in (-2.2, 2.2))
    return pots + _wall(x - 4.5, x + 4.5, top, fill, top + 18)


def house(left: float, right: float, floors: int, bays: int, wall: str, roof: str, door: int | None = None) -> str:
    top, bay = -21.0 * floors - 2, (right - left) / bays
    art = _chimney(left + 11, top - 21, wall) + _chimney(right - 11, top - 21, wall) + _wall(left, right, top, wall)
    art += _flat(
        roof, complex(left - 2, top), complex(left + 9, top - 14), complex(right - 9, top - 14), complex(right + 2, top)
    )
    art += box(complex(left, top + 0.5), complex(right - left, 2.5), UMBER, opacity=0.25)
    for floor in range(floors):
        for number in range(bays):
            x = left + bay * (number + 0.5)
            art += _door(x, high=13) if (floor, number) == (0, door) else _window(complex(x, -12 - 21 * floor))
    return art


def _portico(half: float, top: float, columns: int, foot: float = 0) -> str:
    art = _wall(-half, half, top, SHADE, foot) + put(_door(0), foot * 1j)
    for number in range(columns):
        x = -half + 3 + (2 * half - 6) * number / (columns - 1)
        art += _wall(x - 2.4, x + 2.4, top, IVORY, foot)
    peak = complex(0, top - 5 - half * 0.45)
    art += _wall(-half - 2, half + 2, top - 5, IVORY, top) + _flat(
        IVORY, complex(-half - 5, top - 5), peak, complex(half + 5, top - 5)
    )
    return art + disc(complex(0, top - 5 - half * 0.18), half * 0.09, GOLD, UMBER, 0.6)


def tree(at: Point, size: float, fill: str = LEAF) -> str:
    lobes = [(-1j * 1.25 + polar(0.46, 60 * k + 17 * size), 0.42) for k in range(6)]
    crown = "".join(disc(at + centre * size, radius * size, fill, UMBER, 1.5) for centre, radius in lobes)
    crown += "".join(disc(at + centre * size, radius * size, fill) for centre, radius in [*lobes, (-1.25j, 0.5)])
    tufts = (-0.35 - 1.5j, 0.25 - 1.65j, 0.4 - 1.15j, -0.1 - 1.1j, -0.5 - 0.95j, 0.15 - 0.75j)[: int(size / 5)]
    curves = (through(at + (tuft + step) * size for step in (-0.14, 0.08j, 0.14 - 0.03j)) for tuft in tufts)
    light = line(";".join(curves), UMBER, 0.7, 0.55)
    shadow = ellipse(at + 0.25 * size, 0.7 * size, 0.14 * size, UMBER, opacity=0.18)
    return shadow + box(at + complex(-0.08, -0.6) * size, complex(0.16, 0.6) * size, UMBER) + crown + light


def poplar(at: Point, size: float) -> str:
    return put(
        box(-0.7 - 6j, 1.4 + 6j, UMBER) + shape("0,-40! 5,-26 6,-12 0,-4 -6,-12 -5,-26", DARK_LEAF, UMBER, 0.7),
        at,
        size / 40,
    )


def _ground(fill: str = LAWN) -> str:
    return shape("-148,2! -100,-7 0,-9 100,-7 148,2! 96,11 0,14 -96,11", fill, opacity=0.9)


def church(at: Point, scale: float = 1) -> str:
    tower = _wall(-12, 12, -84, STONE) + _flat(LEAD, -11 - 84j, -140j, 11 - 84j) + _wall(-14, 14, -88, STONE, -83)
    tower += disc(-70j, 6, IVORY, UMBER, 0.9) + line("0,-74 0,-70;0,-70 3,-68;0,-140 0,-148;-4,-145 4,-145", UMBER, 1)
    return put(tower + _window(-48j, 6, 16) + _door(0, TILE), at, scale)


def meryton() -> str:
    gable = _wall(-22, 22, -44, IVORY) + _flat(IVORY, -25 - 44j, -72j, 25 - 44j)
    gable += line("-22,-23 22,-23;-11,-23 -11,-59;11,-23 11,-59;0,-44 0,-72;-22,-23 -11,-44;22,-23 11,-44", UMBER, 1.6)
    gable += _window(-33j, 11, 11) + _window(-9 - 12j, 17, 12) + _door(12, CRIMSON, 14)
    sign = line("120,-46 136,-46", UMBER, 1.4) + _wall(124, 135, -44, CRIMSON, -31) + disc(129.5 - 37.5j, 3, GOLD)
    behind = _ground("#dccb9f") + tree(-124 - 2j, 27) + tree(66 - 44j, 27, DARK_LEAF) + church(-38 - 4j)
    street = house(-112, -54, 2, 3, BRICK, LEAD, 1) + put(gable, 0j) + house(22, 70, 3, 3, HONEY, TILE, 0)
    return behind + street + house(70, 120, 2, 3, BRICK, TILE, 1) + sign


def highbury() -> str:
    grove = tree(-84 - 6j, 47, DARK_LEAF) + tree(76 - 8j, 56, DARK_LEAF) + poplar(-42 - 40j, 92) + poplar(-24 - 40j, 78)
    home = house(-92, -50, 1, 2, STONE, LEAD) + house(50, 92, 1, 2, STONE, LEAD) + house(-56, 56, 3, 5, STONE, LEAD)
    drive = shape("-10,0! 10,0! 22,7 44,13! -14,14! -6,7", "#e6d6a8", UMBER, 0.5)
    roses = "".join(
        disc(complex(x, -2), 7, LEAF, UMBER, 0.7)
        + disc(complex(x - 2, -4), 1.5, CRIMSON)
        + disc(complex(x + 3, -1), 1.5, IVORY)
        for x in (28, 40, 96)
    )
    return (
        _ground()
        + grove
        + home
        + drive
        + _portico(15, -24, 2)
        + mirrored(roses)
        + tree(-122 + 4j, 27)
        + tree(124 + 4j, 22)
    )


def bath() -> str:
    """The crescent, whose ends come towards us, with the abbey behind."""
    hills = shape("-140,-10! -104,-84 -50,-100 20,-84 90,-98 142,-14!", LAWN, opacity=0.7)
    pinnacles = "".join(_flat(HONEY, x - 3 - 122j, x - 140j, x + 3 - 122j) for x in (-15, 0, 15))
    abbey = pinnacles + _wall(-18, 18, -122, HONEY, -50) + "".join(_window(x - 104j, 7, 22) for x in (-8, 8))
    art = hills + put(abbey, 52 + 0j) + tree(-66 - 62j, 22, DARK_LEAF) + tree(-36 - 64j, 17) + _ground()
    art += shape("-120,4! -70,-20 0,-28 70,-20 120,4! 0,12", LAWN)

    def edge(number: float) -> tuple[Point, float]:
        angle = math.radians(number * 7.2)
        return complex(138 * math.sin(angle), 22 - 46 * math.cos(angle)), 1.42 - 0.62 * math.cos(angle)

    half = ""
    for number in range(10):
        near, big = edge(number + 1)
        far, small = edge(number)
        middle, size = edge(number + 0.5)
        half += put(_chimney(0, -70, HONEY), far, small * 0.95) * (number % 2)
        half += _flat(LEAD, far - 52j * small, far - 61j * small, near - 61j * big, near - 52j * big)
        half += _flat(HONEY, far, far - 52j * small, near - 52j * big, near)
        half += "".join(_window(middle - up * size * 1j, (near - far).real * 0.36, 9.5 * size) for up in (9, 27, 42))
        half += _flat(IVORY, far - 48j * small, far - 53j * small, near - 53j * big, near - 48j * big)
        half += _flat(IVORY, far - 17j * small, far - 19j * small, near - 19j * big, near - 17j * big)
        half += _flat(IVORY, *(far + complex(x, -y) * small for x, y in ((-1.4, 19), (-1.4, 48), (1.4, 48), (1.4, 19))))
    return art + mirrored(half)


def rosings() -> str:
    dome = shape("-24,-102! -19,-120 0,-130 19,-120 24,-102!", LEAD, UMBER, 0.9) + _wall(-26, 26, -102, STONE, -80)
    dome += (
        _wall(-3.5, 3.5, -138, STONE, -129) + line("0,-138 0,-154", UMBER, 1) + _flat(CRIMSON, -154j, 15 - 150j, -146j)
    )
    wing = house(66, 104, 2, 3, STONE, LEAD) + house(100, 134, 3, 2, STONE, LEAD)
    steps = "".join(_wall(-34 - 4 * k, 34 + 4 * k, -9 + 3 * k, IVORY, -6 + 3 * k) for k in range(4))
    yews = "".join(_flat(DARK_LEAF, at - 6, at - 21j, at + 6) for at in (60 + 8j, 88 + 8j, 116 + 7j))
    front = house(-70, 70, 3, 9, STONE, LEAD) + _portico(33, -62, 6, -9) + steps
    return _ground() + mirrored(tree(88 - 36j, 33, DARK_LEAF) + wing) + dome + front + mirrored(yews)


PLACES = {"meryton": meryton, "highbury": highbury, "bath": bath, "rosings": rosings}

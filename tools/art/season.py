"""The Season's map, wide and upright, and its seals. The game sets the places and the evenings on the map."""

from random import Random

from tools.art.curves import Point, polar, straight, through, walk
from tools.art.ornament import star
from tools.art.palette import BRONZE, CRIMSON, INK, IVORY, NAVY, SUIT_INK, UMBER, WHITE
from tools.art.pips import pip
from tools.art.places import (
    BRICK,
    DARK_LEAF,
    LAWN,
    LEAD,
    LEAF,
    PLACES,
    SHADE,
    STONE,
    TILE,
    WATER,
    church,
    house,
    poplar,
    tree,
)
from tools.art.svg import around, box, brush, disc, document, ellipse, line, path, put, radial, shape
from whist.ui.season.map import TALL, WIDE, Chart

PAPER, FOXED = "#f6ecd0", "#e4cf9c"


def _compass() -> str:
    def point(reach: float, dark: str) -> str:
        return path(straight([0j, -7 - 7j, -reach * 1j]), IVORY, UMBER, 0.7) + path(
            straight([0j, 7 - 7j, -reach * 1j]), dark, UMBER, 0.7
        )

    dial = (
        disc(0j, 36, PAPER, UMBER, 1) + disc(0j, 31, "none", UMBER, 0.6) + around(line("0,-31 0,-36", UMBER, 0.7), 32)
    )
    suits = "".join(
        put(pip(suit, 0j, 15).replace(SUIT_INK, ink), polar(58, 90 * k - 90))
        for k, (suit, ink) in enumerate(zip("SHCD", (INK, CRIMSON) * 2, strict=True))
    )
    return dial + put(around(point(30, BRONZE), 4), turn=45) + around(point(48, NAVY), 4) + suits


def _carriage() -> str:
    wheel = disc(0j, 9, "none", UMBER, 1.5) + around(line("0,0 0,9", UMBER, 0.6), 10)
    body = shape("-22,-38! 10,-38! 11,-22 4,-11! -14,-11! -22,-20", "#d9a93f", UMBER, 1) + box(
        -24 - 41j, 36 + 4j, INK, r=2
    )
    body += box(-12 - 34j, 13 + 10j, NAVY) + line("8,-16 40,-21;11,-27 20,-27;19,-34 52,-31", UMBER, 1.1)
    driver = shape("12,-27! 13,-39 18,-39 20,-27!", CRIMSON) + disc(16 - 42j, 2.8, INK) + box(13.5 - 50j, 5 + 6j, INK)
    horse = shape("30,-22 36,-26 48,-25 55,-35 58,-38! 59,-35 65,-29! 63,-27! 58,-29 54,-18 48,-14 34,-15", UMBER)
    horse += line("33,-17 29,-9 24,-3;36,-16 38,-8 35,0;51,-17 58,-12 57,-5;49,-15 48,-7 50,0", UMBER, 2.2)
    return (
        body
        + driver
        + horse
        + brush("31,-23 25,-22 22,-14", UMBER, 3)
        + put(wheel, -17 - 9j)
        + put(wheel, 11 - 7j, 0.78)
    )


def _hill(at: Point, size: float) -> str:
    slope = shape("-50,0! -26,-16 -4,-28 18,-20 50,0!", LAWN, opacity=0.55) + brush(
        "-50,0 -26,-16 -4,-28 18,-20 50,0", UMBER, 1.6
    )
    return put(
        slope
        + line(";".join(f"{x},{-24 + x * 0.5} {x - 5},{-11 + x * 0.25}" for x in range(4, 40, 5)), UMBER, 0.6, 0.6),
        at,
        size,
    )


def _cartouche() -> str:
    outline = "-136,0! -128,-34! -104,-46 0,-54 104,-46 128,-34! 136,0! 128,40! 104,52 0,60 -104,52 -128,40!"
    return (
        put(shape(outline, UMBER, opacity=0.2), 3 + 4j)
        + shape(outline, IVORY, UMBER, 1.4)
        + put(shape(outline, "none", BRONZE, 1), scale=0.94)
    )


def _country(
    chart: Chart, road: str, river: str, compass: Point, carriage: Point, hills: list[Point], village: Point
) -> str:
    width, height = chart.size
    size = complex(width, height)
    heading = complex(*chart.heading)
    art = radial("paper", size / 2, abs(size) / 2, PAPER, PAPER, FOXED) + box(0j, size, "url(#paper)", r=8)
    art += line(river, UMBER, 11, 0.55) + line(river, WATER, 9.5) + line(river, WHITE, 1, 0.6)
    art += (
        line(road, UMBER, 15) + line(road, "#ead7a4", 12.6) + "".join(disc(at, 1.1, UMBER) for at, _ in walk(road, 170))
    )

    # The woods keep clear of all that is to be read.
    clear = [(at, 30.0) for at, _ in walk(road, 90)] + [(at, 22.0) for at, _ in walk(river, 40)]
    clear += [(complex(x + across, y - 50), 112.0) for x, y in chart.places for across in (-64, 0, 64)]
    clear += [(complex(x, y + 8), 62.0) for x, y in chart.stops] + [(heading + across, 84.0) for across in (-74, 0, 74)]
    clear += [(compass, 88.0), (carriage + 20 - 20j, 62.0), (village - 20j, 40.0), *((at - 8j, 46.0) for at in hills)]
    chance = Random(1811)
    things = [(at, _hill(at, 0.9)) for at in hills]
    for _ in range(46):
        wood = complex(chance.random() * width, chance.random() * height)
        for _ in range(9):
            at = wood + complex(chance.random() * 96 - 48, chance.random() * 50 - 25)
            inside = 36 < at.real < width - 36 and 52 < at.imag < height - 26
            if inside and all(abs(at - 10j - centre) > reach for centre, reach in clear):
                kind = chance.random()
                things.append(
                    (at, poplar(at, 32) if kind < 0.15 else tree(at, 8 + 5 * kind, LEAF if kind > 0.5 else DARK_LEAF))
                )
                clear.append((at - 10j, 13))
    art += "".join(thing for _, thing in sorted(things, key=lambda each: each[0].imag)) + put(
        church(0j) + house(12, 78, 1, 3, STONE, TILE) + house(-84, -30, 1, 3, BRICK, LEAD, 1), village, 0.38
    )
    art += put(_compass(), compass) + put(_carriage(), carriage) + put(_cartouche(), heading + 4j)
    border = box(7 + 7j, size - 14 - 14j, "none", SHADE, 7) + box(3.5 + 3.5j, size - 7 - 7j, "none", UMBER, 1.4, r=4)
    return document(int(width), int(height), art, border, box(11 + 11j, size - 22 - 22j, "none", UMBER, 1))


def _road(chart: Chart, first: Point, between: list[str], last: Point) -> str:
    """Through every stop, and by way of `between` from each place to the next."""
    stops = [through(complex(*at) for at in chart.stops[n : n + 3]) for n in range(0, len(chart.stops), 3)]
    return " ".join(
        [through([first]), *(f"{there} {on}" for there, on in zip(stops, [*between, through([last])], strict=True))]
    )


def _seal() -> str:
    edge = through(50 + 50j + polar(45 + 2.6 * (-1) ** k + k * 7 % 3, 22.5 * k) for k in range(16))
    wax = (
        shape(edge, SUIT_INK, UMBER, 2.5)
        + disc(50 + 50j, 32, INK, opacity=0.2)
        + disc(50 + 50j, 32, "none", WHITE, 2.5, 0.4)
    )
    return wax + path(star(50 + 50j, 8, 25, 10), IVORY, opacity=0.92) + brush("16,44 24,24 44,14", WHITE, 4, 0.5)


def season() -> dict[str, str]:
    wide_road = _road(WIDE, 14 + 296j, ["302,350 296,440", "636,452 626,350", "892,350 880,440"], 1218 + 466j)
    tall_road = _road(
        TALL, 376 + 132j, ["660,340 560,356 420,372", "120,574 230,592 340,600", "650,810 540,826 410,842"], 14 + 1030j
    )
    wide = _country(
        WIDE,
        wide_road,
        "930,14 946,90 926,170 948,236 840,400 760,450 730,520 690,570",
        120 + 462j,
        1100 + 150j,
        [1040 + 84j, 1120 + 70j, 700 + 424j, 240 + 540j],
        810 + 520j,
    )
    tall = _country(
        TALL,
        tall_road,
        "14,380 90,392 170,372 260,392 340,350 440,310 540,330 738,400",
        660 + 110j,
        80 + 900j,
        [96 + 96j, 170 + 70j, 620 + 650j],
        690 + 620j,
    )
    empty = disc(50 + 50j, 38, IVORY, SUIT_INK, 4) + ellipse(50 + 50j, 27, 27, "none", SUIT_INK, 2, 0.4)
    return {
        "map-wide": wide,
        "map-tall": tall,
        "seal": document(100, 100, _seal(), ink=CRIMSON),
        "no-seal": document(100, 100, empty, ink=UMBER),
        **{name: document(300, 178, put(draw(), 150 + 163j)) for name, draw in PLACES.items()},
    }

"""The engraved backs. Each has one bold device, which still tells when the fine lines blur."""

import math

from tools.art.curves import oval, polar, smooth, spiral, straight, through
from tools.art.ornament import beads, flower, leaf, palmette, sprig, star
from tools.art.palette import (
    BRONZE,
    CLARET,
    CREAM,
    CRIMSON,
    FOREST,
    GLEAM,
    GOLD,
    GREEN,
    INK,
    IVORY,
    LINEN,
    MIDNIGHT,
    NAVY,
    PLUM,
    SKY,
    UMBER,
    WHITE,
)
from tools.art.stock import CENTRE, HEIGHT, WIDTH, blank, both_ways, inset
from tools.art.svg import around, box, brush, disc, document, ellipse, line, mirrored, path, put, shape


def _quartered(art: str) -> str:
    return both_ways(mirrored(art, CENTRE.real))


def _guilloche(rx: float, ry: float, depth: float, lobes: int, threads: int, colour: str) -> str:
    """Waves plaited round an oval, as a rose engine cuts them."""
    steps = lobes * 4
    data = ""
    for thread in range(threads):
        waves = (depth * math.sin(math.pi * k / 2) for k in range(steps))
        shift = 360 / lobes * thread / threads
        points = (oval(CENTRE, rx + wave, ry + wave, 360 * k / steps + shift) for k, wave in enumerate(waves))
        data += smooth(through(points), closed=True)
    return path(data, stroke=colour, width=0.7)


def crimson() -> str:
    """An engine-turned oval on a field of interlocking rings."""
    rings = "".join(
        disc(complex(45 + 20 * column, 45 + 20 * row), 14.1, stroke="#d9605a", width=0.7)
        for column in range(9)
        for row in range(14)
    )
    spandrel = path("M25,25H72A47,47 0 0 1 25,72Z", CLARET, GOLD, 1.5) + palmette(41 + 41j, 25, 135)
    rosette = around(leaf(0j, -36j, GOLD, CLARET, 0.8, 0.17), 16) + around(leaf(0j, -23j, GLEAM, CLARET, 0.8, 0.24), 8)
    return document(
        WIDTH,
        HEIGHT,
        blank() + inset(10, CRIMSON, r=8) + rings,
        inset(20.5, stroke=CLARET, width=9) + inset(16, stroke=GOLD, width=2, r=3) + inset(25, stroke=GOLD, width=1.2),
        both_ways(beads("20.5,20.5 229.5,20.5", 25, 1.6, GLEAM) + beads("20.5,20.5 20.5,329.5", 37, 1.6, GLEAM)),
        _quartered(spandrel) + both_ways(palmette(CENTRE - 108j, 36, fill=GLEAM)),
        ellipse(CENTRE, 79, 104, CLARET, GOLD, 3) + _guilloche(62, 87, 12, 16, 4, GOLD),
        ellipse(CENTRE, 46, 70, CRIMSON, GOLD, 2.5) + put(rosette, CENTRE, 1.08) + disc(CENTRE, 6, CRIMSON, GOLD, 1.5),
        both_ways(palmette(CENTRE - 44j, 20, fill=GLEAM)),
    )


def _greek_key(count: int) -> str:
    """A run of frets along the x axis, each 14 long and 10 high."""
    fret = (0 + 10j, 0j, 10.5 + 0j, 10.5 + 6.7j, 7 + 6.7j, 7 + 3.3j, 3.5 + 3.3j, 3.5 + 10j, 14 + 10j)
    return path(straight((14 * k + point for k in range(count) for point in fret), False), stroke=GOLD, width=1.3)


def navy() -> str:
    """The star of an order, blazing inside a Greek key."""

    def edge(degrees: float) -> complex:
        way = polar(1, degrees)
        return CENTRE + way / max(abs(way.real) / 92, abs(way.imag) / 142)

    rays = "".join(straight([CENTRE, edge(5 * k - 1.2), edge(5 * k + 1.2)]) for k in range(72))
    facet = path("M0,0L-13,-30L0,-76Z", GLEAM) + path("M0,0L13,-30L0,-76Z", BRONZE)
    compass = put(around(facet, 4), CENTRE, 0.78, 45) + put(around(facet, 4), CENTRE, 1.08)
    frets = put(_greek_key(13), 35 + 17.5j) + put(_greek_key(20), 17.5 + 314j, turn=-90)
    corner = flower(22.5 + 22.5j, 7, GOLD, NAVY, NAVY) + path(star(56 + 58j, 8, 13, 4.5), GLEAM)
    return document(
        WIDTH,
        HEIGHT,
        blank() + inset(10, MIDNIGHT, r=8) + inset(33, NAVY) + path(rays, "#3d5e94"),
        inset(33, stroke=GOLD, width=2) + both_ways(frets) + _quartered(corner),
        disc(CENTRE, 70, MIDNIGHT, GOLD, 2.5) + _guilloche(57, 57, 8, 16, 3, SKY) + compass,
        disc(CENTRE, 21, MIDNIGHT, GOLD, 3) + path(star(CENTRE, 8, 15, 6), IVORY),
        both_ways(palmette(CENTRE - 92j, 40) + mirrored(sprig("134,88 160,94 184,112", 4, 13), CENTRE.real)),
    )


def ivory() -> str:
    """A jasper lozenge on a sprigged Regency stripe."""
    stripes = "".join(
        box(complex(x - 6, 22), 12 + 306j, CREAM) + line(f"{x - 9},22 {x - 9},328;{x + 9},22 {x + 9},328", GOLD, 0.9)
        for x in range(41, 210, 42)
    )
    vines = "".join(both_ways(sprig(f"{x},175 {x},36", 11, 11, BRONZE)) for x in range(62, 190, 42))
    lozenge = "M125,52C145,102 175,142 214,175C175,208 145,248 125,298C105,248 75,208 36,175C75,142 105,102 125,52Z"
    return document(
        WIDTH,
        HEIGHT,
        blank() + stripes + vines,
        inset(17, stroke=GOLD, width=9, r=4) + inset(17, stroke=NAVY, width=3.4, r=3),
        _quartered(disc(24 + 24j, 12, NAVY, GOLD, 2) + flower(24 + 24j, 8, IVORY, NAVY)),
        path(lozenge, NAVY, IVORY, 12) + path(lozenge, NAVY, GOLD, 4),
        disc(CENTRE, 44, stroke=GOLD, width=2) + around(disc(-49j, 1.6, IVORY), 44, CENTRE),
        around(palmette(-9j, 29, fill=IVORY), 4, CENTRE) + disc(CENTRE, 5, GOLD),
        both_ways(palmette(CENTRE - 58j, 30, fill=IVORY) + palmette(CENTRE + 57, 17, 90, IVORY)),
    )


def meryton() -> str:
    """Two fiddles in a garland, on a cottage trellis."""
    russet, dark = "#a8551f", "#5f2a10"
    lattice = "".join(
        path(straight(at + corner for corner in (-13.5, -19j, 13.5, 19j)), "none", "#d98c45", 1) + disc(at, 2.2, GLEAM)
        for at in (complex(44 + 27 * column, 42 + 38 * row) for column in range(7) for row in range(8))
    )
    fiddle = shape(
        "0,-22 13,-19 16,-6 10,3! 11,12! 19,24 14,40 0,44 -14,40 -19,24 -11,12! -10,3! -16,-6 -13,-19", GOLD, dark, 1.4
    )
    fiddle += box(-3 - 52j, 6 + 32j, GOLD) + path("M-1.8,-44H1.8L3,6H-3Z", dark) + disc(-55j, 5, GOLD)
    fiddle += line("-6,-48 6,-48;-6,-43 6,-43", GLEAM, 2) + path("M-4,24H4L2,42H-2Z", dark)
    fiddle += mirrored(line("6,6 7.5,10 6.5,17 9,21", dark, 1.3)) + line("-6,17 6,17", IVORY, 1.6)
    return document(
        WIDTH,
        HEIGHT,
        blank() + inset(10, russet, r=8) + lattice,
        inset(19, stroke=dark, width=12) + inset(26, stroke=GOLD, width=1.5),
        _quartered(sprig("120,19 36,19", 8, 10, GLEAM) + sprig("19,170 19,36", 13, 10, GLEAM)),
        _quartered(disc(22 + 22j, 11, dark, GOLD, 1.5) + flower(22 + 22j, 8, IVORY, dark)),
        ellipse(CENTRE, 80, 94, dark, GOLD, 3) + ellipse(CENTRE, 74, 88, stroke=GOLD, width=0.8),
        both_ways(
            mirrored(sprig("131,251 166,234 186,182", 6, 15, GOLD), CENTRE.real) + flower(CENTRE + 77j, 9, IVORY, dark)
        ),
        both_ways(put(fiddle, CENTRE + 21 + 7j, 0.98)),
    )


def highbury() -> str:
    """Donwell strawberries, trailing round a porcelain plaque."""

    def berry(at: complex, turn: float, scale: float = 1) -> str:
        seeds = "".join(disc(seed, 0.7, GLEAM) for seed in (-4 + 7j, 6j, 4 + 7j, -2 + 11j, 2 + 11j, 15j))
        hull = "".join(leaf(1j, polar(9, way), FOREST, fat=0.22) for way in (15, 62, 118, 165))
        return put(shape("0,0 8,4 6,14 0,20 -6,14 -8,4", CRIMSON, CLARET, 0.7) + seeds + hull, at, scale, turn)

    def trefoil(at: complex, turn: float, size: float, fill: str = GREEN) -> str:
        return "".join(leaf(at, polar(size, turn + way), fill, FOREST, 0.7, 0.3) for way in (-62, 62, 0))

    sprigs = "".join(
        trefoil(at, -90, 9, "#8fbf95") if (row + column) % 2 else flower(at - 3j, 4.6, IVORY, IVORY)
        for column in range(5)
        for row in range(4)
        for at in [complex(45 + 40 * column, 50 + 36 * row)]
    )
    spray = line("125,175 125,118;125,160 106,140 96,138;125,160 144,140 154,138", FOREST, 1.6)
    spray += trefoil(125 + 128j, -90, 25) + mirrored(berry(96 + 137j, 20, 1.25), CENTRE.real)
    spray += flower(125 + 140j, 9, WHITE, LINEN) + trefoil(CENTRE + 28, 0, 23)
    return document(
        WIDTH,
        HEIGHT,
        blank() + inset(10, "#3f8560", r=8) + both_ways(sprigs),
        inset(19, stroke=FOREST, width=10) + inset(25, stroke=GOLD, width=1.6) + inset(14, stroke=GOLD, width=1, r=4),
        both_ways(beads("19,19 231,19", 22, 1.8, IVORY) + beads("19,19 19,331", 32, 1.8, IVORY)),
        "".join(disc(oval(CENTRE, 66, 88, 12 * k), 11, IVORY, GOLD, 2) for k in range(30)),
        ellipse(CENTRE, 68, 90, IVORY) + ellipse(CENTRE, 63, 85, stroke=GOLD, width=1.6),
        both_ways(spray) + flower(CENTRE, 13, WHITE, LINEN),
    )


def bath() -> str:
    """An Adam ceiling in white on jasper blue."""
    blue, deep = "#7fa3cf", "#4a6fa5"

    def fan(radius: float, first: int, last: int, step: int) -> str:
        return "".join(leaf(0j, polar(radius, way), WHITE, deep, 0.5, step / 190) for way in range(first, last, step))

    spandrel = path("M26,26H76A50,50 0 0 1 26,76Z", deep, WHITE, 2) + put(fan(43, 8, 90, 15), 28 + 28j)
    swag = beads("78,30 100,50 122,34", 9, 2.4, WHITE) + beads("30,80 46,126 32,170", 15, 2.4, WHITE)
    return document(
        WIDTH,
        HEIGHT,
        blank() + inset(10, deep, r=8) + inset(26, blue, WHITE, 2) + inset(14, stroke=WHITE, width=1, r=5),
        both_ways(beads("20,20 230,20", 27, 2, WHITE) + beads("20,20 20,330", 40, 2, WHITE)),
        _quartered(spandrel + swag + sprig("132,96 164,96 192,116", 5, 13, WHITE)),
        both_ways(palmette(CENTRE - 80j, 40, fill=WHITE) + flower(125 + 34j, 6, WHITE, deep)),
        disc(CENTRE, 73, deep, WHITE, 3) + around(disc(-66j, 2.2, WHITE), 48, CENTRE),
        disc(CENTRE, 60, stroke=GOLD, width=1.5) + put(fan(57, 0, 360, 15), CENTRE),
        disc(CENTRE, 20, deep, GOLD, 2.5) + flower(CENTRE, 14, WHITE, deep),
    )


def rosings() -> str:
    """A coronet each way, in gold on black lacquer."""
    diaper = "".join(
        path(star(complex(41 + 21 * column + 10.5 * (row % 2), 42 + 19 * row), 4, 7, 2.2), BRONZE)
        for row in range(15)
        for column in range(9 - row % 2)
    )
    coronet = shape("-22,-6 -16,-26 0,-32 16,-26 22,-6", CRIMSON)
    coronet += path("M-26,0L-34,-30L-21,-13L-16,-35L-7,-14L0,-39L7,-14L16,-35L21,-13L34,-30L26,0Z", GOLD, BRONZE, 0.8)
    coronet += "".join(disc(at, 4, IVORY) for at in (-34 - 32j, -16 - 37j, -41j, 16 - 37j, 34 - 32j))
    coronet += box(-28 - 3j, 56 + 9j, IVORY, GOLD, 1.2, r=4) + beads("-20,1.5 20,1.5", 5, 1.7, INK)
    scroll = brush(f"30,92 36,62 52,46 {spiral(66 + 50j, 13, -110, 440)}", GOLD, 5)
    scroll += brush(f"92,30 84,34 {spiral(92 + 42j, 9, -140, -400)}", GOLD, 3) + palmette(42 + 42j, 20, -45, GLEAM)
    cartouche = "M125,66C150,92 196,96 188,140C184,160 204,166 206,175C204,184 184,190 188,210C196,254 150,258 125,284"
    return document(
        WIDTH,
        HEIGHT,
        blank() + inset(10, INK, r=8) + diaper,
        inset(20, stroke=GOLD, width=11)
        + both_ways(beads("20,20 230,20", 31, 2.4, GLEAM, UMBER) + beads("20,20 20,330", 45, 2.4, GLEAM, UMBER)),
        _quartered(path("M26,26H104C96,74 62,56 26,108Z", INK) + scroll),
        mirrored(path(cartouche + "H124V66Z", PLUM), CENTRE.real)
        + mirrored(path(cartouche, "none", GOLD, 5), CENTRE.real),
        both_ways(put(coronet, CENTRE - 30j, 1.12) + palmette(CENTRE - 108j, 26, fill=GLEAM)),
        mirrored(sprig("138,175 190,175", 4, 14), CENTRE.real) + flower(CENTRE, 12, GOLD, UMBER, CRIMSON),
    )


BACKS = {draw.__name__: draw for draw in (crimson, navy, ivory, meryton, highbury, bath, rosings)}

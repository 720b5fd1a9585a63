"""Three engraved backs. Each has one bold device, which still tells when the fine lines blur."""

import math

from tools.art.curves import oval, polar, smooth, straight, through
from tools.art.ornament import beads, flower, leaf, palmette, sprig, star
from tools.art.palette import BRONZE, CLARET, CREAM, CRIMSON, GLEAM, GOLD, IVORY, MIDNIGHT, NAVY, SKY
from tools.art.stock import CENTRE, HEIGHT, WIDTH, blank, both_ways, inset
from tools.art.svg import around, box, disc, document, ellipse, line, mirrored, path, put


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


BACKS = {"crimson": crimson, "navy": navy, "ivory": ivory}

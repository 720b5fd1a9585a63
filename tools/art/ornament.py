"""Motifs that the cards, frames and furniture share."""

from tools.art.curves import Point, pair, polar, spiral, straight, through, walk
from tools.art.palette import GOLD
from tools.art.svg import brush, disc, line, mirrored, put, shape


def leaf(base: Point, reach: Point, fill: str, stroke: str = "", width: float = 0.6, fat: float = 0.19) -> str:
    left = through(base + reach * complex(x, y * fat) for x, y in ((0.35, 1), (0.7, 0.72)))
    right = through(base + reach * complex(x, -y * fat) for x, y in ((0.7, 0.72), (0.35, 1)))
    return shape(f"{pair(base)}! {left} {pair(base + reach)}! {right}", fill, stroke, width)


def sprig(curve: str, pairs: int, size: float, fill: str = GOLD, stroke: str = "", width: float = 0.6) -> str:
    """A branch of laurel whose leaves grow smaller towards its tip."""
    places = walk(curve, pairs + 1)
    art = line(curve, fill, size * 0.07) + leaf(places[-1][0], places[-1][1] * size * 0.8, fill, stroke, width)
    for k, (at, way) in reversed(list(enumerate(places))[1:]):
        reach = way * size * (1 - 0.25 * k / pairs)
        art += "".join(leaf(at - way * size * 0.2, reach * polar(1, side), fill, stroke, width) for side in (-36, 36))
    return art


def beads(curve: str, count: int, radius: float, fill: str, stroke: str = "", width: float = 0.5) -> str:
    return "".join(disc(at, radius, fill, stroke, width) for at, _ in walk(curve, count))


def star(at: Point, rays: int, outer: float, inner: float) -> str:
    """Path data, with one ray pointing up."""
    return straight(at + polar(inner if k % 2 else outer, 180 * k / rays - 90) for k in range(2 * rays))


def palmette(at: Point, size: float, turn: float = 0, fill: str = GOLD) -> str:
    """The Greek honeysuckle, growing upwards from `at`."""
    lobes = (
        "2,-6! 6,-26 13,-40 20,-41 21,-34 11,-24",
        "4,-5! 13,-20 23,-29 30,-27 28.5,-20.5 17,-16",
    )
    volute = brush(f"1,0 10,-5 {spiral(23 - 2j, 7.5, -90, 420, 0.3)}", fill, 3)
    petals = shape("0,-6! 3,-30 5.4,-44 0,-50 -5.4,-44 -3,-30", fill)
    petals += mirrored("".join(shape(lobe, fill) for lobe in lobes) + volute)
    return put(petals + disc(0j, 3.5, fill), at, size / 50, turn)


def flower(at: Point, radius: float, fill: str, edge: str, heart: str = GOLD) -> str:
    petals = "".join(disc(at + polar(radius * 0.56, 72 * k - 90), radius * 0.46, fill, edge, 0.7) for k in range(5))
    return petals + disc(at, radius * 0.5, fill) + disc(at, radius * 0.27, heart)

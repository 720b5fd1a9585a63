"""Jewels, feathers, ribbon and lace."""

from tools.art.curves import Point, pair, through, walk
from tools.art.ornament import beads
from tools.art.palette import BRONZE, INK, UMBER, WHITE
from tools.art.svg import brush, disc, line, mirrored, put, shape


def jewel(at: Point, radius: float, colour: str) -> str:
    return disc(at, radius, colour, UMBER, 0.9) + disc(at - radius * (0.3 + 0.3j), radius * 0.28, WHITE, opacity=0.8)


def pearls(curve: str, count: int, radius: float) -> str:
    return beads(curve, count, radius, WHITE, UMBER, 0.7)


def plume(curve: str, width: float, fill: str = WHITE, edge: str = BRONZE) -> str:
    """An ostrich feather, fullest towards its tip."""
    places = walk(curve, 12)
    girths = [width / 2 * share for share in (0.1, 0.3, 0.5, 0.66, 0.8, 0.92, 1, 1, 0.95, 0.82, 0.6)]
    ribs = list(zip(places, girths, strict=False))

    def barbs(side: complex) -> list[str]:
        return [f"{pair(at + way * g * side * 0.84)}! {pair(at + way * g * (side + 0.4))}!" for (at, way), g in ribs]

    back = " ".join(" ".join(reversed(barb.split())) for barb in reversed(barbs(-1j)))
    veins = ";".join(
        through([at - way * g * 0.7, at + way * g * side * 0.84]) for (at, way), g in ribs[3:] for side in (1j, -1j)
    )
    outline = f"{' '.join(barbs(1j))} {pair(places[-1][0])} {back}"
    return shape(outline, fill, edge, 0.9) + line(veins, edge, 0.5) + brush(curve, edge, 1.5)


def bow(at: Point, size: float, colour: str, turn: float = 0) -> str:
    half = shape("0,0! 7,12 13,25! 7,22! 4,27! 1,14", colour, INK, 0.8) + shape(
        "0,0! 10,-9 18,-5 15,5", colour, INK, 0.8
    )
    return put(
        mirrored(half + line("3,-1 11,-2", INK, 0.7, 0.6)) + disc(0j, 3.4, colour, INK, 0.8), at, size / 18, turn
    )


def frill(curve: str, count: int, depth: float, fill: str = WHITE) -> str:
    """Pleated lace, standing out to the left of the direction of travel."""
    places = walk(curve, 2 * count + 1)
    hem = " ".join(
        pair(at - way * 1j * depth * (1 if k % 2 else 0.78)) + "!" * (1 - k % 2) for k, (at, way) in enumerate(places)
    )
    foot = through(at for at, _ in places[-3:1:-2])
    pleats = ";".join(through([at - way * 0.15j * depth, at - way * 0.78j * depth]) for at, way in places[2:-1:2])
    return shape(f"{hem} {pair(places[-1][0])}! {foot} {pair(places[0][0])}!", fill, BRONZE, 0.9) + line(
        pleats, BRONZE, 0.6
    )

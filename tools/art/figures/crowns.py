"""Crowns and tiaras."""

from tools.art.curves import Point, pair, walk
from tools.art.figures.trimmings import jewel, pearls
from tools.art.ornament import beads, leaf
from tools.art.palette import BRONZE, CRIMSON, GLEAM, GOLD, INK, UMBER, WHITE
from tools.art.pips import pip
from tools.art.svg import around, brush, disc, line, mirrored, path, put, shape


def _crowned(upper: str, gem: str) -> str:
    """Sets a jewelled circlet under `upper`, which stands on y = -12, and puts both on the head."""
    band = shape("-43,0! 0,4 43,0! 44,-13! 0,-9 -44,-13!", GOLD, UMBER, 1.2) + line("-42,-10 0,-6.4 42,-10", GLEAM, 1.2)
    gems = "".join(jewel(at, 3.7, gem) for at, _ in walk("-33,-5 0,-2.4 33,-5", 4)) + pearls(
        "-22,-3.6 0,-2.4 22,-3.6", 3, 2.2
    )
    return put(upper + band + gems, -6 + 25j, turn=-7)


def arched_crown(velvet: str, suit: str) -> str:
    cap = shape("-40,-10! -46,-30 -28,-44 0,-41! 28,-44 46,-30 40,-10!", velvet, INK)
    arch = line("41,-12 47,-31 28,-45 2,-41", UMBER, 7) + line("41,-12 47,-31 28,-45 2,-41", GOLD, 5)
    arch += pearls("50,-24 47,-40 29,-49 11,-47", 8, 2.4) + leaf(22 - 9j, 2 - 23j, GOLD, UMBER, 1, 0.3)
    middle = shape("-5,-9! -4,-43! 4,-43! 5,-9!", GOLD, UMBER) + pip(suit, -21j, 22, GOLD, UMBER)
    cross = around(path("M0,0L-4,-7H4Z", GOLD, UMBER, 0.9), 4, -56j) + jewel(-46j, 4.6, GOLD)
    return _crowned(cap + mirrored(arch) + middle + cross, velvet)


def radiant_crown(gem: str) -> str:
    def ray(x: float, height: float) -> str:
        tip = complex(x * 1.32, -height)
        blade = shape(f"{x - 9},-9! {pair(tip)}! {x + 9},-9!", GOLD, UMBER) + shape(
            f"{x},-9! {pair(tip + 4j)}! {x + 7},-9!", BRONZE
        )
        return blade + disc(tip, 3.4, WHITE, UMBER, 0.8)

    return _crowned(mirrored(ray(9, 38) + ray(27, 36)) + mirrored(ray(35, 46) + ray(18, 51)) + ray(0, 56), gem)


def suit_crown(suit: str, velvet: str, gem: str) -> str:
    """Each point ends in the sign of the suit."""
    cap = shape("-40,-10! -32,-34 0,-46 32,-34 40,-10!", velvet, INK)
    points = shape(
        "-44,-10! -49,-34! -35,-22 -25,-37! -13,-22 0,-40! 13,-22 25,-37! 35,-22 49,-34! 44,-10! 0,-6", GOLD, UMBER, 1.2
    )
    finials = mirrored(
        put(pip(suit, -6j, 15, GOLD, UMBER), 48 - 33j, turn=16) + put(pip(suit, -6j, 17, GOLD, UMBER), 25 - 36j, turn=7)
    )
    return _crowned(
        cap + points + finials + pip(suit, -48j, 21, GOLD, UMBER) + pearls("-25,-21 0,-20 25,-21", 3, 2.8), gem
    )


def leafy_crown(suit: str, gem: str) -> str:
    def trefoil(at: Point, size: float, turn: float) -> str:
        return put(
            pip(suit, -size * 0.48j, size, GOLD, UMBER, 1.2) + jewel(-size * 0.52j, size * 0.1, gem), at, turn=turn
        )

    stalks = mirrored(
        brush("18,-4 20,-26 23,-48", UMBER, 5) + brush("18,-4 20,-26 23,-48", GOLD, 3) + disc(23 - 45j, 4, WHITE, UMBER)
    )
    cap = shape("-40,-10! -30,-30 0,-38 30,-30 40,-10!", gem, INK)
    return _crowned(cap + stalks + mirrored(trefoil(35 - 11j, 28, 14)) + trefoil(-9j, 39, 0), gem)


def tiara(points: str, gem: str) -> str:
    """A band that climbs from the ear to the brow, under `points`, which stand on y = -4."""
    band = shape("-33,5! 0,1 31,4! 33,-6! 0,-9 -34,-3!", GOLD, UMBER) + beads("-26,0 0,-4 26,-2", 7, 2.2, gem)
    return put(points + band, 1 + 14j, turn=-6)


def rising(motif: str, count: int) -> str:
    """The motif, which stands on its origin, repeated along a tiara and growing towards the brow."""
    places = enumerate(walk("-28,-3 0,-7 26,-5", count))
    return "".join(put(motif, at, 0.75 + 0.5 * k / (count - 1), -10 + 28 * k / (count - 1)) for k, (at, _) in places)


def suit_point(suit: str, gem: str) -> str:
    return (
        shape("-8,1! -2,-8 0,-18! 2,-8 8,1!", GOLD, UMBER)
        + pip(suit, -21j, 15, GOLD, GOLD, 2.6)
        + pip(suit, -21j, 14, gem)
    )


def pearl_point() -> str:
    return leaf(2j, -28j, GOLD, UMBER, 1, 0.2) + jewel(-10j, 2.6, CRIMSON) + disc(-28j, 3.6, WHITE, UMBER, 0.9)

"""What the courts hold. Each thing rises from the origin, where a hand grips it."""

from tools.art.curves import polar, spiral
from tools.art.figures.trimmings import jewel, pearls
from tools.art.ornament import beads, leaf, sprig
from tools.art.palette import BRONZE, CLARET, CRIMSON, GLEAM, GOLD, GREEN, INK, SILVER, SLATE, UMBER, WHITE
from tools.art.pips import pip
from tools.art.svg import box, brush, disc, line, mirrored, path, put, shape


def hand(cuff: str, size: float = 1) -> str:
    """Cut from the same black paper as the face, with its fingers drawn in gold and a ruffle at the wrist."""
    knuckles = "-8,-11 -12,-7.6 -10.4,-4.6! -12,-1.6 -10,1.2! -11,4 -8.6,6.6! -9,9.4 -5,12"
    fist = shape(f"{knuckles} -4.6,22! 8.4,22! 9,13 13,3 12,-7 6,-15 -2,-19 -5.4,-16.4 -1,-11.6!", INK)
    fingers = brush("-10,-4.6 -3,-5.4 4,-4;-9.6,1.2 -3,0.4 4,1.8;-8,6.6 -2,6 4,7.2;-2,-11.4 3,-10 7,-6", GOLD, 1.2)
    sleeve = shape("-8,20! 12,20! 15,34! -12,34!", cuff, INK) + line("-8,24 12.4,24", GOLD, 2.4)
    return put(fist + fingers, scale=size) + sleeve + pearls("-6.4,19 2,18.4 10.4,19", 5, 2.6)


def _staff(top: float, colour: str = GOLD, width: float = 4.4) -> str:
    return line(f"0,16 0,{top}", UMBER, width + 2) + line(f"0,16 0,{top}", colour, width)


def sword() -> str:
    blade = path("M-6,-22L-5,-158L0,-176L5,-158L6,-22Z", WHITE, SLATE, 1.1) + path(
        "M0,-22V-174L4.5,-158L5.5,-22Z", "#a9aebb"
    )
    guard = shape("-21,-29! -12,-25 0,-28! 12,-25 21,-29! 14,-18 0,-17 -14,-18", GOLD, UMBER)
    return blade + _staff(-20) + guard + mirrored(disc(20 - 28j, 3.4, GOLD, UMBER)) + jewel(-22j, 3.8, CRIMSON)


def sceptre(suit: str, gem: str) -> str:
    knops = "".join(box(complex(-6, y), 12 + 6j, GLEAM, UMBER, r=3) for y in (-34, -72, -108))
    cup = mirrored(leaf(-108j, 16 - 18j, GOLD, UMBER, 1))
    return _staff(-125) + knops + cup + pip(suit, -139j, 38, gem, GOLD, 3.2) + jewel(-69j, 3.4, gem)


def axe() -> str:
    blade = shape("3,-142! 13,-146 21,-160! 30,-134 21,-106! 13,-120 3,-124!", SILVER, SLATE, 1.1)
    spike = shape("-3,-139! -20,-133! -3,-127!", SILVER, SLATE) + leaf(-146j, -30j, GOLD, UMBER, 1, 0.16)
    return (
        _staff(-150, CLARET)
        + blade
        + spike
        + box(-5 - 146j, 10 + 26j, GOLD, UMBER, r=2)
        + pip("D", 17 - 133j, 14, GOLD, UMBER, 0.7)
    )


def orb(gem: str) -> str:
    globe = (
        disc(-32j, 21, gem, UMBER, 1.2)
        + line("-20,-33 0,-28 20,-33;0,-29 0,-52", GOLD, 5)
        + pearls("-16,-31 0,-28 16,-31", 5, 1.8)
    )
    return _staff(-12) + globe + brush("-16,-38 -13,-45 -6,-49", WHITE, 2.6, 0.7) + pip("C", -67j, 30, GOLD, UMBER, 1.1)


def halberd() -> str:
    tassel = shape("0,-116! 9,-102 10,-84! -10,-84! -9,-102", CRIMSON, INK) + line(
        "-4,-104 -5,-86;4,-104 5,-86;0,-104 0,-86", GOLD, 0.9
    )
    return (
        _staff(-125, BRONZE)
        + tassel
        + put(pip("S", 0j, 32, SILVER, SLATE, 1.2), -136j)
        + leaf(-138j, -38j, WHITE, SLATE, 1, 0.11)
        + jewel(-117j, 5, GOLD)
    )


def pennon(suit: str, colour: str) -> str:
    flag = shape("2,-148! 16,-148 36,-138! 24,-128! 36,-112! 16,-116 2,-112!", colour, UMBER)
    return (
        flag + pip(suit, 14 - 131j, 16, WHITE) + _staff(-150, BRONZE, 3.4) + leaf(-148j, -28j, SILVER, SLATE, 1, 0.16)
    )


def cane() -> str:
    cord = line("0,-64 12,-56 15,-40", CRIMSON, 1.6) + shape("15,-43! 20,-26! 10,-26!", CRIMSON, INK, 0.7)
    return _staff(-76, INK) + cord + box(-4.5 - 78j, 9 + 14j, GOLD, UMBER, r=2) + pip("D", -91j, 32, CRIMSON, GOLD, 3)


def arrow() -> str:
    return _staff(-140, BRONZE, 3) + mirrored(
        shape("1.5,-84! 12,-100 13,-146! 1.5,-130!", WHITE, UMBER)
        + line("2,-96 12,-110;2,-108 12,-122;2,-120 12,-134", GREEN, 3)
    )


def rose() -> str:
    petals = "".join(disc(polar(11, 72 * k - 90), 9.5, CRIMSON, CLARET, 1.2) for k in range(5))
    bloom = petals + disc(0j, 11.5, CRIMSON, CLARET, 1.2) + brush(spiral(0j, 10, 0, 620, 0.15), "#f2a7a4", 1.9)
    leaves = "".join(
        leaf(at, reach, GREEN, INK, 0.7, 0.27)
        for at, reach in ((3 - 34j, 20 - 17j), (3 - 48j, -20 - 14j), (2 - 62j, 21 - 9j))
    )
    return line("0,16 3,-40 0,-80", GREEN, 3) + leaves + put(bloom, -88j)


def lily() -> str:
    petals = mirrored(shape("0,0! 6,-20 16,-30 25,-24! 15,-20 8,-6", WHITE, UMBER)) + leaf(
        2j, -42j, WHITE, UMBER, 1, 0.2
    )
    stamens = line("0,-14 -9,-38;0,-14 9,-38", BRONZE, 1) + beads("-9,-39 9,-39", 2, 2.2, GOLD, UMBER)
    leaves = leaf(1 - 22j, 19 - 38j, GREEN, INK, 0.7, 0.12) + leaf(1 - 38j, -15 - 32j, GREEN, INK, 0.7, 0.13)
    return line("0,16 2,-40 0,-84", GREEN, 3) + leaves + put(stamens + petals, -82j)


def fan(colour: str) -> str:
    pleat = (
        path("M0,0L-2,-32H2Z", GLEAM, UMBER, 0.6)
        + path("M-3,-30L-6.4,-68Q0,-74 6.4,-68L3,-30Z", colour, UMBER, 0.7)
        + disc(-62j, 2.2, GOLD)
        + line("0,-36 0,-55", GOLD, 0.9)
    )
    return "".join(put(pleat, -6j, turn=turn) for turn in range(-33, 23, 9))


def branch() -> str:
    return (
        line("0,14 0,-20", GREEN, 2.4)
        + sprig("0,-14 0,-50 6,-96", 5, 25, GREEN, INK, 0.7)
        + beads("8,-34 6,-60 13,-86", 3, 3.2, CRIMSON, CLARET)
        + beads("-10,-48 -7,-74", 2, 3.2, CRIMSON, CLARET)
    )

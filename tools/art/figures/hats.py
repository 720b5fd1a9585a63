"""Crowns, tiaras, hats and caps."""

from tools.art.curves import Point, pair, polar, through, walk
from tools.art.ornament import beads, flower, leaf, palmette, sprig, star
from tools.art.palette import BRONZE, CRIMSON, GLEAM, GOLD, INK, LINEN, NAVY, ROSE, SLATE, UMBER, WHITE
from tools.art.pips import pip
from tools.art.svg import around, brush, disc, ellipse, line, mirrored, path, put, shape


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
    veins = ";".join(through([at - way * g * 0.7, at + way * g * side * 0.84]) for (at, way), g in ribs[3:] for side in (1j, -1j))
    outline = f"{' '.join(barbs(1j))} {pair(places[-1][0])} {back}"
    return shape(outline, fill, edge, 0.9) + line(veins, edge, 0.5) + brush(curve, edge, 1.5)


def bow(at: Point, size: float, colour: str, turn: float = 0) -> str:
    half = shape("0,0! 7,12 13,25! 7,22! 4,27! 1,14", colour, INK, 0.8) + shape("0,0! 10,-9 18,-5 15,5", colour, INK, 0.8)
    return put(mirrored(half + line("3,-1 11,-2", INK, 0.7, 0.6)) + disc(0j, 3.4, colour, INK, 0.8), at, size / 18, turn)


def _cockade(at: Point, colour: str) -> str:
    return disc(at, 10, colour, GOLD, 1.2) + around(line("0,-4 0,-9", GOLD, 0.7), 12, at) + jewel(at, 3.6, GOLD)


def _crowned(upper: str, gem: str) -> str:
    """Sets a jewelled circlet under `upper`, which stands on y = -12, and puts both on the head."""
    band = shape("-43,0! 0,4 43,0! 44,-13! 0,-9 -44,-13!", GOLD, UMBER, 1.2) + line("-42,-10 0,-6.4 42,-10", GLEAM, 1.2)
    gems = "".join(jewel(at, 3.7, gem) for at, _ in walk("-33,-5 0,-2.4 33,-5", 4)) + pearls("-22,-3.6 0,-2.4 22,-3.6", 3, 2.2)
    return put(upper + band, -6 + 25j, turn=-7)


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
        blade = shape(f"{x - 9},-9! {pair(tip)}! {x + 9},-9!", GOLD, UMBER) + shape(f"{x},-9! {pair(tip + 4j)}! {x + 7},-9!", BRONZE)
        return blade + disc(tip, 3.4, WHITE, UMBER, 0.8)

    return _crowned(mirrored(ray(9, 38) + ray(27, 36)) + mirrored(ray(35, 46) + ray(18, 51)) + ray(0, 56), gem)


def suit_crown(suit: str, velvet: str, gem: str) -> str:
    """Each point ends in the sign of the suit."""
    cap = shape("-40,-10! -32,-34 0,-46 32,-34 40,-10!", velvet, INK)
    points = shape("-44,-10! -49,-34! -35,-22 -25,-37! -13,-22 0,-40! 13,-22 25,-37! 35,-22 49,-34! 44,-10! 0,-6", GOLD, UMBER, 1.2)
    finials = mirrored(put(pip(suit, -6j, 15, GOLD, UMBER), 48 - 33j, turn=16) + put(pip(suit, -6j, 17, GOLD, UMBER), 25 - 36j, turn=7))
    return _crowned(cap + points + finials + pip(suit, -48j, 21, GOLD, UMBER) + pearls("-25,-21 0,-20 25,-21", 3, 2.8), gem)


def leafy_crown(suit: str, gem: str) -> str:
    def trefoil(at: Point, size: float, turn: float) -> str:
        return put(pip(suit, -size * 0.48j, size, GOLD, UMBER, 1.2) + jewel(-size * 0.52j, size * 0.1, gem), at, turn=turn)

    stalks = mirrored(brush("18,-4 20,-26 23,-48", UMBER, 5) + brush("18,-4 20,-26 23,-48", GOLD, 3) + disc(23 - 45j, 4, WHITE, UMBER))
    cap = shape("-40,-10! -30,-30 0,-38 30,-30 40,-10!", gem, INK)
    return _crowned(cap + stalks + mirrored(trefoil(35 - 11j, 28, 14)) + trefoil(-9j, 39, 0), gem)


def tiara(points: str, gem: str) -> str:
    """A band that climbs from the ear to the brow, under `points`, which stand on y = -4."""
    band = shape("-33,5! 0,1 31,4! 33,-6! 0,-9 -34,-3!", GOLD, UMBER) + beads("-26,0 0,-4 26,-2", 7, 2.2, gem)
    return put(points + band, 1 + 14j, turn=-6)


def rising(motif: str, count: int) -> str:
    """The motif, which stands on its origin, repeated along a tiara and growing towards the brow."""
    places = enumerate(walk("-28,-3 0,-7 26,-5", count))
    return "".join(put(motif, at, 0.75 + 0.5 * k / (count - 1), -4 + 30 * k / (count - 1)) for k, (at, _) in places)


def suit_point(suit: str, gem: str) -> str:
    return shape("-8,1! -2,-8 0,-18! 2,-8 8,1!", GOLD, UMBER) + pip(suit, -21j, 16, gem, GOLD, 1.5)


def pearl_point() -> str:
    return leaf(2j, -28j, GOLD, UMBER, 1, 0.2) + jewel(-10j, 2.6, CRIMSON) + disc(-28j, 3.6, WHITE, UMBER, 0.9)


def star_point() -> str:
    return shape("-6,1! 0,-22! 6,1!", GOLD, UMBER) + path(star(-24j, 6, 9.5, 4.4), WHITE, UMBER, 0.9)


def bicorne(colour: str) -> str:
    """Worn fore and aft, so that its whole sweep shows."""
    ridge = "-76,38! -54,14 -34,-18 -6,-32 22,-22 44,4 68,22!"
    return (
        shape(f"{ridge} 36,26 -4,24 -44,31", colour, INK, 1.2)
        + line("-70,35 -51,15 -32,-15 -6,-28 20,-19 42,6 62,20", GOLD, 4.6)
        + line("-66,35 -44,29 -4,22.4 36,24 58,21.6", GOLD, 1)
        + _cockade(3 - 7j, CRIMSON)
        + line("0,-4 -3,16;6,-4 1,16", GOLD, 2)
        + jewel(-1 + 16j, 3.4, GOLD)
        + brush("-75,36 -77,46 -76,56;67,21 70,30 70,39", GOLD, 6)
    )


def top_hat(colour: str, band: str) -> str:
    hat = (
        shape("-38,0! -38,-26 -44,-54! 0,-59 44,-54! 38,-26 38,0!", colour, INK, 1.2)
        + brush("26,-12 26,-32 31,-54;18,-14 18,-32 21,-52", WHITE, 4, 0.3)
        + shape("-38,0! -38,-13! 0,-10 38,-13! 38,0! 0,4", band, INK)
        + shape("12,-12! 22,-12.6! 22,-2! 12,-1.4!", "none", GOLD, 1.8)
        + shape("-57,7! -38,-3 0,-4 38,-3 59,7! 36,5 0,5 -36,5", colour, INK, 1.2)
        + line("-55,6 -38,-2 0,-3 38,-2 57,6", GOLD, 1.3)
    )
    return put(hat, -6 + 22j, turn=-6)


def shako(colour: str) -> str:
    cap = (
        plume("26,-30 22,-52 2,-60 -26,-56", 17)
        + shape("26,-2! 46,2 60,14! 42,12 20,6!", INK, GOLD)
        + shape("-40,6! -42,-20 -46,-44! 0,-47 43,-44! 39,-20 38,3! 0,4", colour, INK, 1.2)
        + line("-43,-40 0,-43 40,-40", GOLD, 5)
        + line("-39,3 0,1.4 37,0", GOLD, 3)
        + beads("-41,-32 -10,-11 36,-32", 19, 2.5, GOLD, UMBER)
        + brush("-43,-34 -49,-14 -49,6", GOLD, 5)
        + path(star(-3 - 26j, 8, 11, 5), GLEAM, UMBER, 0.7)
        + jewel(28 - 45j, 5.5, CRIMSON)
    )
    return put(cap, -5 + 24j, turn=-5)


def hunting_hat(colour: str) -> str:
    hat = (
        shape("-38,0! -33,-24 -26,-40! 2,-43 29,-40! 35,-22 38,0!", colour, INK, 1.2)
        + shape("-38,0! -36,-13! 0,-11 37,-13! 38,0!", GOLD, UMBER)
        + plume("20,-8 -6,-30 -42,-38 -68,-14", 21, CRIMSON, "#5d1018")
        + shape("-66,12! -42,-2 -6,-7 34,-3 64,4! 36,7 -6,5 -42,7", colour, INK, 1.2)
        + line("-63,10.6 -42,-1 -6,-6 34,-2 61,3.6", GOLD, 1.4)
        + _cockade(21 - 12j, NAVY)
    )
    return put(hat, -5 + 22j, turn=-6)


def shovel_hat() -> str:
    hat = (
        shape("-40,0! -37,-20 -20,-31 20,-31 37,-20 40,0!", INK)
        + brush("4,-27 22,-25 32,-14", WHITE, 3, 0.35)
        + shape("-70,8! -48,-6 0,-9 48,-6 72,7! 40,6 0,5 -40,6", INK)
        + line("-66,6 -47,-4 0,-7 47,-4 68,5", GOLD, 1.2)
    )
    return put(hat, -5 + 22j, turn=-5)


def turban(colour: str) -> str:
    folds = "34,16 4,22 -24,38 -44,60;34,8 0,8 -30,24 -52,48;22,-6 -8,-6 -38,8 -55,32;30,4 16,20 -6,34 -22,52"
    return (
        plume("14,6 8,-22 -14,-38 -44,-30", 21)
        + shape("36,24! 39,6 22,-12 -12,-17 -46,-2 -59,30 -50,62 -32,68! -14,48 10,32", colour, INK, 1.2)
        + brush(folds, GOLD, 2)
        + plume("20,10 28,-14 24,-32 6,-42", 15)
        + pearls("35,24 10,32 -14,48 -30,66", 14, 2.6)
        + put(around(disc(-7.5j, 2.3, WHITE, UMBER, 0.6), 9), 21 + 9j)
        + jewel(21 + 9j, 5.6, CRIMSON)
    )


def frill(curve: str, count: int, depth: float, fill: str = WHITE) -> str:
    """Pleated lace, standing out to the left of the direction of travel."""
    places = walk(curve, 2 * count + 1)
    hem = " ".join(pair(at - way * 1j * depth * (1 if k % 2 else 0.78)) + "!" * (1 - k % 2) for k, (at, way) in enumerate(places))
    foot = through(at for at, _ in places[-3:1:-2])
    pleats = ";".join(through([at - way * 0.15j * depth, at - way * 0.78j * depth]) for at, way in places[2:-1:2])
    return shape(f"{hem} {pair(places[-1][0])}! {foot} {pair(places[0][0])}!", fill, BRONZE, 0.9) + line(pleats, BRONZE, 0.6)


def lace_cap(ribbon: str) -> str:
    """A matron's cap of black net, gathered behind two rows of gold lace."""
    gathers = "4,2 -8,-10 -22,-14;-6,10 -24,-2 -42,-2;-14,24 -36,16 -54,20;-20,40 -38,36 -57,42;-22,56 -36,56 -50,62"
    return (
        brush("-40,66 -52,90 -48,124;-42,64 -62,82 -68,108", ribbon, 9)
        + shape("22,6 6,-15 -26,-19 -55,2 -62,36 -48,66 -22,76! -6,40", INK)
        + brush(gathers, GOLD, 1.8)
        + frill("27,2 2,20 -12,50 -14,82", 11, 15, GLEAM)
        + frill("-20,78 -18,48 -4,16 20,-3", 10, 11, GLEAM)
        + line("23,0 -2,18 -16,50 -18,79", ribbon, 6)
        + bow(14 - 6j, 21, ribbon, 20)
        + bow(-44 + 66j, 14, ribbon, 50)
    )


def bonnet(ribbon: str) -> str:
    straw, plait = "#e6c47c", BRONZE
    rows = "4,-6 -8,26 -22,62;18,-10 2,26 -16,66;32,-12 10,26 -10,69;44,-10 16,28 -6,68"
    return (
        shape("-4,-2! -40,-14! -60,10 -64,44! -26,70!", straw, UMBER, 1.2)
        + line("-33,-10 -51,14 -55,49;-24,-7 -42,18 -46,55", plait, 0.8)
        + brush("-10,64 0,88 12,106", ribbon, 9)
        + shape("-10,-1! 22,-12 56,-12! 42,10 22,28 8,54 -4,74! -30,68! -26,32", straw, UMBER, 1.2)
        + line(rows, plait, 0.8)
        + line("55,-11 41,10 21,28 7,54 -4,72", ribbon, 3.2)
        + line("-10,-1 -26,32 -30,66", ribbon, 10)
        + sprig("-16,10 -22,-6 -34,-18", 3, 13, "#3f7d52")
        + flower(-12 + 3j, 10, ROSE, CRIMSON)
        + flower(-23 + 18j, 8, WHITE, BRONZE)
        + bow(13 + 106j, 17, ribbon, -15)
    )

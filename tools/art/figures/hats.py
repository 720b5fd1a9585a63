"""Hats, caps and bonnets."""

from tools.art.curves import Point
from tools.art.figures.trimmings import bow, frill, jewel, pearls, plume
from tools.art.ornament import beads, flower, sprig, star
from tools.art.palette import BRONZE, CRIMSON, GLEAM, GOLD, INK, NAVY, ROSE, UMBER, WHITE
from tools.art.svg import around, brush, disc, line, path, put, shape


def _cockade(at: Point, colour: str) -> str:
    return disc(at, 10, colour, GOLD, 1.2) + around(line("0,-4 0,-9", GOLD, 0.7), 12, at) + jewel(at, 3.6, GOLD)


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
        + line("-43,-38 -47,-24 -47,-10", GOLD, 1.8)
        + shape("-47,-12! -43,4! -52,4!", GOLD, UMBER, 0.8)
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

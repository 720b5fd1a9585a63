"""The chair, the card table and what lies on it. Each piece is drawn about x = 0."""

from tools.art.cameos import cameo
from tools.art.cards import STANDARD, card
from tools.art.curves import oval, spiral, through
from tools.art.figures.trimmings import bow
from tools.art.ornament import beads, flower, palmette, sprig, star
from tools.art.palette import (
    BRONZE,
    CLARET,
    CRIMSON,
    GLEAM,
    GOLD,
    INK,
    INKS,
    IVORY,
    LINEN,
    MIDNIGHT,
    NAVY,
    SUIT_INK,
    UMBER,
    WHITE,
)
from tools.art.rooms.joinery import Paint
from tools.art.svg import box, brush, contents, disc, ellipse, line, linear, mirrored, path, put, radial, shape, squash

_WOOD = "#5e2414"
_WOOD_LIGHT = "#9a4a26"
_WOOD_DARK = "#2c0f09"


def hung(name: str, at: complex, colour: str = CRIMSON, flip: bool = False) -> str:
    """A cameo on its ribbon. Its gradients are renamed, as the other cameo has its own."""
    picture = put(contents(cameo(name)).replace("ground", name), -100 - 125j)
    ribbon = line("0,-120 0,-172", colour, 9) + bow(-178j, 34, colour)
    return put(ellipse(8 - 4j, 100, 125, INK, opacity=0.4) + ribbon + picture, at, 0.68, flip=flip)


def chair() -> str:
    """A scrolled armchair in striped silk, from its crest at y = 0 to its seat."""
    stripes = "".join(
        path(f"M{x - 5},46H{x + 5}L{x * 0.9 + 4},200H{x * 0.9 - 4}Z", "#f6dc92", opacity=0.4)
        for x in range(-60, 61, 20)
    )
    silk = radial("silk", -14 + 116j, 112, "#efc866", "#d49f38", "#7d5018") + path(
        "M-76,40H76L68,204H-68Z", "url(#silk)"
    )
    wreath = mirrored(sprig("-4,166 26,152 40,120 26,88", 7, 15, CLARET)) + path(star(124j, 8, 15, 6), CLARET)
    side = (
        shape("72,20! 92,20! 84,130 80,300! 64,300! 67,130", _WOOD, _WOOD_DARK, 2)
        + line("82,44 76,130 73,280", GOLD, 1.5)
        + line("80,150 104,176 120,206 114,236 104,290", _WOOD_DARK, 16)
        + line("80,150 104,176 120,206 114,236 104,290", _WOOD_LIGHT, 11)
        + disc(119 + 208j, 13, _WOOD, _WOOD_DARK, 2)
        + brush(spiral(119 + 208j, 10, 180, 520), GOLD, 2.2)
    )
    crest = shape("-100,12! 0,0 100,12! 104,30 96,50! 0,42 -96,50! -104,30", _WOOD, _WOOD_DARK, 2) + brush(
        "-92,15 0,5 92,15", _WOOD_LIGHT, 5
    )
    inlay = mirrored(sprig("16,25 44,25 68,28", 4, 12) + flower(89 + 30j, 7, GOLD, UMBER, UMBER)) + palmette(36j, 25)
    back = (
        silk
        + stripes
        + wreath
        + box(-76 + 42j, 152 + 16j, INK, opacity=0.25)
        + box(-70 + 196j, 140 + 14j, _WOOD, _WOOD_DARK, 2)
        + beads("-60,203 60,203", 13, 2, GOLD)
    )
    return back + mirrored(side) + crest + inlay + shape("-72,240! 0,234 72,240! 104,290! -104,290!", "#c9a978")


def rug(ground: str = "#5d1820", band: str = MIDNIGHT, shade: str = "#2e0c12") -> str:
    border = "".join(squash(path(star(0j, 4, 17, 7), BRONZE), oval(0j, 440, 118, 9 * k), 1, 0.4) for k in range(40))
    return (
        ellipse(0j, 480, 136, ground, BRONZE, 4)
        + ellipse(0j, 440, 118, stroke=band, width=22)
        + border
        + ellipse(6j, 340, 86, shade)
    )


def table(wood: Paint = (_WOOD_LIGHT, _WOOD, _WOOD_DARK), cloth: Paint = ("#3f9058", "#2c7547", "#174a30")) -> str:
    """A round table on a pillar, with the middle of its top at the origin."""
    light, plain, dark = wood
    leg = (
        shape("20,196! 80,200 140,238 196,254! 194,270! 128,258 70,228 14,232!", plain, dark, 2)
        + brush("30,202 84,207 150,246", light, 5)
        + box(184 + 251j, 30 + 21j, GOLD, UMBER, 1.5, r=7)
    )
    pillar = (
        shape("-30,140! 30,140! 46,184 30,212! 40,236! -40,236! -30,212! -46,184", plain, dark, 2)
        + line("-30,212 0,216 30,212", GOLD, 4)
        + brush("-14,170 -20,190 -12,210", light, 8)
    )
    studs = beads(through(oval(25j, 430, 140, degrees) for degrees in range(12, 169, 12)), 41, 2.6, GOLD)
    return (
        linear("apron", -430, 430, dark, plain, light, plain, dark)
        + radial("cloth", 0j, 420, *cloth)
        + mirrored(leg)
        + pillar
        + path("M-430,0V40A430,140 0 0 0 430,40V0A430,130 0 0 1 -430,0Z", "url(#apron)", dark, 2)
        + studs
        + ellipse(0j, 432, 142, plain, light, 2.5)
        + ellipse(0j, 432, 142, light, opacity=0.5)
        + ellipse(-3j, 398, 122, "url(#cloth)", GOLD, 2.5)
        + ellipse(-4j, 378, 112, stroke=GOLD, width=1, opacity=0.45)
    )


def candlestick() -> str:
    """Standing on the origin, with its flame at y = -300."""
    stem = (
        "M-44,0C-44,-12 -14,-14 -10,-34L-17,-42L-8,-50L-14,-140L-20,-146L-7,-156L-15,-168V-180L-27,-188"
        "H27L15,-180V-168L7,-156L20,-146L14,-140L8,-50L17,-42L10,-34C14,-14 44,-12 44,0C44,15 -44,15 -44,0Z"
    )
    return (
        linear("brass", -26, 26, BRONZE, GOLD, "#fff3c4", GOLD, BRONZE, UMBER)
        + linear("wax", -280j, -188j, "#fff6d0", "#f3dfae", "#dcc59a")
        + radial("glow", -300j, 125, "#ffe9b0 0.85", "#ffc870 0.36", "#ffb050 0.16", "#ffa040 0.05", "#ffa040 0")
        + ellipse(7j, 58, 17, INK, opacity=0.35)
        + path(stem, "url(#brass)", UMBER, 1.2)
        + line(
            "-16,-42 16,-42;-19,-146 19,-146;-14,-168 14,-168;-3,-54 -5,-138;3,-54 5,-138;-42,-2 0,6 42,-2", BRONZE, 1.4
        )
        + box(-10 - 276j, 20 + 88j, "url(#wax)", r=3)
        + line("-8,-274 -9,-250;6,-274 6,-262", WHITE, 4)
        + disc(-300j, 125, "url(#glow)")
        + shape("1,-328! 9,-296 0,-279 -9,-296", "#ffd772")
        + shape("0.5,-316! 5.5,-294 0,-282 -5.5,-294", WHITE)
        + line("0,-276 0,-286", UMBER, 1.8)
    )


def fan(suits: str = "CDSSH", ranks: str = "TJAKQ") -> str:
    """A hand worth sitting down to, laid on the cloth above the origin."""
    art = ""
    for k, (suit, rank) in enumerate(zip(suits, ranks, strict=True)):
        face = contents(card(suit, rank, STANDARD)).replace(SUIT_INK, INKS[suit])
        shadow = box(-7 + 5j, 254 + 354j, INK, opacity=0.3, r=20)
        art += put(put(shadow + face, -125 - 560j), 210j, turn=16 * (k - 2))
    return squash(art, 0j, 0.56, 0.39)


def pack(ground: str = CRIMSON, device: str = CLARET) -> str:
    def leaf(lift: float, top: str) -> str:
        return squash(put(top, turn=24), -lift * 1j, 1, 0.5)

    edge = box(-45 - 63j, 90 + 126j, IVORY, LINEN, 2, r=7)
    back = (
        box(-40 - 58j, 80 + 116j, ground, GOLD, 2, r=3)
        + ellipse(0j, 27, 38, device, GOLD, 2)
        + path(star(0j, 12, 17, 9), GOLD)
    )
    return (
        leaf(-5, box(-48 - 66j, 96 + 132j, INK, opacity=0.35, r=9))
        + "".join(leaf(4 * k, edge) for k in range(5))
        + leaf(16, back)
    )


def counters(count: int, pearl: bool = False) -> str:
    face, edge, device = (WHITE, "#8791a8", NAVY) if pearl else (GLEAM, BRONZE, BRONZE)
    pile = "".join(
        ellipse(k % 2 * 2 - 6j * k + 4j, 21, 9, edge, UMBER, 0.6) + ellipse(k % 2 * 2 - 6j * k, 21, 9, face, edge)
        for k in range(count)
    )
    return (
        ellipse(7j, 25, 10, INK, opacity=0.3)
        + pile
        + squash(path(star(0j, 8, 15, 7), device), (count - 1) % 2 * 2 - 6j * (count - 1), 1, 0.42)
    )

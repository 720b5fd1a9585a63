"""The parlour at Hartfield: a small fire, Mr Woodhouse's chair and gruel, and the garden on a summer evening."""

import random

from tools.art.curves import Point, oval, polar, through
from tools.art.ornament import beads, flower, leaf, palmette, sprig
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
    ROSE,
    SILVER,
    SLATE,
    UMBER,
    WHITE,
)
from tools.art.rooms import furniture, lights
from tools.art.rooms.joinery import moulding, panel, shadow, shelf
from tools.art.svg import box, brush, disc, document, ellipse, line, linear, mirrored, path, put, radial, shape

_PAINT = _LIGHT, _PLAIN, _SHADE = "#fffaea", "#e9dfc4", "#b0a381"
_CHINTZ, _CHINTZ_SHADE = "#e9a79f", "#b8665f"


def bay() -> str:
    paper = box(-5, 250 + 540j, "#9db98f")
    for x in (0, 120, 240):
        paper += box(x - 9, 18 + 540j, "#b3caa3") + line(f"{x - 12},0 {x - 12},540;{x + 12},0 {x + 12},540", IVORY, 1)
    spray = sprig("0,22 -4,6 2,-10", 2, 13, "#5f8a5c") + flower(4 - 16j, 7, IVORY, "#7d9c73")
    for row, y in enumerate(range(100, 520, 76)):
        paper += put(spray, complex(60, y), flip=row % 2 == 0) + put(spray, complex(180, y), flip=row % 2 == 1)
    cornice = moulding(0, (16, _PLAIN), (4, _SHADE), (16, _LIGHT), (5, _SHADE), (4, "#6f8c66"))
    dado = moulding(530, (5, _LIGHT), (10, _PLAIN), (5, _SHADE), (134, _PLAIN), (4, _LIGHT), (28, _SHADE), (4, UMBER))
    return document(
        240, 720, paper, cornice, beads("6,28 234,28", 20, 3.4, _SHADE), dado, panel(22 + 572j, 196 + 90j, _PAINT)
    )


def _foliage(at: Point, radius: float, shade: str, light: str, blossom: str = "") -> str:
    chance = random.Random(round(at.real + radius))
    clumps = [at + polar(radius * 0.62, degrees + chance.uniform(-12, 12)) for degrees in range(0, 360, 40)]
    art = disc(at, radius * 0.7, shade) + "".join(disc(clump, radius * 0.38, shade) for clump in clumps)
    for _ in range(26):
        spot = at - radius * 0.1j + polar(radius * 0.8 * chance.random() ** 0.5, chance.uniform(0, 360))
        art += leaf(spot, polar(radius * 0.2, chance.uniform(-170, -10)), light, fat=0.3)
    spots = [at + polar(radius * 0.3 * (1 + k % 3) ** 0.9, 137 * k) for k in range(9 if blossom else 0)]
    return art + "".join(flower(spot, 5.5, blossom, CLARET) for spot in spots)


def _garden() -> str:
    """The shrubbery walk at sunset, with the church beyond. About x = 0."""
    church = path("M22,416V372L31,326L40,372V392H66L74,402V416Z", "#8a7f9c")
    urn = shape("-13,-46! 13,-46! 9,-32 3,-26 7,-20! -7,-20! -3,-26 -9,-32", CREAM, _SHADE) + box(
        -10 - 20j, 20 + 34j, CREAM, _SHADE
    )
    return (
        linear("evening", 110j, 420j, "#6f9bcf", "#b5c4dc", "#f6d2b4", "#ffd98a")
        + linear("lawn", 420j, 720j, "#b9c46a", "#6fa052", "#3f7a44")
        + box(-170 + 110j, 340 + 330j, "url(#evening)")
        + lights.aura(-24 + 392j, 130)
        + disc(-24 + 392j, 24, "#fff6d6")
        + brush("-120,250 -50,243 30,250;-70,266 0,262 60,266;20,316 80,311 150,316", "#fff0e0", 13, 0.7)
        + line("14,196 21,196 26,201! 31,195 38,194;50,218 55,218 59,222! 63,217 68,216", SLATE, 1.6)
        + church
        + shape("-170,400! -90,412 0,406 90,414 170,396! 170,450! -170,450!", "#8ea287")
        + box(-170 + 436j, 340 + 284j, "url(#lawn)")
        + shape("8,436! 18,436! 4,480 40,560 96,720! -70,720! -26,570 -22,480", "#f0d9a4")
        + "".join(ellipse(at, wide, 10, FOREST, opacity=0.4) for at, wide in ((-124 + 470j, 40), (122 + 464j, 50)))
        + ellipse(62 + 510j, 18, 4, FOREST, opacity=0.4)
        + shape("-130,472! -124,430 -124,330! -112,330! -114,430 -108,472!", UMBER)
        + _foliage(-112 + 300j, 62, "#3f6b48", "#79a35a")
        + _foliage(-100 + 366j, 48, "#35603f", "#79a35a")
        + _foliage(122 + 420j, 48, "#3f6b48", "#8fb564")
        + put(urn, 62 + 496j)
        + _foliage(-122 + 556j, 52, "#2a5a38", "#79a35a", WHITE)
        + _foliage(-104 + 630j, 66, FOREST, "#5d9650", ROSE)
        + _foliage(136 + 570j, 46, "#2a5a38", "#79a35a", ROSE)
        + _foliage(122 + 636j, 56, FOREST, "#5d9650", WHITE)
    )


def _french_window() -> str:
    """Shut, for fear of draughts."""
    bars = "M-80,210V700M80,210V700" + "".join(f"M-165,{y}H165" for y in (330, 450, 570))
    fanlight = "".join(f"M0,206L{through([oval(206j, 150, 92, degrees)])}" for degrees in (-30, -60, -90, -120, -150))
    glazing = bars + fanlight + "M-50,206A50,32 0 0 1 50,206"
    spandrels = mirrored(path("M0,106H172V206H160A160,96 0 0 0 0,110Z", _PLAIN, _SHADE))
    frame = path("M-172,720V104H172V720", stroke=_SHADE, width=26) + path(
        "M-172,720V104H172V720", stroke=_LIGHT, width=20
    )
    kick = box(-165 + 660j, 330 + 62j, _PLAIN, _SHADE) + mirrored(panel(22 + 676j, 126 + 30j, _PAINT, 2))
    stiles = kick + box(-165 + 202j, 330 + 14j, _LIGHT, _SHADE) + box(-7 + 216j, 14 + 500j, _LIGHT, _SHADE)
    edge = "128,84 138,240 166,400 196,470"
    curtain = shape(
        f"{edge}! 176,580 168,732! 200,738 236,732! 232,560 224,470! 234,300 230,84!", _CHINTZ, _CHINTZ_SHADE
    )
    curtain += brush("150,96 162,280 202,464;180,96 186,280 210,464;210,96 212,280 218,464", _CHINTZ_SHADE, 10, 0.7)
    curtain += brush("202,478 190,600 186,732;216,478 216,600 218,732", _CHINTZ_SHADE, 10, 0.7)
    curtain += beads(edge, 34, 3.2, IVORY) + line("193,468 210,476 228,466", GREEN, 8)
    scallops = "".join(f"A23.5,20 0 0 1 {235 - 47 * k},96" for k in range(1, 11))
    pelmet = path(f"M-235,62H235V96{scallops}Z", _CHINTZ, IVORY, 3) + box(-242 + 54j, 484 + 12j, GOLD, BRONZE, r=5)
    pelmet += "".join(flower(complex(x - 211.5, 90), 8, IVORY, _CHINTZ_SHADE) for x in range(0, 470, 47))
    bars = path(glazing, stroke=_SHADE, width=6) + path(glazing, stroke=_LIGHT, width=3.6)
    return _garden() + bars + spandrels + stiles + disc(470j, 5, GOLD, UMBER) + frame + mirrored(curtain) + pelmet


def _chimney_piece() -> str:
    """About x = 0."""
    jamb = box(96 + 500j, 42 + 222j, _PLAIN, _SHADE, 1.5) + line(
        "107,548 107,690;117,548 117,690;127,548 127,690", _SHADE, 2.4
    )
    jamb += (
        box(92 + 698j, 50 + 26j, _LIGHT, _SHADE)
        + box(94 + 484j, 46 + 50j, _LIGHT, _SHADE)
        + flower(117 + 509j, 14, _PLAIN, _SHADE, _SHADE)
    )
    tiles = "".join(
        box(complex(70, y), 26 + 31j, WHITE, "#8fa5c4") + flower(complex(83, y + 15), 7, "#5f83b8", WHITE, WHITE)
        for y in range(534, 700, 31)
    )
    frieze = (
        box(-96 + 484j, 192 + 50j, _PLAIN, _SHADE)
        + mirrored(beads("14,498 50,520 88,498", 11, 3, _LIGHT, _SHADE))
        + palmette(524j, 30, fill=_SHADE)
    )
    vase = shape("-9,-58! 9,-58! 6,-46 16,-28 7,-6 11,0! -11,0! -7,-6 -16,-28 -6,-46", "#7fa3cf", "#4a6fa5") + ellipse(
        -28j, 6, 9, WHITE
    )
    hands = line("0,-42 0,-56;0,-42 9,-36", INK, 2)
    clock = path("M-30,0V-44A30,30 0 0 1 30,-44V0Z", "#5e2414", GOLD, 2) + disc(-42j, 21, IVORY, GOLD, 3) + hands
    hearth = path("M-150,720H150L176,764H-176Z", "#8d8677", "#5d574b", 2)
    return (
        shadow(-146 + 476j, 296 + 246j)
        + hearth
        + box(-96 + 530j, 192 + 192j, "#20130f")
        + put(lights.fire(0.62), 718j, 0.86)
        + mirrored(tiles + jamb)
        + frieze
        + shelf(456, 162, _PAINT)
        + put(clock, 456j)
        + mirrored(put(vase, 66 + 456j, 0.85) + put(furniture.candlestick(), 128 + 454j, 0.4))
    )


def _wing_chair() -> str:
    """From its crest at y = 0."""
    back = radial("plush", -16 + 90j, 150, "#f0d487", "#d4a94f", "#94682a")
    back += shape("-72,16! 0,0 72,16! 76,120 68,220! -68,220! -76,120", "url(#plush)", UMBER, 2)
    buttons = "".join(
        disc(complex(x + 18 * (row % 2), 44 + 34 * row), 3, BRONZE)
        for row in range(5)
        for x in range(-36, 37 - row % 2, 36)
    )
    wing = shape("66,18! 92,24 104,70 92,130 90,176! 64,196! 72,110", "#bf9440", UMBER, 2)
    arm = shape("66,186 92,166 116,184 106,212! 102,290! 70,290!", "#d9b45f", UMBER, 2) + disc(
        92 + 188j, 10, "#bf9440", UMBER
    )
    shawl = shape("-78,16! -40,1 22,0! 0,60 -44,138! -70,80", "#9c2f3a", CLARET, 1.5)
    shawl += brush("-52,6 -50,60 -46,112;-18,4 -28,56 -42,108", CLARET, 7) + line(
        "13,1 -8,58 -44,122! -64,76 -71,14", CREAM, 3
    )
    shawl += beads("24,4 2,64 -44,142! -73,82 -80,22", 44, 2.2, CREAM)
    seat = box(-72 + 212j, 144 + 36j, "#e8c878", UMBER, 2, r=14) + box(-72 + 246j, 144 + 44j, "#bf9440", UMBER, 2)
    return back + buttons + shawl + seat + mirrored(wing + line("88,290 92,326", UMBER, 12) + arm)


def _strawberries() -> str:
    berry = shape("0,-10 10,-6 7,6 0,13 -7,6 -10,-6", CRIMSON, CLARET) + beads("-4,-1 0,5 4,-1", 3, 1, GLEAM)
    berry += "".join(leaf(-9j, polar(9, way), GREEN) for way in (10, 90, 170, -90))
    heap = ((-18, -62), (4, -66), (24, -58), (-38, -46), (-16, -44), (6, -46), (26, -42), (42, -46))
    fruit = "".join(put(berry, complex(*at), turn=50 * k % 90 - 45) for k, at in enumerate(heap))
    wicker = shape("-58,-42! 0,-34 58,-42! 44,0! 0,6 -44,0!", "#d2a45a", UMBER, 1.5)
    weave = line("-54,-30 0,-23 54,-30;-50,-19 0,-13 50,-19;-47,-9 0,-3 47,-9", BRONZE, 2)
    stakes = line(";".join(f"{x},-35 {x * 0.8},2" for x in range(-45, 46, 15)), UMBER, 1, 0.6)
    handle = line("-54,-42 -36,-96 0,-110 36,-96 54,-42", UMBER, 7) + line(
        "-54,-42 -36,-96 0,-110 36,-96 54,-42", "#d2a45a", 4.5
    )
    return ellipse(4j, 56, 11, INK, opacity=0.3) + handle + fruit + wicker + weave + stakes


def _gruel() -> str:
    basin = shape("-36,-34! 36,-34! 28,-12 14,-2! -14,-2! -28,-12", WHITE, SLATE) + line(
        "-32,-23 0,-17 32,-23", GREEN, 3
    )
    thin = ellipse(-34j, 36, 9, WHITE, GOLD, 1.6) + ellipse(-33j, 30, 6, "#dccba0") + line("12,-35 44,-58", SILVER, 4)
    steam = brush("-10,-44 -16,-62 -6,-80 -12,-100;6,-46 2,-62 12,-78 8,-92", WHITE, 5, 0.5)
    return ellipse(4j, 56, 13, INK, opacity=0.25) + ellipse(0j, 52, 13, WHITE, GOLD, 1.6) + basin + thin + steam


def scene() -> str:
    satinwood = "#f0cd82", "#cf9c4c", "#7d5423"
    return document(
        1000,
        1100,
        lights.GLOW + put(_french_window(), 722) + put(_chimney_piece(), 222),
        furniture.hung("harriet", 222 + 246j, GREEN),
        put(furniture.rug("#4d6b58", CREAM, "#26382d"), 540 + 990j, 0.92),
        put(_wing_chair(), 462 + 486j, 0.92),
        put(furniture.table(satinwood, ("#48a094", "#31807a", "#1d5654")), 560 + 846j, 0.84),
        put(_strawberries(), 790 + 826j) + put(_gruel(), 336 + 818j, 0.9),
        put(furniture.fan("CHSDD", "8QKJA"), 560 + 898j, 0.8)
        + put(furniture.pack("#3f8560", FOREST), 660 + 772j, 0.54),
        put(furniture.counters(2), 338 + 872j) + put(furniture.counters(3, pearl=True), 772 + 884j),
    )

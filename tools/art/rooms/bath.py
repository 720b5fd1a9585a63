"""The Upper Rooms at Bath: pale stone, and the chandeliers of the ballroom going away through an arch."""

from tools.art.curves import Point, polar, straight
from tools.art.figures.hair import AUBURN, BLACK, BROWN, FAIR, GREY
from tools.art.ornament import flower, palmette, sprig
from tools.art.palette import CLARET, CREAM, FOREST, GOLD, INK, LINEN, NAVY, PLUM, SILVER, SKY, SLATE, WHITE
from tools.art.rooms import dancers, furniture, lights
from tools.art.rooms.joinery import column, moulding, panel, shadow, shelf
from tools.art.svg import box, brush, disc, document, ellipse, line, linear, mirrored, path, put, shape

_STONE = _LIGHT, _PLAIN, _SHADE = "#fff6dc", "#ead9ae", "#b39c6c"
_JASPER = "#6f93c4"
_FAR = 590j  # where the ballroom's lines meet
_ARCH = "M-236,720V330A236,236 0 0 1 236,330V720Z"


def bay() -> str:
    ashlar = box(-5, 250 + 720j, _PLAIN)
    for row, y in enumerate(range(84, 600, 52)):
        for x in range(-60 * (row % 2), 240, 120):
            tone = ("#ead9ae", "#efe0b9", "#e4d1a2")[(row + x % 240 // 120) % 3]
            ashlar += box(complex(x, y), 120 + 52j, tone, "#cdb886", 1.4)
    cornice = moulding(0, (10, _LIGHT), (5, _SHADE), (9, _PLAIN), (44, _JASPER), (8, _LIGHT), (8, _SHADE))
    frieze = "".join(
        palmette(x + 61j, 30, fill=WHITE) + flower(x + 30 + 47j, 7, WHITE, _JASPER) for x in range(0, 241, 60)
    )
    plinth = moulding(586, (7, _LIGHT), (10, _PLAIN), (6, _SHADE), (78, "#dcc898"), (5, _LIGHT), (28, _SHADE))
    return document(240, 720, ashlar, cornice, frieze, plinth, panel(20 + 626j, 200 + 44j, _STONE, 2))


def _farther(art: str, scale: float) -> str:
    return put(art, _FAR * (1 - scale), scale)


def _ballroom() -> str:
    """About x = 0. Each bay of it is the nearest one again, smaller and paler."""
    art = ""
    depths = (
        (1, "#1d3260"),
        (0.8, "#27406b"),
        (0.64, "#35558c"),
        (0.51, "#4a6fa5"),
        (0.41, "#6f93c4"),
        (0.33, "#a9bfdc"),
    )
    rib = "M-228,720V330A228,228 0 0 1 228,330V720"
    ribs = path(rib, stroke=WHITE, width=14, opacity=0.16) + path(rib, stroke=GOLD, width=2, opacity=0.5)
    pier = box(214 + 336j, 22 + 384j, _LIGHT, _SHADE) + line("221,350 221,700;229,350 229,700", _SHADE, 1.4)
    piers = mirrored(pier + box(206 + 322j, 32 + 16j, GOLD, _SHADE))
    for scale, colour in depths:
        details = ribs + piers if scale < 1 else ""
        art += _farther(path(_ARCH, colour) + details, scale)
    back = _FAR * 0.67 + 720j * 0.33
    floor = path(straight([-236 + 720j, back - 78, back + 78, 236 + 720j]), "url(#polish)")
    boards = line(";".join(f"{x},720 {x * 0.33},{back.imag}" for x in range(-200, 201, 40)), "#a87c44", 1)
    art += linear("polish", back, 720j, "#ffe2a0", "#c99a58") + floor + boards
    far = dancers.couple(dancers.lady(FAIR, SKY, NAVY, WHITE), dancers.gentleman(BROWN, FOREST))
    near = dancers.couple(dancers.lady(BLACK, WHITE, LINEN, GOLD, plumed=True), dancers.gentleman(AUBURN, NAVY))
    other = dancers.couple(dancers.lady(BROWN, "#c9a0cc", PLUM, WHITE, plumed=True), dancers.gentleman(GREY, CLARET))
    art += put(far, 664j, 0.24) + put(near, -124 + 712j, 0.42) + put(other, 124 + 712j, 0.42, flip=True)
    return art + put(lights.chandelier(190), 502j, 0.27) + put(lights.chandelier(190), 418j, 0.46)


def _arch() -> str:
    ring = "M-252,700V330A252,252 0 0 1 252,330V700"
    joints = "".join(straight([330j + polar(236, k), 330j + polar(268, k)], False) for k in range(-180, 1, 12))
    stones = (
        path(ring, stroke=_SHADE, width=38)
        + path(ring, stroke=_LIGHT, width=32)
        + path(joints, stroke=_SHADE, width=1.5)
    )
    key = path("M-26,52H26L18,104H-18Z", _LIGHT, _SHADE, 2) + palmette(94j, 32, fill=GOLD)
    order = put(column("stone", 484, _STONE, (_LIGHT, _PLAIN, "#9c8452")), 114j) + shelf(84, 60, _STONE)
    pedestal = (
        box(-46 + 620j, 92 + 104j, _PLAIN, _SHADE, 1.5)
        + panel(-30 + 640j, 60 + 60j, _STONE, 2)
        + shelf(596, 58, _STONE)
    )
    side = put(shadow(-20 + 114j, 66 + 606j) + order + pedestal, 316) + box(232 + 324j, 42 + 18j, _LIGHT, _SHADE, 1.5)
    side += box(231 + 686j, 44 + 38j, _PLAIN, _SHADE, 1.5)
    return stones + key + mirrored(side + put(lights.sconce(), 420 + 420j, 0.78))


def _teapot() -> str:
    spout = shape("36,-18! 58,-34 66,-58! 76,-62! 68,-26 42,-4!", SILVER, SLATE, 1.2)
    body = shape("-40,0! -44,-26 -38,-54! 38,-54! 44,-26 40,0! 0,7", "url(#silver)", SLATE, 1.2)
    lid = shape("-30,-54! -16,-66 0,-70 16,-66 30,-54! 0,-50", "url(#silver)", SLATE, 1.2) + disc(
        -75j, 5.5, CREAM, SLATE
    )
    chasing = line("-39,-46 0,-42 39,-46;-40,-6 0,0 40,-6", SLATE, 1) + mirrored(
        sprig("2,-16 16,-20 26,-32", 3, 9, "#7c8296")
    )
    silver = linear("silver", -44, 44, "#8a90a3", WHITE, SILVER, "#a9aebb", "#6f7588")
    handle = line("-40,-48 -66,-52 -68,-26 -42,-10", INK, 7)
    return silver + ellipse(5j, 58, 11, INK, opacity=0.3) + handle + spout + body + lid + chasing


def _cup(at: Point) -> str:
    cup = shape("-20,-24! 20,-24! 15,-8 7,-1! -7,-1! -15,-8", WHITE, _JASPER) + line("-17,-15 0,-11 17,-15", _JASPER, 3)
    tea = ellipse(-24j, 20, 5.5, "#a8652a", GOLD, 1.6) + brush("18,-19 29,-18 14,-6", GOLD, 3)
    return put(ellipse(0j, 32, 8, WHITE, GOLD, 1.4) + cup + tea, at)


def scene() -> str:
    painted = CREAM, "#cdbf9f", "#7d7052"
    return document(
        1000,
        1100,
        lights.GLOW + put(_ballroom() + _arch(), 500) + put(lights.chandelier(170), 500 + 256j, 0.94),
        put(furniture.rug("#27406b", _JASPER, "#121d33"), 500 + 1010j, 0.94),
        put(furniture.table(painted, ("#5f87c4", "#41659f", "#27406b")), 500 + 862j, 0.9),
        put(_teapot(), 752 + 836j) + _cup(800 + 886j),
        put(lights.candelabrum(SILVER, SLATE), 216 + 856j, 0.95),
        put(furniture.fan("DCHSS", "TQJKA"), 486 + 920j, 0.84) + put(furniture.pack(SKY, "#4a6fa5"), 640 + 790j, 0.56),
        put(furniture.counters(3), 280 + 904j) + put(furniture.counters(2, pearl=True), 704 + 908j),
    )

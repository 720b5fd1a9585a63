"""A new knight's drawing room: yellow damask, columns too large for it, and a view of the palace."""

from tools.art.ornament import beads, palmette, star
from tools.art.palette import BRONZE, CREAM, CRIMSON, GLEAM, GOLD, INK, NAVY, SILVER, SLATE, UMBER, WHITE
from tools.art.rooms import furniture, lights
from tools.art.rooms.joinery import column, gilt_frame, moulding, panel
from tools.art.svg import box, disc, document, line, linear, mirrored, path, put

_PAINT = _LIGHT, _PLAIN, _SHADE = "#f6efdc", "#ddd2b4", "#9c8f6c"
_BRICK = "#a8472c"


def bay() -> str:
    damask = box(-5, 250 + 540j, "#d8b03c")
    for row, y in enumerate(range(110, 530, 70)):
        offset = 60 if row % 2 else 0
        damask += "".join(path(star(complex(x + offset, y), 4, 22, 8), "#c39826") for x in (0, 120, 240))
    cornice = moulding(0, (14, _PLAIN), (4, _SHADE), (24, _LIGHT), (5, GOLD), (5, "#8f6a18"))
    dado = moulding(530, (5, _LIGHT), (10, _PLAIN), (5, _SHADE), (134, NAVY), (4, _LIGHT), (28, _SHADE), (4, UMBER))
    wainscot = panel(22 + 572j, 196 + 90j, ("#4a6fa5", NAVY, "#121d33"))
    return document(240, 720, damask, cornice, beads("6,30 234,30", 20, 3.4, GOLD), dado, wainscot)


def _battlements(left: float, width: float, top: float) -> str:
    return "".join(box(complex(x, top - 8), 8 + 9j, _BRICK) for x in range(round(left), round(left + width), 14))


def _palace() -> str:
    """The gatehouse of St James's, in its frame, about the origin."""
    sky = linear("day", -130j, 100j, "#6f9fd0", "#dce9f2") + box(-190 - 130j, 380 + 260j, "url(#day)")
    wing = box(70 + 10j, 120 + 90j, _BRICK) + _battlements(72, 116, 10)
    wing += "".join(box(complex(x, y), 14 + 20j, SLATE, CREAM, 1.5) for x in (96, 128, 160) for y in (24, 62))
    tower = box(36 - 74j, 36 + 174j, _BRICK, "#6b2a18", 1.5) + _battlements(36, 36, -74)
    tower += "".join(box(complex(49, y), 10 + 18j, SLATE) for y in (-52, -10, 32))
    gate = box(-36 - 44j, 72 + 144j, "#93391f") + path("M-22,100V58Q0,30 22,58V100Z", INK, CREAM, 2)
    clock = disc(-8j, 17, NAVY, GOLD, 2.5) + line("0,-8 0,-20;0,-8 8,-4", GOLD, 2)
    flag = line("0,-44 0,-112", UMBER, 2) + box(-112j, 34 + 20j, CRIMSON) + box(-112j, 17 + 10j, GOLD)
    street = box(-190 + 100j, 380 + 30j, "#b9a47c")
    return sky + mirrored(wing + tower) + gate + clock + flag + street + gilt_frame(380 + 260j, 22)


def _sword() -> str:
    """The one that he wore to Court, hung level about the origin."""
    blade = path("M-150,0L-132,-5H100V5H-132Z", SILVER, SLATE, 1.2)
    hilt = (
        box(98 - 20j, 8 + 40j, GOLD, UMBER, r=4) + box(106 - 5j, 40 + 10j, BRONZE, UMBER) + disc(150, 8, GLEAM, UMBER)
    )
    return blade + hilt + mirrored(line("70,-16 70,8", CRIMSON, 6))


def scene() -> str:
    marble = WHITE, "#ddd6c4", "#9c937c"
    gilt = GLEAM, GOLD, BRONZE
    return document(
        1000,
        1100,
        lights.GLOW + put(_palace(), 500 + 270j) + put(palmette(0j, 44), 500 + 120j) + put(_sword(), 500 + 474j),
        put(column("left", 668, marble, gilt), 92 + 52j) + put(column("right", 668, marble, gilt), 908 + 52j),
        put(lights.sconce(), 206 + 380j, 0.9) + put(lights.sconce(), 794 + 380j, 0.9),
        put(furniture.rug(NAVY, CRIMSON, "#121d33"), 500 + 1000j, 0.94),
        put(furniture.chair(), 300 + 540j, 0.86) + put(furniture.chair(), 700 + 540j, 0.86),
        put(furniture.table(), 500 + 850j, 0.9),
        put(lights.candelabrum(SILVER, SLATE), 500 + 790j, 0.85),
        put(furniture.fan("SHCDS", "8JQKA"), 470 + 910j, 0.8)
        + put(furniture.pack("#a8551f", "#5f2a10"), 740 + 830j, 0.6),
        put(furniture.counters(1), 240 + 866j) + put(furniture.counters(3, pearl=True), 720 + 896j),
    )

"""The drawing room at Rosings: damask and gilding, and her ladyship above the chimney-piece that cost so much."""

from tools.art.cameos import portrait
from tools.art.curves import polar, spiral, straight
from tools.art.ornament import beads, flower, leaf, palmette, sprig
from tools.art.palette import BRONZE, CRIMSON, GLEAM, GOLD, INK, NAVY, PLUM, UMBER, WHITE
from tools.art.props import coronet
from tools.art.rooms import furniture, lights
from tools.art.rooms.joinery import GILT, column, gilt_frame, moulding, shadow, shelf
from tools.art.svg import box, brush, disc, document, ellipse, linear, mirrored, path, put, radial, shape, squash

_MARBLE = _LIGHT, _PLAIN, _SHADE = "#fffdf7", "#e9e4dc", "#a39c98"
_SILK, _FIGURE = "#7c1520", "#a32a30"


def bay() -> str:
    motif = palmette(6j, 44, fill=_FIGURE) + leaf(14j, 26j, _FIGURE, fat=0.25)
    motif += mirrored(brush("2,52 36,30 50,-4 34,-44 2,-66", _FIGURE, 6))
    places = [complex(x + 60 * (row % 2), 110 + 72 * row) for row in range(7) for x in range(0, 241 - row % 2, 120)]
    damask = box(-5, 250 + 560j, _SILK) + "".join(put(motif, at, 0.86) for at in places)
    cornice = moulding(0, (10, GOLD), (4, UMBER), (34, "#efe4c8"), (5, GLEAM), (9, GOLD), (6, "#40090f"))
    frieze = "".join(palmette(x + 43j, 25, fill=BRONZE) + disc(x + 20 + 32j, 4, GOLD, UMBER) for x in range(0, 241, 40))
    dado = moulding(540, (5, GLEAM), (10, GOLD), (5, UMBER), (126, "#e3d6b6"), (5, GOLD), (29, "#2a2226"))
    panels = box(22 + 580j, 196 + 86j, stroke=GOLD, width=5) + box(32 + 590j, 176 + 66j, stroke=BRONZE)
    laurel = mirrored(sprig("136,623 186,623", 4, 15), 120) + flower(120 + 623j, 13, GOLD, BRONZE, BRONZE)
    return document(240, 720, damask, cornice, frieze, beads("5,57 235,57", 24, 3, BRONZE), dado, panels, laurel)


def _floor() -> str:
    """Black and white marble, which runs out towards the dark on both sides."""

    def at(across: float, away: float) -> complex:
        depth = 470 / (1 - away * 0.075)
        return complex(across * 84 * depth / 470, 250 + depth)

    tiles = "".join(
        straight([at(across, row), at(across + 1, row), at(across + 1, row + 1), at(across, row + 1)])
        for row in range(6)
        for across in range(-6, 6)
        if (row + across) % 2
    )
    fade = linear("chequer", -500, 500, *(f"#ddd3c2 {share}" for share in (0, 0.7, 1, 1, 1, 1, 1, 0.7, 0)))
    return fade + path(tiles, "url(#chequer)")


def _chimney_piece() -> str:
    """About x = 0."""
    veins = brush(
        "-152,500 -132,530 -138,570 -120,610;-150,620 -136,660 -122,700;-90,494 -40,510 30,498", WHITE, 3, 0.25
    )
    slips = box(-156 + 486j, 312 + 236j, "#24483a") + veins + put(veins, 1212j, turn=180)
    opening = linear("soot", 520j, 720j, "#140a08", "#5a2410") + box(-116 + 522j, 232 + 200j, "url(#soot)", GOLD, 5)
    jamb = box(152 + 486j, 106 + 238j, "#cfc8c0", _SHADE)
    jamb += "".join(put(column("marble", 386, _MARBLE, GILT), x + 486j, 0.6) for x in (180, 232))
    block = box(150 + 424j, 112 + 62j, _LIGHT, _SHADE) + flower(206 + 455j, 19, GOLD, UMBER, GLEAM)
    swag = beads("58,438 102,470 146,438", 10, 5.5, GOLD, UMBER) + flower(102 + 445j, 8, GOLD, UMBER, GLEAM)
    urn = shape("-7,-20! 7,-20! 17,-10! 14,4 3,13 8,20! -8,20! -3,13 -14,4 -17,-10!", WHITE)
    tablet = box(-54 + 420j, 108 + 72j, "#4a6fa5", GOLD, 4) + put(
        urn + mirrored(sprig("12,22 32,10 36,-12", 4, 11, WHITE)), 455j
    )
    dentils = "".join(box(complex(x, 412), 7 + 9j, GOLD) for x in range(-262, 260, 14))
    fender = box(-170 + 716j, 340 + 24j, GOLD, UMBER, 1.5, r=5) + beads("-156,728 156,728", 24, 3.6, UMBER)
    return (
        shadow(-268 + 420j, 544 + 304j)
        + path("M-276,720H276L300,752H-300Z", _PLAIN, _SHADE, 2)
        + slips
        + opening
        + put(lights.fire(), 716j, 1.06)
        + box(-256 + 420j, 512 + 68j, _PLAIN, _SHADE)
        + mirrored(jamb + block + swag)
        + shelf(396, 284, _MARBLE)
        + dentils
        + tablet
        + fender
    )


def _overmantel() -> str:
    """About the middle of the picture."""
    ground = radial("varnish", -10j, 170, "#f0dca8", "#b99c60", "#4f4226") + box(
        -112 - 126j, 224 + 252j, "url(#varnish)"
    )
    curtain = shape("-112,-126! -20,-126! -62,-84 -96,-20 -112,40!", "#2a5a44") + brush(
        "-44,-124 -84,-70 -108,10;-80,-124 -104,-70", "#143526", 8
    )
    sitter = portrait("lady-catherine").draw(
        2 - 56j, 0.9, lambda p: complex(max(-118, min(118, p.real)), min(p.imag, 132))
    )
    scroll = brush(f"140,-20 150,50 176,108 {spiral(182 + 124j, 22, -60, 460)}", GOLD, 11) + sprig(
        "144,-10 146,-100", 5, 20
    )
    crest = brush(f"34,-152 70,-164 {spiral(98 - 160j, 13, -120, 420)}", GOLD, 7)
    picture = ground + curtain + sitter + gilt_frame(224 + 252j, 24)
    return shadow(-130 - 140j, 276 + 296j) + mirrored(scroll + crest) + picture + put(coronet(), -38 - 200j, 0.76)


def _vase_on_pedestal() -> str:
    """Standing on the origin."""
    pedestal = path("M-34,-190H34L26,-24H-26Z", "#2a2226", GOLD, 2.5) + box(-40 - 24j, 80 + 26j, GOLD, UMBER)
    pedestal += shelf(-214, 50, GILT) + beads("0,-160 0,-60", 8, 4.4, GOLD) + flower(-170j, 11, GOLD, UMBER, GLEAM)
    body = shape(
        "-24,-136! 24,-136! 14,-116 40,-88 36,-52 8,-22 22,0! -22,0! -8,-22 -36,-52 -40,-88 -14,-116", NAVY, GOLD, 3
    )
    handle = brush(f"38,-84 56,-110 {spiral(40 - 124j, 13, -10, -400)}", GOLD, 6)
    plaque = (
        ellipse(-72j, 19, 23, WHITE, GOLD, 3)
        + flower(-72j, 12, "#e58f93", CRIMSON)
        + brush("-30,-92 -31,-72 -22,-50", WHITE, 4, 0.4)
    )
    return pedestal + put(mirrored(handle) + body + plaque, -214j)


def _table() -> str:
    """Serpentine and gilt, with the middle of its top at the origin."""
    edge = "-300,-62 -150,-72 0,-76 150,-72 300,-62 346,-40 356,0 404,44 372,76 200,76 0,96"
    edge += " -200,76 -372,76 -404,44 -356,0 -346,-40"
    leg = shape("316,100! 384,90! 398,130 366,190 360,250! 338,250! 338,180 340,140", GOLD, UMBER, 2) + leaf(
        360 + 104j, 70j, GLEAM, BRONZE, 1.5
    )
    apron = shape(
        "-404,48! 404,48! 392,104 300,116 200,108 90,128 0,146 -90,128 -200,108 -300,116 -392,104",
        "url(#gilding)",
        UMBER,
        2,
    )
    carving = mirrored(sprig("34,116 110,106 200,92 330,96", 12, 17, GLEAM, UMBER))
    shell = "".join(leaf(140j, polar(38, way), GLEAM, UMBER, 1) for way in (-160, -20, -137, -43, -114, -66, -90))
    paints = linear("gilding", -404, 404, BRONZE, GOLD, BRONZE, GOLD, BRONZE, GOLD, BRONZE)
    paints += radial("velvet", 0j, 420, "#a8323e", "#7c1a2a", "#480c18")
    top = shape(edge, GOLD, UMBER, 2) + squash(shape(edge, "url(#velvet)", GLEAM, 2), 0j, 0.95, 0.86)
    return paints + mirrored(leg) + apron + carving + top + shell


def scene() -> str:
    sides = put(_vase_on_pedestal(), 384 + 742j) + put(lights.sconce(), 372 + 276j, 0.95)
    return document(
        1000,
        1100,
        lights.GLOW + put(_floor() + _chimney_piece() + put(_overmantel(), 244j), 500),
        put(mirrored(sides + put(lights.candelabrum(), 240 + 396j, 0.72)), 500),
        put(_table(), 500 + 866j),
        put(furniture.fan("HDCSS", "JQKKA"), 490 + 904j, 0.76) + put(furniture.pack(INK, PLUM), 722 + 850j, 0.66),
        put(furniture.counters(5), 250 + 860j)
        + put(furniture.counters(3), 206 + 896j)
        + put(furniture.counters(4), 272 + 904j),
        put(furniture.counters(1, pearl=True), 760 + 906j),
    )

"""A small parlour in a country town: sprigged paper, a good fire, a sampler, and a card table drawn up close."""

from tools.art.ornament import flower, sprig
from tools.art.palette import CLARET, CREAM, CRIMSON, FOREST, GREEN, INK, IVORY, NAVY, UMBER, WHITE
from tools.art.rooms import furniture, lights
from tools.art.rooms.joinery import gilt_frame, moulding, panel, shadow, shelf
from tools.art.svg import around, box, disc, document, ellipse, line, mirrored, path, put, shape

_DEAL = _LIGHT, _PLAIN, _SHADE = "#f0e4c8", "#d8c7a0", "#9a865c"


def bay() -> str:
    paper = box(-5, 250 + 560j, "#d9a294")
    spray = sprig("0,16 -3,4 2,-8", 2, 10, "#6f8c66") + flower(3 - 13j, 6, IVORY, CRIMSON)
    for row, y in enumerate(range(130, 540, 58)):
        offset = 40 if row % 2 else 0
        paper += "".join(put(spray, complex(x + offset, y), flip=row % 2 == 0) for x in (20, 100, 180))
    low_ceiling = moulding(0, (56, _PLAIN), (22, "#5a3a1c"), (6, "#3a2410"), (5, "#a8766a"))
    dado = moulding(556, (5, _LIGHT), (9, _PLAIN), (5, _SHADE), (112, _PLAIN), (4, _LIGHT), (25, _SHADE), (4, UMBER))
    panels = "".join(panel(x + 594j, 92 + 76j, _DEAL) for x in (14, 134))
    return document(240, 720, paper, low_ceiling, dado, panels)


def _jug() -> str:
    body = shape("-16,0! 16,0! 24,-26 14,-50 19,-62! -17,-62! -14,-50 -24,-26", WHITE, NAVY, 1.4)
    return line("20,-46 36,-40 22,-16", NAVY, 4) + body + flower(-28j, 8, NAVY, WHITE)


def _clock() -> str:
    case = path("M-44,0V-74Q-44,-112 0,-112Q44,-112 44,-74V0Z", "#6b3a1e", UMBER, 2) + box(-52 - 10j, 104 + 10j, UMBER)
    hours = around(line("0,-22 0,-27", INK, 1.6), 12, -66j)
    return case + disc(-66j, 31, WHITE, "#dcab45", 3) + hours + line("0,-66 -8,-52;0,-66 0,-88", INK, 2.4)


def _fireplace() -> str:
    """About x = 0."""
    surround = box(-170 + 452j, 340 + 270j, _PLAIN, _SHADE, 2) + shadow(-170 + 452j, 340 + 14j)
    tiles = box(-122 + 506j, 244 + 216j, WHITE, NAVY, 1.5)
    tiles += mirrored("".join(flower(complex(104, y), 9, NAVY, WHITE) for y in range(528, 720, 42)))
    hearth = path("M-86,722V580Q0,514 86,580V722Z", "#1d120c")
    ornaments = put(_clock(), 424j) + mirrored(put(_jug(), 84 + 424j, 0.8) + lights.candle(150 + 424j, 64, 1.3))
    return surround + tiles + hearth + put(lights.fire(), 716j) + shelf(424, 196, _DEAL) + ornaments


def _sampler() -> str:
    """About the origin."""
    house = box(-34 - 6j, 68 + 44j, CRIMSON) + path("M-42,-6L0,-38L42,-6Z", NAVY) + box(-7 + 14j, 14 + 24j, CREAM)
    windows = mirrored(box(14 + 4j, 12 + 14j, CREAM))
    trees = mirrored(line("56,38 56,14", UMBER, 3) + ellipse(56 + 2j, 11, 20, GREEN))
    border = "".join(flower(complex(x, y), 5, CLARET, FOREST) for x in range(-64, 65, 32) for y in (-62, 60))
    return box(-80 - 80j, 160 + 160j, CREAM) + house + windows + trees + border + gilt_frame(160 + 160j, 10)


def scene() -> str:
    oak = "#b57d42", "#85532a", "#4d2c14"
    return document(
        1000,
        1100,
        lights.GLOW + put(_fireplace(), 660) + put(_sampler(), 230 + 290j),
        furniture.hung("mrs-bennet", 660 + 214j, CLARET),
        put(furniture.rug("#6a4a2a", CLARET, "#33220f"), 470 + 1000j, 0.86),
        put(furniture.chair(), 250 + 540j, 0.86),
        put(furniture.table(oak, ("#8c8f42", "#6c7233", "#464c22")), 450 + 856j, 0.82),
        put(furniture.candlestick(), 196 + 836j, 0.62),
        put(furniture.fan("HCDSH", "79QKA"), 450 + 906j, 0.78),
        put(furniture.pack("#a8551f", "#5f2a10"), 650 + 812j, 0.58),
        put(furniture.counters(2), 232 + 888j) + put(furniture.counters(1, pearl=True), 668 + 886j),
    )

"""The salon's wall and window."""

from tools.art.curves import spiral
from tools.art.ornament import beads, leaf, palmette, sprig, star
from tools.art.palette import BRONZE, CRIMSON, GLEAM, GOLD, UMBER
from tools.art.rooms.joinery import moulding
from tools.art.svg import box, brush, disc, document, line, linear, mirrored, path, put, radial, shape

_PAINT = "#b9a47c"
_PAINT_LIGHT = "#dcc99f"
_PAINT_SHADE = "#7d6947"


def bay() -> str:
    paper = box(-5 + 0j, 250 + 520j, "#33586a")
    for x in (0, 80, 160):
        paper += box(x + 22, 36 + 520j, "#284859") + line(
            f"{x + 18},0 {x + 18},520;{x + 62},0 {x + 62},520", "#a3935e", 1.2
        )
        for y in range(110, 500, 64):
            paper += path(star(complex(x + 40, y), 4, 8, 2.8), "#7f8468") + disc(complex(x + 40, y - 32), 2, "#7f8468")
    cornice = moulding(0, (12, _PAINT), (4, _PAINT_SHADE), (22, _PAINT), (4, _PAINT_LIGHT), (5, GOLD), (5, "#1b303c"))
    dentils = "".join(box(complex(x, 16), 7 + 14j, _PAINT_SHADE) for x in range(4, 240, 20))
    dado = moulding(
        505,
        (5, _PAINT_LIGHT),
        (12, _PAINT),
        (7, _PAINT_SHADE),
        (150, "#a08b65"),
        (5, _PAINT_LIGHT),
        (32, _PAINT_SHADE),
        (6, UMBER),
    )
    panel = path("M24,656V552H216", stroke=_PAINT_SHADE, width=4) + path(
        "M24,656H216V552", stroke=_PAINT_LIGHT, width=3
    )
    return document(
        240, 720, paper, cornice, dentils, dado, panel, box(38 + 565j, 164 + 78j, stroke=_PAINT_SHADE, width=1.5)
    )


def _park() -> str:
    """The view by moonlight: a temple on a rise, above a lake."""
    stars = "".join(
        path(star(at, 4, size, size / 3), "#e8f0ff")
        for at, size in ((-84 + 196j, 5), (-30 + 168j, 3.5), (-52 + 262j, 3), (78 + 300j, 3), (-14 + 318j, 4))
    )
    clouds = brush("-20,262 50,256 120,262;10,275 70,272 125,276;-120,340 -60,335 0,340", "#b5cbe8", 10, 0.4)
    trees = "".join(
        disc(complex(x, y), r, "#1b3556")
        for x, y, r in ((-96, 420, 26), (-70, 436, 20), (-104, 388, 18), (-80, 402, 15), (98, 440, 20), (76, 452, 13))
    )
    temple = path("M-17,0V-3H17V0ZM-15,-23H15V-27H-15ZM-12,-27C-11,-42 11,-42 12,-27Z", "#d5e2f5") + line(
        "-12,-3 -12,-23;-4,-3 -4,-23;4,-3 4,-23;12,-3 12,-23", "#d5e2f5", 2.6
    )
    return (
        linear("sky", 130j, 450j, "#16295a", "#30528f", "#7fa3cf")
        + radial("halo", 40 + 222j, 80, "#dfeaff 0.8", "#b5cbe8 0.22", "#b5cbe8 0")
        + box(-125 + 110j, 250 + 360j, "url(#sky)")
        + disc(40 + 222j, 80, "url(#halo)")
        + disc(40 + 222j, 27, "#fbf9ec")
        + "".join(disc(at, r, "#dfe2e0") for at, r in ((32 + 214j, 7), (50 + 228j, 5), (36 + 235j, 3.5)))
        + stars
        + clouds
        + shape("-125,440! -40,446 36,428 125,446! 125,480! -125,480!", "#33548a")
        + put(temple, 36 + 431j)
        + box(-125 + 462j, 250 + 70j, "#557cb3")
        + brush("14,471 66,471;24,480 58,480;18,489 52,489", "#e8f0ff", 3)
        + trees
        + shape("-125,430! -70,452 -20,496 50,506 125,452! 125,535! -125,535!", "#162c49")
    )


def _sash() -> str:
    bars = "".join(f"M{x},110V530" for x in (-40, 40)) + "".join(f"M-122,{y}H122" for y in (180, 255, 397, 464))
    frame = (
        box(-130 + 104j, 260 + 434j, stroke=_PAINT_LIGHT, width=18)
        + box(-150 + 536j, 300 + 14j, _PAINT_LIGHT)
        + box(-144 + 550j, 288 + 8j, _PAINT_SHADE)
    )
    return (
        path(bars, stroke="#1a2238", width=7)
        + path(bars, stroke="#b9b8ae", width=3.5)
        + line("-122,330 122,330", "#c9c3b0", 10)
        + frame
    )


def _tassel(at: complex, drop: float) -> str:
    skirt = shape("0,0! 6,10 9,32! -9,32! -6,10", GOLD, UMBER) + line("-3,14 -4,31;3,14 4,31", BRONZE)
    return put(line(f"0,0 0,{-drop}", GOLD, 2.4) + skirt + disc(3j, 5.5, GLEAM, BRONZE), at + drop * 1j)


def _drapery() -> str:
    """The right-hand curtain, swag and tail."""
    edge = "56,90 76,230 122,360 166,432"
    curtain = (
        shape(
            f"{edge}! 142,540 128,730! 152,738 176,731 200,738 222,730! 214,560 204,432! 216,300 212,80! 56,80!",
            "#961b26",
        )
        + brush(
            "84,100 104,250 172,426;124,100 138,260 182,424;162,100 170,260 190,424;198,100 200,280 198,420",
            "#570c18",
            15,
        )
        + brush(
            "68,100 90,246 162,412;104,110 120,254 172,410;143,110 153,256 183,404;180,110 186,270 194,400",
            "#d03a38",
            8,
        )
        + brush("176,440 160,580 152,736;194,440 196,580 200,736", "#570c18", 15)
        + brush("170,446 149,580 140,726;185,446 178,590 176,728;201,460 208,590 212,724", "#d03a38", 8)
        + line(f"{edge};166,436 142,540 128,730", GOLD, 4.5)
        + line("163,430 184,440 207,426", GOLD, 8)
        + _tassel(186 + 440j, 34)
    )
    hem = "0,78 40,130 100,148 160,130 196,78"
    swag = (
        beads("3,86 40,135 100,153 160,135 194,86", 34, 4.2, GOLD)
        + shape("0,66! 0,78! 40,130 100,148 160,130 196,78! 196,66!", CRIMSON)
        + brush(
            "6,72 100,92 190,72;6,76 52,106 100,115 148,106 190,76;6,82 46,122 100,137 154,122 190,82", "#64101b", 9
        )
        + brush("16,80 100,103 182,80;18,92 54,116 100,126 146,116 180,92", "#e0504a", 5)
        + line(hem, GOLD, 3)
    )
    tail = shape("176,66! 222,66! 230,270! 212,236! 204,204! 190,190! 178,146!", CRIMSON) + brush(
        "192,76 194,130 196,192;210,76 212,160 216,240", "#64101b", 8
    )
    pole = (
        line("0,64 226,64", UMBER, 13)
        + line("0,63 226,63", GOLD, 10)
        + line("0,61 226,61", GLEAM, 2)
        + leaf(222 + 63j, 24, GOLD, UMBER, 1, 0.36)
    )
    return (
        curtain
        + swag
        + tail
        + line("178,146 190,190! 204,204! 212,236! 230,270", GOLD, 4.5)
        + pole
        + disc(196 + 66j, 12, GOLD, UMBER)
        + brush(spiral(196 + 66j, 9, 0, 500), BRONZE, 2)
    )


def window() -> str:
    """Drawn about x = 0."""
    return (
        _park()
        + _sash()
        + mirrored(_drapery())
        + _tassel(70j, 34)
        + palmette(60j, 42)
        + mirrored(sprig("6,58 40,52 70,52", 3, 16))
        + disc(66j, 13, GOLD, UMBER)
    )

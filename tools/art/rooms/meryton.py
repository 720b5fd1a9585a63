"""The assembly room at Meryton: limewash and oak, evergreens, a band in the gallery and a dance below it."""

from tools.art.curves import Point, walk
from tools.art.figures import coats
from tools.art.figures.faces import Face
from tools.art.figures.hair import AUBURN, BLACK, BROWN, FAIR, GREY
from tools.art.figures.sitter import Sitter
from tools.art.figures.trimmings import bow
from tools.art.ornament import beads, leaf, sprig
from tools.art.palette import CLARET, CREAM, CRIMSON, FOREST, GOLD, GREEN, INK, LINEN, NAVY, SILVER, SLATE, UMBER, WHITE
from tools.art.rooms import dancers, furniture, lights
from tools.art.rooms.joinery import moulding, panel, shadow, shelf
from tools.art.svg import around, box, disc, document, ellipse, line, linear, mirrored, path, put, radial, shape

_OAK = _LIGHT, _PLAIN, _DARK = "#b57d42", "#85532a", "#4d2c14"


def _evergreens(curve: str, count: int) -> str:
    places = walk(curve, count)
    leaves = "".join(
        leaf(at, way * turn * 24, colour, "#10301f", 0.7, 0.22)
        for at, way in places
        for turn, colour in ((0.75 + 0.66j, FOREST), (0.75 - 0.66j, "#4f8f4a"), (1, GREEN))
    )
    return leaves + "".join(disc(at + way * 4j * (-1) ** k, 3.4, CRIMSON) for k, (at, way) in enumerate(places[::2]))


def bay() -> str:
    wall = linear("lime", 40j, 520j, "#c98f45", "#e8bd6e", "#dfae62") + box(-5, 250 + 540j, "url(#lime)")
    beam = moulding(0, (26, _PLAIN), (5, _DARK), (9, _LIGHT), (7, "#8f6028"))
    joists = "".join(box(x, 26 + 24j, _DARK) + box(x + 2, 22 + 20j, _LIGHT) for x in (47, 167))
    stencil = "".join(sprig(f"{x},506 {x + 44},506", 3, 12, "#a8551f") for x in range(2, 240, 60))
    wainscot = moulding(524, (7, _LIGHT), (10, _PLAIN), (6, _DARK), (145, _PLAIN), (4, _LIGHT), (24, _DARK))
    panels = "".join(box(x + 564j, 88 + 112j, "#794a24") + panel(x + 564j, 88 + 112j, _OAK) for x in (16, 136))
    return document(240, 720, wall, beam, joists, stencil, wainscot, panels)


def _fiddle() -> str:
    body = "0,-22 13,-19 16,-6 10,3! 11,12! 19,24 14,40 0,44 -14,40 -19,24 -11,12! -10,3! -16,-6 -13,-19"
    neck = line("0,-56 0,8", INK, 5) + disc(-60j, 5.5, "#c4702a", UMBER) + path("M-4,24H4L2,42H-2Z", INK)
    return shape(body, "#c4702a", UMBER, 1.5) + neck + mirrored(line("6,6 7.5,10 6.5,17 9,21", UMBER, 1.4))


def _sleeve(curve: str, cloth: str) -> str:
    return line(curve, INK, 14) + line(curve, cloth, 12)


def _player(sitter: Sitter, at: Point, flip: bool = False) -> str:
    return sitter.draw(at, 0.5, lambda point: complex(point.real, min(point.imag, at.imag + 112)), flip)


def _gallery() -> str:
    """About x = 0."""
    recess = "M-215,330V170Q-215,76 0,72Q215,76 215,170V330Z"
    alcove = radial("alcove", 230j, 250, "#ffe9b0", "#f0c06e", "#9c5a24") + path(recess, "url(#alcove)", _DARK, 16)
    alcove += path(recess, "none", _LIGHT, 8) + path("M-17,56H17L12,90H-12Z", _LIGHT, _DARK, 2)
    first = Sitter(Face(hook=1), GREY.cropped(), coats.tailcoat(GREEN, FOREST, GOLD), 7)
    second = Sitter(Face(nose=-1), AUBURN.cropped(), coats.tailcoat(CLARET, INK, CREAM), 4)
    third = Sitter(Face(hook=2, jowl=3j), BROWN.cropped(84), coats.tailcoat(NAVY, INK, CREAM), 7)
    fiddling = put(_fiddle(), 42 + 58j, 0.82, 78) + disc(78 + 56j, 6.5, INK) + line("22,96 62,2", UMBER, 2.4)
    fiddling += shape("20,84 30,80 33,90 24,95", INK)
    flute = (
        _sleeve("30,92 52,98! 65,74", CLARET)
        + line("20,41 84,70", UMBER, 7)
        + line("20,41 84,70", "#e3bf7a", 4.5)
        + disc(50 + 56j, 6, INK)
    )
    flute += disc(68 + 64j, 6, INK) + _sleeve("-8,84 16,102! 44,66", CLARET)
    band = (
        _player(first, -160 + 150j)
        + put(_sleeve("34,84 60,92! 75,66", GREEN) + fiddling, -160 + 150j)
        + _player(second, -26 + 142j)
        + put(flute, -26 + 142j)
    )
    band += _player(third, 164 + 150j, True) + put(
        _sleeve("34,84 60,92! 75,66", NAVY) + fiddling, 164 + 150j, flip=True
    )
    baluster = shape("-5,0! 5,0! 3,14 9,40 4,54 6,62! -6,62! -4,54 -9,40 -3,14", CREAM, _DARK, 1.2)
    front = box(-232 + 256j, 464 + 70j, "#3a2010") + "".join(put(baluster, x + 260j) for x in range(-216, 217, 24))
    front += moulding(246, (5, _LIGHT), (7, _PLAIN), (3, _DARK), left=-244, width=488) + shelf(320, 252, _OAK)
    bracket = shape("190,350! 222,350! 222,368 214,382! 198,382! 190,368", _PLAIN, _DARK, 2)
    hands = line("0,400 -6,388;0,400 0,380", INK, 2.4)
    clock = (
        disc(400j, 36, _DARK, GOLD, 2)
        + disc(400j, 28, WHITE, GOLD, 2)
        + around(line("0,-21 0,-25", INK, 1.6), 12, 400j)
        + hands
    )
    swags = mirrored(_evergreens("0,262 60,308 120,316 180,300 226,266", 20) + _evergreens("238,262 242,340", 7))
    bows = bow(260j, 24, CRIMSON) + mirrored(bow(238 + 260j, 22, CRIMSON))
    return alcove + band + shadow(-232 + 348j, 464 + 20j) + front + mirrored(bracket) + clock + swags + bows


def _punch() -> str:
    bowl = shape("-74,-66! 74,-66! 62,-30 28,-10! 32,2! 0,7 -32,2! -28,-10! -62,-30", WHITE, NAVY, 1.6)
    glaze = line("-68,-50 0,-38 68,-50", NAVY, 3) + mirrored(sprig("2,-22 26,-25 50,-34", 4, 11, NAVY))
    brim = ellipse(-66j, 74, 16, WHITE, NAVY, 1.6) + ellipse(-64j, 64, 11, "#b8471f")
    lemons = ellipse(-22 - 65j, 12, 4, "#f6d84f", WHITE) + ellipse(6 - 61j, 11, 4, "#f6d84f", WHITE)
    ladle = line("26,-66 62,-112 84,-122", SLATE, 6) + line("26,-66 62,-112 84,-122", SILVER, 3.6)
    return ellipse(5j, 62, 12, INK, opacity=0.3) + bowl + glaze + brim + lemons + ladle


def _glass() -> str:
    cup = shape("-13,-56! 13,-56! 10,-34 0,-26 -10,-34", "#e9f0f5", SLATE, 0.8, 0.7)
    wine = shape("-11,-47! 11,-47! 8.5,-35 0,-28 -8.5,-35", "#b8471f")
    return ellipse(0j, 13, 4, SILVER, SLATE, 0.8) + line("0,-26 0,-1", SILVER, 3) + cup + wine


def _table() -> str:
    """Square and of oak, with the middle of its top at the origin."""
    leg = shape("372,110! 416,110! 412,140 420,166 406,196 404,260! 384,260! 382,196 368,166 376,140", _PLAIN, _DARK, 2)
    apron = box(-424 + 84j, 848 + 44j, _PLAIN, _DARK, 2) + shadow(-424 + 84j, 848 + 16j)
    drawer = panel(-110 + 102j, 220 + 20j, _OAK, 1.5) + disc(112j, 6, GOLD, UMBER)
    top = box(-444 + 72j, 888 + 18j, _PLAIN, _DARK, 2, r=6) + path("M-338,-92H338L444,74H-444Z", _LIGHT, _DARK, 2)
    cloth = radial("drab", 0j, 400, "#8c8f42", "#6c7233", "#464c22") + path("M-320,-82H320L404,60H-404Z", "url(#drab)")
    nails = beads("-398,56 398,56", 40, 2.4, GOLD) + mirrored(beads("318,-78 398,56", 11, 2.2, GOLD))
    return mirrored(leg) + apron + drawer + top + cloth + nails + beads("-318,-78 318,-78", 40, 1.8, GOLD)


def scene() -> str:
    officer = dancers.gentleman(FAIR, CRIMSON)
    first = dancers.couple(dancers.lady(BROWN, WHITE, LINEN, GREEN), dancers.gentleman(BLACK, NAVY))
    second = dancers.couple(dancers.lady(AUBURN, "#f3c9c4", "#cf8f8f", CRIMSON), officer)
    return document(
        1000,
        1100,
        lights.GLOW + put(_gallery(), 500),
        put(lights.hoop(220), 142 + 236j, 0.9) + put(lights.hoop(220), 858 + 236j, 0.9),
        put(first, 282 + 822j) + put(second, 718 + 822j, flip=True),
        put(_table(), 500 + 866j),
        put(_punch(), 770 + 846j) + put(_glass(), 690 + 872j) + put(_glass(), 838 + 896j),
        put(furniture.candlestick(), 500 + 798j, 0.62) + put(furniture.fan("SDHCH", "9JKQA"), 440 + 896j, 0.76),
        put(furniture.pack("#a8551f", "#5f2a10"), 214 + 846j, 0.66),
        put(furniture.counters(3), 190 + 902j) + put(furniture.counters(2, pearl=True), 630 + 900j),
    )

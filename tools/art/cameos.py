"""Portraits of the characters and for the people, in oval gilt frames."""

from dataclasses import replace

from tools.art.curves import Point, oval
from tools.art.figures import coats, gowns, hats, trimmings
from tools.art.figures.faces import Face
from tools.art.figures.hair import AUBURN, BLACK, BROWN, FAIR, GREY
from tools.art.figures.sitter import Sitter
from tools.art.ornament import flower, sprig, star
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
    LINEN,
    MIDNIGHT,
    NAVY,
    PLUM,
    ROSE,
    SKY,
    SLATE,
    UMBER,
    WHITE,
)
from tools.art.people import PEOPLE
from tools.art.svg import disc, document, ellipse, line, linear, mirrored, path, radial

_CENTRE = 100 + 125j


def _elizabeth() -> Sitter:
    hair = (
        BROWN.swept_up()
        + BROWN.knot(-42 + 10j, 20, -50)
        + BROWN.curls("-30,-6 -52,-4 -60,22", 5, 8)
        + line("14,1 -2,22 -12,48", GREEN, 5)
        + line("-20,-2 -32,18 -47,32", GREEN, 4)
        + BROWN.curls("-40,70 -33,86", 3, 5.5)
        + BROWN.ringlet("6,46 7,60 5,76", 5, 5.6)
        + BROWN.curls("30,17 21,28 9,40", 5, 6.8)
    )
    return Sitter(Face(True, nose=1.2 - 0.2j, chin=0.4), hair, gowns.spencer(GREEN, GOLD, FOREST), -3)


def _darcy() -> Sitter:
    return Sitter(Face(hook=0.7, chin=1), BLACK.windswept(), coats.tailcoat(NAVY, MIDNIGHT, GOLD), -3)


def _lady_catherine() -> Sitter:
    head = GREY.swept_up() + GREY.curls("29,28 14,38 3,52", 5, 6) + hats.turban(PLUM) + gowns.earring()
    jewels = gowns.necklace(CRIMSON) + trimmings.pearls("-21,109 -8,114 7,112", 7, 2.5)
    face = Face(True, hook=3.2, nose=2.4 + 1j, chin=2, jowl=2 + 4j)
    return Sitter(face, head, gowns.gown(PLUM, GOLD, GOLD) + jewels, -7, gowns.standing_lace())


def _emma() -> Sitter:
    hair = (
        FAIR.ringlet("-42,6 -53,36 -49,78", 10, 9)
        + FAIR.swept_up()
        + FAIR.knot(-32 - 4j, 19, -30)
        + trimmings.pearls("-12,-4 -28,12 -47,16", 9, 2.7)
        + trimmings.pearls("18,2 2,20 -10,46", 11, 2.4)
        + FAIR.ringlet("18,30 16,46", 4, 5)
        + FAIR.ringlet("7,38 6,76", 7, 6)
        + FAIR.curls("30,18 20,25", 2, 7)
    )
    return Sitter(
        Face(True, hook=0.5, chin=0.6),
        hair + gowns.earring(),
        gowns.gown(CRIMSON, GOLD, WHITE) + gowns.necklace(CRIMSON),
        -5,
    )


def _wentworth() -> Sitter:
    return Sitter(
        Face(hook=1.3, chin=1.4 + 0.6j), BROWN.cropped(84) + hats.bicorne(MIDNIGHT), coats.naval_coat(NAVY, WHITE), -2
    )


def _anne() -> Sitter:
    hair = (
        BLACK.parted()
        + BLACK.knot(-48 + 62j, 19, -100)
        + BLACK.plait("-44,38 -32,60 -34,82", 6, 13)
        + flower(-40 + 40j, 8, WHITE, BRONZE)
    )
    return Sitter(
        Face(True, hook=0.6, nose=0.5j), hair, gowns.spencer(WHITE, LINEN, SKY) + gowns.shawl("#4f75a8", CREAM), 5
    )


def _collins() -> Sitter:
    face = Face(hook=-0.4, nose=1.5 - 0.5j, chin=-2.5 - 1j, jowl=4 + 3j)
    return Sitter(face, BROWN.cropped(66) + hats.shovel_hat(), coats.cassock(), -5)


def _mrs_bennet() -> Sitter:
    head = AUBURN.swept_up() + AUBURN.curls("32,22 20,36 10,58", 6, 6.4) + hats.lace_cap(CRIMSON)
    face = Face(True, hook=0.4, nose=2, chin=0.5, jowl=3 + 4j)
    return Sitter(face, head, gowns.spencer(CREAM, BRONZE, CRIMSON) + gowns.shawl(CLARET, GOLD), -3)


def _harriet() -> Sitter:
    head = FAIR.swept_up() + FAIR.curls("33,22 22,34 13,56", 6, 6) + hats.bonnet("#4f86c6")
    return Sitter(Face(True, hook=-0.8, nose=0.4 - 1.2j, chin=-0.3), head, gowns.gown(ROSE, WHITE, SKY))


def _miss_bates() -> Sitter:
    spectacles = ellipse(39 + 53j, 3.4, 8, "none", GOLD, 1.8) + line("36,50 16,49 2,52", GOLD, 1.5)
    head = GREY.swept_up() + spectacles + BROWN.curls("33,22 22,32 12,44", 5, 6) + hats.bonnet(PLUM)
    face = Face(True, hook=0.2, nose=3.4 - 0.6j, chin=1.6, jowl=1 + 1j)
    return Sitter(face, head, gowns.spencer(SLATE, CREAM, PLUM) + gowns.shawl(BRONZE, CREAM), 3)


def _tilney() -> Sitter:
    face = Face(hook=-0.3, nose=1.4 - 0.8j, chin=1.2)
    return Sitter(face, BROWN.windswept() + hats.top_hat(UMBER, GOLD), coats.caped_coat(BRONZE, CREAM), -6)


# Each has a ground of their own, which tells them apart when they are small; a hat needs a smaller scale.
_SITTERS = {
    "elizabeth": (_elizabeth, "#ecd98f", 106 + 52j, 1.0),
    "darcy": (_darcy, "#cfd6dc", 102 + 48j, 1.02),
    "lady-catherine": (_lady_catherine, "#d3b9d8", 108 + 68j, 0.9),
    "emma": (_emma, "#f3bdb8", 108 + 56j, 0.98),
    "wentworth": (_wentworth, "#9cc6dc", 104 + 62j, 0.9),
    "anne": (_anne, "#b9d8cb", 105 + 46j, 1.0),
    "collins": (_collins, "#cdbf9a", 103 + 56j, 0.94),
    "mrs-bennet": (_mrs_bennet, "#e9ab7e", 108 + 55j, 0.98),
    "harriet": (_harriet, "#bfdc9f", 106 + 58j, 0.94),
    "miss-bates": (_miss_bates, "#f2d3c0", 106 + 58j, 0.94),
    "tilney": (_tilney, "#b4d3d8", 102 + 74j, 0.84),
    **PEOPLE,
}


def portrait(name: str) -> Sitter:
    return _SITTERS[name][0]()


def _within_frame(point: Point) -> Point:
    offset = point - _CENTRE
    reach = abs(complex(offset.real / 91, offset.imag / 116))
    return point if reach <= 1 else _CENTRE + offset / reach


def _paler(colour: str) -> str:
    return "#" + bytes((2 * level + 255) // 3 for level in bytes.fromhex(colour[1:])).hex()


def _framed(light: str, shade: str, picture: str, over: str = "") -> str:
    return document(
        200,
        250,
        radial("ground", 108 + 105j, 110, light, light, shade),
        linear("gilt", 30 + 20j, 170 + 230j, GLEAM, GOLD, BRONZE, GOLD, GLEAM, BRONZE),
        linear("hollow", 30 + 20j, 170 + 230j, UMBER, BRONZE, GOLD),
        ellipse(_CENTRE, 90, 115, "url(#ground)")
        + picture
        + ellipse(_CENTRE, 84, 109, stroke=INK, width=4, opacity=0.18),
        ellipse(_CENTRE, 92, 117, stroke=UMBER, width=15) + ellipse(_CENTRE, 92, 117, stroke="url(#gilt)", width=13),
        ellipse(_CENTRE, 91, 116, stroke="url(#hollow)", width=5.4),
        *(disc(oval(_CENTRE, 91, 116, 4 * k), 2.2, GLEAM) for k in range(90)),
        over,
    )


def cameo(name: str) -> str:
    sitter, ground, at, scale = _SITTERS[name]
    facing_left = name in PEOPLE  # so that nobody is taken for a character
    return _framed(
        _paler(ground),
        ground,
        sitter().draw(200 - at.conjugate() if facing_left else at, scale, _within_frame, facing_left),
    )


def in_a_mood(name: str, *, pleased: bool) -> str:
    """The chin goes up among sparkles, or down under a cloud."""
    draw, ground, at, scale = _SITTERS[name]
    sitter = replace(draw(), tilt=-15 if pleased else 13).draw(at, scale, _within_frame)
    if pleased:
        rays = ((166 + 44j, 30), (30 + 66j, 22), (178 + 104j, 17))
        return _framed(
            WHITE, GOLD, sitter, "".join(path(star(at, 4, size, size / 3), WHITE, BRONZE, 2.5) for at, size in rays)
        )
    puffs = ((124 + 34j, 19), (148 + 25j, 23), (174 + 36j, 20), (150 + 42j, 19))
    cloud = "".join(disc(at, size + 3, WHITE) for at, size in puffs) + "".join(
        disc(at, size, SLATE) for at, size in puffs
    )
    return _framed(_paler(ground), SLATE, sitter, line("152,68 146,84;170,64 164,80;186,60 180,76", SKY, 5) + cloud)


def moods() -> dict[str, str]:
    return {
        f"{name}-{mood}": in_a_mood(name, pleased=mood == "pleased")
        for name in _SITTERS.keys() - PEOPLE.keys()
        for mood in ("pleased", "vexed")
    }


def cameos() -> dict[str, str]:
    laurel = mirrored(sprig("96,216 124,208 148,184", 5, 16), 100)
    return {name: cameo(name) for name in _SITTERS} | {"guest": _framed(NAVY, MIDNIGHT, laurel)}

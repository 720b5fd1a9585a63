"""The twelve courts: who they are, and the panel that they stand in."""

from collections.abc import Callable

from tools.art.curves import Point, polar, straight
from tools.art.figures import dress, hats, regalia
from tools.art.figures.faces import Face
from tools.art.figures.hair import AUBURN, BLACK, BROWN, FAIR, GREY
from tools.art.figures.sitter import Sitter
from tools.art.ornament import beads
from tools.art.palette import CLARET, CREAM, CRIMSON, FOREST, GLEAM, GOLD, GREEN, INK, IVORY, MIDNIGHT, NAVY, PLUM, SKY, SLATE, UMBER, WHITE
from tools.art.pips import pip
from tools.art.stock import CENTRE, SIZE, both_ways
from tools.art.svg import box, disc, line, path, put, shape

_Court = tuple[Sitter, str]
"""A figure, and its hand with what the hand holds."""


def _kings() -> dict[str, _Court]:
    return {
        "S": (
            Sitter(Face(hook=1.8, nose=1 + 1j), GREY.flowing() + GREY.beard(42 + 148j) + hats.suit_crown("S", NAVY, CRIMSON), dress.ermine_mantle(NAVY, GOLD, CRIMSON)),
            regalia.sword() + regalia.hand(NAVY),
        ),
        "H": (
            Sitter(Face(hook=0.4), BROWN.flowing() + BROWN.curly_beard() + hats.arched_crown(CRIMSON, "H"), dress.ermine_cape(CRIMSON, CRIMSON), -2),
            regalia.sceptre("H", CRIMSON) + regalia.hand(CRIMSON),
        ),
        "D": (
            Sitter(Face(hook=2.2, nose=1), AUBURN.cropped() + AUBURN.beard(50 + 118j) + hats.radiant_crown(CRIMSON), dress.ermine_mantle(CRIMSON, NAVY, WHITE), -3),
            regalia.axe() + regalia.hand(CRIMSON),
        ),
        "C": (
            Sitter(Face(nose=1.5 + 0.5j), BLACK.flowing() + BLACK.beard(30 + 130j) + hats.leafy_crown("C", GREEN), dress.ermine_cape(GREEN, GREEN), 1),
            regalia.orb(GREEN) + regalia.hand(GREEN),
        ),
    }


def _queens() -> dict[str, _Court]:
    veil = shape("-20,-2! -50,8 -66,50 -74,100 -92,150! -40,150! -30,60", WHITE, GOLD, 1.4) + line("-46,20 -58,70 -72,134;-42,60 -48,100 -56,134", GOLD, 0.8)
    spades = BLACK.parted() + BLACK.knot(-46 + 62j, 17, -90) + hats.tiara(hats.rising(hats.suit_point("S", NAVY), 4), NAVY)
    hearts = (
        AUBURN.ringlet("-46,16 -53,48 -44,96", 10, 9)
        + AUBURN.swept_up()
        + AUBURN.knot(-46 + 22j, 19, -70)
        + hats.pearls("-33,12 -34,30 -46,44", 8, 2.5)
        + AUBURN.ringlet("7,46 7,62 5,80", 6, 6.2)
        + AUBURN.curls("31,22 21,31 9,41", 4, 6.6)
        + hats.tiara(hats.rising(hats.suit_point("H", CRIMSON), 4), CRIMSON)
    )
    diamonds = (
        hats.plume("-14,8 -26,-22 -52,-28 -74,-4", 22)
        + hats.plume("-8,6 -8,-22 -24,-38 -48,-40", 19, CRIMSON, CLARET)
        + FAIR.swept_up()
        + FAIR.curls("-40,14 -53,28 -50,46", 4, 10)
        + FAIR.curls("32,23 20,32 8,48", 5, 6.6)
        + hats.tiara(hats.rising(hats.pearl_point(), 6), CRIMSON)
    )
    clubs = (
        BROWN.swept_up()
        + BROWN.knot(-50 + 32j, 19, -90)
        + BROWN.plait("-38,14 -36,34 -44,56", 6, 14)
        + BROWN.ringlet("-30,76 -30,100 -24,134", 9, 8)
        + BROWN.ringlet("18,32 15,48", 4, 5.4)
        + BROWN.ringlet("6,38 5,66", 5, 6)
        + BROWN.curls("32,22 22,27", 2, 6)
        + hats.tiara(hats.rising(hats.suit_point("C", GREEN), 4), GREEN)
    )
    return {
        "S": (
            Sitter(Face(True, hook=1, nose=0.8), spades + dress.earring(), dress.gown(NAVY, GOLD, GOLD) + dress.necklace(NAVY), 0, veil),
            regalia.lily() + regalia.hand(NAVY, 0.85),
        ),
        "H": (
            Sitter(Face(True), hearts + dress.earring(), dress.gown(CRIMSON, GOLD, WHITE) + dress.necklace(CRIMSON), 3),
            regalia.rose() + regalia.hand(CRIMSON, 0.85),
        ),
        "D": (
            Sitter(Face(True, hook=0.5, chin=0.8), diamonds + dress.earring(), dress.gown(GOLD, CRIMSON, CRIMSON) + dress.necklace(CRIMSON), -4, dress.standing_lace()),
            regalia.fan(CRIMSON) + regalia.hand(GOLD, 0.85),
        ),
        "C": (
            Sitter(Face(True, nose=-0.8j), clubs + dress.earring(), dress.gown(GREEN, GOLD, GOLD) + dress.necklace(GREEN), -1),
            regalia.branch() + regalia.hand(GREEN, 0.85),
        ),
    }


def _knaves() -> dict[str, _Court]:
    return {
        "S": (
            Sitter(Face(hook=1, chin=1), BLACK.cropped() + hats.bicorne(MIDNIGHT), dress.naval_coat(NAVY, WHITE), -2),
            regalia.halberd() + regalia.hand(NAVY),
        ),
        "H": (
            Sitter(Face(nose=-0.6j), FAIR.cropped(84) + FAIR.moustache() + hats.shako(NAVY), dress.hussar_jacket(CRIMSON, NAVY)),
            regalia.pennon("H", CRIMSON) + regalia.hand(CRIMSON),
        ),
        "D": (
            Sitter(Face(hook=-0.5, nose=0.6 - 0.6j), AUBURN.cropped() + hats.top_hat(SLATE, CRIMSON), dress.tailcoat(CRIMSON, CLARET, GOLD), -3),
            regalia.cane() + regalia.hand(CRIMSON),
        ),
        "C": (
            Sitter(Face(nose=-1, chin=0.5 + 0.5j), BROWN.cropped(72) + hats.hunting_hat(FOREST), dress.caped_coat(GREEN, CLARET), 1),
            regalia.arrow() + regalia.hand(GREEN),
        ),
    }


_RANKS: dict[str, Callable[[], dict[str, _Court]]] = {"K": _kings, "Q": _queens, "J": _knaves}
_GROUNDS = {"S": "#d9e2ec", "H": "#f6dcd3", "D": "#f6e6b8", "C": "#dce7cd"}
_STRIPES = {"S": "#b4c4d9", "H": "#eab7ab", "D": "#e6c97f", "C": "#b5cba0"}
_BELTS = {"S": MIDNIGHT, "H": CLARET, "D": NAVY, "C": FOREST}
_MARGIN = 12


def _panel(corner: Point, shrink: float = 0) -> str:
    """The card less its two index corners."""
    x, y, margin = corner.real + shrink, corner.imag + shrink, _MARGIN + shrink
    half = [complex(margin, y), complex(x, y), complex(x, margin), complex(SIZE.real - margin, margin)]
    return straight([*half, *(SIZE - point for point in half)])


def _ground(suit: str, head: Point, corner: Point) -> str:
    """Striped wallpaper for one end of the card, and a pale medallion for the profile to show against."""
    stripes = "".join(
        f"M{x},{_MARGIN if x > corner.real else corner.imag}V{CENTRE.imag}" for x in range(_MARGIN + 5, 236, 9)
    )
    radius = min(62, head.real - corner.real - 6)
    return path(stripes, stroke=_STRIPES[suit], width=1.2) + disc(head, radius, IVORY, GOLD, 1)


def court(suit: str, rank: str, corner: Point, plain: bool) -> str:
    """The middle of a court card. A plain one has no room for a hand, and leaves out the wallpaper."""
    sitter, holding = _RANKS[rank]()[suit]
    faces_left = rank == "Q"
    scale = 0.66 if rank == "J" else 0.7
    at = complex(164 if plain else 134, CENTRE.imag - 192 * scale - 3 * (rank == "J"))
    figure = sitter.draw(at, scale, lambda p: complex(p.real, min(p.imag, CENTRE.imag)), faces_left)
    half = figure if plain else _ground(suit, at + 42j, corner) + figure + put(holding, 210 + 150j, 0.72)
    belt = box(_MARGIN + 170.5j, 226 + 9j, _BELTS[suit], GOLD, 1.4) + beads("21,175 229,175", 20, 1.4, GOLD)
    boss = disc(CENTRE, 13.5, IVORY, GOLD, 2.2) + pip(suit, CENTRE, 16)
    return path(_panel(corner), _GROUNDS[suit]) + both_ways(half) + path(_panel(corner), stroke=GOLD, width=1.8) + belt + boss

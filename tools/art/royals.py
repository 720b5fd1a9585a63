"""Who the twelve courts are, by suit."""

from functools import cache

from tools.art.figures import coats, crowns, gowns, hats, regalia, trimmings
from tools.art.figures.faces import Face
from tools.art.figures.hair import AUBURN, BLACK, BROWN, FAIR, GREY
from tools.art.figures.sitter import Sitter
from tools.art.ornament import beads
from tools.art.palette import (
    CLARET,
    CRIMSON,
    FOREST,
    GOLD,
    GREEN,
    MIDNIGHT,
    NAVY,
    SKY,
    SLATE,
    WHITE,
)
from tools.art.svg import line, shape

Court = tuple[Sitter, str]
"""A figure, and its hand with what the hand holds."""


@cache
def kings() -> dict[str, Court]:
    return {
        "S": (
            Sitter(
                Face(hook=1.8, nose=1 + 1j),
                GREY.flowing() + GREY.beard(42 + 148j) + crowns.suit_crown("S", NAVY, CRIMSON),
                coats.ermine_mantle(NAVY, GOLD, CRIMSON),
            ),
            regalia.sword() + regalia.hand(NAVY),
        ),
        "H": (
            Sitter(
                Face(hook=0.4),
                BROWN.flowing() + BROWN.curly_beard() + crowns.arched_crown(CRIMSON, "H"),
                coats.ermine_cape(CRIMSON, CRIMSON),
                -2,
            ),
            regalia.sceptre("H", CRIMSON) + regalia.hand(CRIMSON),
        ),
        "D": (
            Sitter(
                Face(hook=2.2, nose=1),
                AUBURN.cropped() + AUBURN.beard(50 + 118j) + crowns.radiant_crown(CRIMSON),
                coats.ermine_mantle(CRIMSON, NAVY, WHITE),
                -3,
            ),
            regalia.axe() + regalia.hand(CRIMSON),
        ),
        "C": (
            Sitter(
                Face(nose=1.5 + 0.5j),
                BLACK.flowing() + BLACK.beard(30 + 130j) + crowns.leafy_crown("C", GREEN),
                coats.ermine_cape(GREEN, GREEN),
                1,
            ),
            regalia.orb(GREEN) + regalia.hand(GREEN),
        ),
    }


@cache
def queens() -> dict[str, Court]:
    veil = (
        shape("-20,-2! -50,8 -66,50 -74,100 -80,150! -24,150! -20,60", SKY, NAVY, 1)
        + line("-46,20 -58,70 -68,134;-42,60 -48,100 -52,134;-32,90 -34,112 -36,130", WHITE, 1.2)
        + beads("-28,0 -50,12 -63,52 -71,102 -76,138", 28, 1.6, WHITE)
    )
    spades = (
        BLACK.parted()
        + BLACK.knot(-46 + 62j, 17, -90)
        + crowns.tiara(crowns.rising(crowns.suit_point("S", NAVY), 4), NAVY)
    )
    hearts = (
        AUBURN.ringlet("-46,16 -53,48 -44,96", 10, 9)
        + AUBURN.swept_up()
        + AUBURN.knot(-46 + 22j, 19, -70)
        + trimmings.pearls("-33,12 -34,30 -46,44", 8, 2.5)
        + AUBURN.ringlet("7,46 7,62 5,80", 6, 6.2)
        + AUBURN.curls("31,22 21,31 9,41", 4, 6.6)
        + crowns.tiara(crowns.rising(crowns.suit_point("H", CRIMSON), 4), CRIMSON)
    )
    diamonds = (
        trimmings.plume("-20,12 -42,-12 -66,-10 -78,16", 22)
        + trimmings.plume("-14,8 -24,-18 -44,-30 -68,-27", 19, CRIMSON, CLARET)
        + FAIR.swept_up()
        + FAIR.curls("-40,14 -53,28 -50,46", 4, 10)
        + FAIR.curls("32,23 20,32 8,48", 5, 6.6)
        + crowns.tiara(crowns.rising(crowns.pearl_point(), 6), CRIMSON)
    )
    clubs = (
        BROWN.swept_up()
        + BROWN.knot(-50 + 32j, 19, -90)
        + BROWN.plait("-38,14 -36,34 -44,56", 6, 14)
        + BROWN.ringlet("-30,76 -30,100 -24,134", 9, 8)
        + BROWN.ringlet("18,32 15,48", 4, 5.4)
        + BROWN.ringlet("6,38 5,66", 5, 6)
        + BROWN.curls("32,22 22,27", 2, 6)
        + crowns.tiara(crowns.rising(crowns.suit_point("C", GREEN), 4), GREEN)
    )
    return {
        "S": (
            Sitter(
                Face(True, hook=1, nose=0.8),
                spades + gowns.earring(),
                gowns.gown(NAVY, GOLD, GOLD) + gowns.necklace(NAVY),
                0,
                veil,
            ),
            regalia.lily() + regalia.hand(NAVY, 0.85),
        ),
        "H": (
            Sitter(Face(True), hearts + gowns.earring(), gowns.gown(CRIMSON, GOLD, WHITE) + gowns.necklace(CRIMSON), 3),
            regalia.rose() + regalia.hand(CRIMSON, 0.85),
        ),
        "D": (
            Sitter(
                Face(True, hook=0.5, chin=0.8),
                diamonds + gowns.earring(),
                gowns.gown(GOLD, CRIMSON, CRIMSON) + gowns.necklace(CRIMSON),
                -4,
                gowns.standing_lace(),
            ),
            regalia.fan(CRIMSON) + regalia.hand(GOLD, 0.85),
        ),
        "C": (
            Sitter(
                Face(True, nose=-0.8j),
                clubs + gowns.earring(),
                gowns.gown(GREEN, GOLD, GOLD) + gowns.necklace(GREEN),
                -1,
            ),
            regalia.branch() + regalia.hand(GREEN, 0.85),
        ),
    }


@cache
def knaves() -> dict[str, Court]:
    return {
        "S": (
            Sitter(Face(hook=1, chin=1), BLACK.cropped() + hats.bicorne(MIDNIGHT), coats.naval_coat(NAVY, WHITE), -2),
            regalia.halberd() + regalia.hand(NAVY),
        ),
        "H": (
            Sitter(
                Face(nose=-0.6j),
                FAIR.cropped(84) + FAIR.moustache() + hats.shako(NAVY),
                coats.hussar_jacket(CRIMSON, NAVY),
            ),
            regalia.pennon("H", CRIMSON) + regalia.hand(CRIMSON),
        ),
        "D": (
            Sitter(
                Face(hook=-0.5, nose=0.6 - 0.6j),
                AUBURN.cropped() + hats.top_hat(SLATE, CRIMSON),
                coats.tailcoat(CRIMSON, CLARET, GOLD),
                -3,
            ),
            regalia.cane() + regalia.hand(CRIMSON),
        ),
        "C": (
            Sitter(
                Face(nose=-1, chin=0.5 + 0.5j),
                BROWN.cropped(72) + hats.hunting_hat(FOREST),
                coats.caped_coat(GREEN, CLARET),
                1,
            ),
            regalia.arrow() + regalia.hand(GREEN),
        ),
    }

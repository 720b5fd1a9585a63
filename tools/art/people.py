"""The portraits from which a person may choose their own."""

from tools.art.figures import coats, gowns, hats, trimmings
from tools.art.figures.faces import Face
from tools.art.figures.hair import AUBURN, BLACK, BROWN, FAIR, GREY
from tools.art.figures.sitter import Sitter
from tools.art.ornament import flower
from tools.art.palette import BRONZE, CLARET, CREAM, CRIMSON, FOREST, GOLD, GREEN, NAVY, PLUM, ROSE, SKY, SLATE, WHITE


def _rose() -> Sitter:
    hair = AUBURN.swept_up() + AUBURN.knot(-38 + 2j, 20, -40) + AUBURN.ringlet("8,40 7,78", 7, 6)
    hair += AUBURN.curls("30,17 21,28 11,38", 4, 6.6) + flower(-14 + 14j, 11, ROSE, GOLD)
    return Sitter(Face(True, nose=0.6), hair + gowns.earring(), gowns.gown(SKY, WHITE, NAVY) + gowns.necklace(NAVY), -3)


def _bonnet() -> Sitter:
    head = BLACK.swept_up() + BLACK.curls("33,22 22,34 13,56", 6, 6) + hats.bonnet(CRIMSON)
    return Sitter(Face(True, hook=0.3, chin=0.5), head, gowns.spencer(CLARET, GOLD, CREAM), -2)


def _pearls() -> Sitter:
    hair = BROWN.parted() + BROWN.knot(-48 + 62j, 19, -100) + trimmings.pearls("20,6 -6,16 -30,38 -40,52", 14, 2.6)
    return Sitter(Face(True, hook=1, chin=0.8), hair + gowns.earring(), gowns.gown(GREEN, GOLD, WHITE), -4)


def _dowager() -> Sitter:
    head = GREY.swept_up() + GREY.curls("32,22 20,36 10,58", 6, 6.4) + hats.lace_cap(SKY)
    dress = gowns.spencer(SLATE, CREAM, PLUM) + gowns.shawl(PLUM, CREAM)
    return Sitter(Face(True, hook=1.4, nose=1.4, jowl=2 + 2j), head, dress, 2)


def _beau() -> Sitter:
    return Sitter(Face(nose=0.5, chin=0.6), FAIR.windswept(), coats.tailcoat(CLARET, PLUM, CREAM), -4)


def _hussar() -> Sitter:
    head = BLACK.cropped(80) + BLACK.moustache() + hats.shako(NAVY)
    return Sitter(Face(hook=1, chin=1.2), head, coats.hussar_jacket(CRIMSON, NAVY), -2)


def _traveller() -> Sitter:
    return Sitter(Face(hook=0.4), AUBURN.cropped(76) + hats.top_hat(SLATE, BRONZE), coats.caped_coat(FOREST, GOLD), -3)


def _squire() -> Sitter:
    face = Face(hook=2, nose=2 + 1j, chin=0.5, jowl=4 + 3j)
    return Sitter(face, GREY.windswept(), coats.tailcoat(GREEN, FOREST, CRIMSON), -2)


PEOPLE = {
    "rose": (_rose, "#f2c75c", 106 + 52j, 1.0),
    "beau": (_beau, "#6fa8dc", 102 + 48j, 1.02),
    "bonnet": (_bonnet, "#8fcfae", 106 + 58j, 0.94),
    "hussar": (_hussar, "#d9dde3", 102 + 82j, 0.8),
    "pearls": (_pearls, "#ef9aa6", 105 + 46j, 1.0),
    "traveller": (_traveller, "#e59a5c", 102 + 74j, 0.84),
    "dowager": (_dowager, "#b49be0", 108 + 55j, 0.98),
    "squire": (_squire, "#c2cf7a", 102 + 48j, 1.02),
}

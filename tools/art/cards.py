"""The faces of the 52 cards, in the standard and the large-index deck."""

from dataclasses import dataclass

from tools.art.courts import court
from tools.art.curves import spiral
from tools.art.glyphs import rank
from tools.art.ornament import beads, palmette, sprig, star
from tools.art.palette import BRONZE, GOLD, INKS, IVORY
from tools.art.pips import pip
from tools.art.props import coronet
from tools.art.stock import CENTRE, HEIGHT, WIDTH, blank, both_ways
from tools.art.svg import brush, disc, document, ellipse, line, mirrored, path, put

RANKS = "23456789TJQKA"


@dataclass(frozen=True)
class Deck:
    """Where a deck's index lies, and the corner that the rest of the card leaves to it."""

    axis: float
    rank_scale: float
    pip_y: float
    pip_size: float
    corner: complex


STANDARD = Deck(axis=32, rank_scale=0.88, pip_y=102, pip_size=40, corner=62 + 131j)
LARGE = Deck(axis=42.5, rank_scale=1.25, pip_y=134, pip_size=59, corner=83 + 169j)
DECKS = {"standard": STANDARD, "large": LARGE}

# Pips as (column, row), from the centre: those seen from both ends, then those that are drawn once.
_CORNERS = [(-1, -1.0), (1, -1.0)]
_WAIST = [(-1, 0.0), (1, 0.0)]
_EIGHT = [*_CORNERS, (-1, -1 / 3), (1, -1 / 3)]
_LAYOUTS: dict[str, tuple[list[tuple[int, float]], list[tuple[int, float]]]] = {
    "2": ([(0, -1)], []),
    "3": ([(0, -1)], [(0, 0)]),
    "4": (_CORNERS, []),
    "5": (_CORNERS, [(0, 0)]),
    "6": (_CORNERS, _WAIST),
    "7": (_CORNERS, [*_WAIST, (0, -0.5)]),
    "8": ([*_CORNERS, (0, -0.5)], _WAIST),
    "9": (_EIGHT, [(0, 0)]),
    "T": ([*_EIGHT, (0, -2 / 3)], []),
}


def index(suit: str, name: str, deck: Deck) -> str:
    return rank(name, deck.axis + 13j, deck.rank_scale) + pip(suit, complex(deck.axis, deck.pip_y), deck.pip_size)


def _spots(suit: str, name: str) -> str:
    size = 62 if name in "23" else 49 if name in "9T" else 52
    twice, once = (
        "".join(pip(suit, CENTRE + complex(36.5 * column, 116 * row), size) for column, row in places)
        for places in _LAYOUTS[name]
    )
    return both_ways(twice) + once


def _engraved_spade(size: float) -> str:
    tracery = (
        pip("S", 0j, 100)
        + path(
            "M0,-42C8,-30 18,-21 27,-12.5C34,-5.5 40,1 40,11C40,21.5 33,28 24,28C14,28 6,21 0,10"
            "C-6,21 -14,28 -24,28C-33,28 -40,21.5 -40,11C-40,1 -34,-5.5 -27,-12.5C-18,-21 -8,-30 0,-42Z",
            stroke=GOLD,
            width=0.9,
        )
        + palmette(-3j, 27)
        + mirrored(brush(f"1,3 9,5 14,15 {spiral(24 + 12j, 11.5, 100, -520, 0.25)}", GOLD, 2.2))
        + mirrored(disc(24 + 12j, 2, IVORY) + brush("20,-11 28,-5 34,3", GOLD, 1.6))
        + palmette(47j, 12)
    )
    return put(tracery, CENTRE, size / 100)


def _ace(suit: str) -> str:
    if suit == "S":
        wreath = mirrored(sprig("-8,120 38,104 76,62 91,10", 9, 22, GOLD, BRONZE), 0)
        return put(wreath, CENTRE - 12j) + _engraved_spade(142) + put(coronet(), 97 + 53j, 0.56)
    frame = ellipse(CENTRE, 69, 82, stroke=GOLD, width=1.6) + ellipse(CENTRE, 64.5, 77.5, stroke=GOLD, width=0.6)
    return frame + both_ways(palmette(CENTRE - 87j, 27)) + pip(suit, CENTRE, 92)


def _large_middle(suit: str, name: str) -> str:
    if (suit, name) == ("S", "A"):
        return _engraved_spade(98) + both_ways(palmette(CENTRE - 62j, 36))
    rule = line("125,50 125,104", GOLD, 1.2) + path(star(125 + 44j, 4, 9, 3), GOLD) + beads("125,110 125,117", 2, 1.7, GOLD)
    return pip(suit, CENTRE, 90) + both_ways(palmette(CENTRE - 62j, 36) if name == "A" else rule)


def card(suit: str, name: str, deck: Deck) -> str:
    if name in "JQK":
        middle = court(suit, name, deck.corner, plain=deck is LARGE)
    elif deck is LARGE:
        middle = _large_middle(suit, name)
    else:
        middle = _ace(suit) if name == "A" else _spots(suit, name)
    return document(WIDTH, HEIGHT, blank(), middle, both_ways(index(suit, name, deck)), ink=INKS[suit])

"""The faces of the 52 cards, in the standard and the large-index deck."""

from dataclasses import dataclass

from tools.art.courts import court
from tools.art.curves import spiral
from tools.art.glyphs import rank
from tools.art.ornament import palmette, sprig
from tools.art.palette import BRONZE, GOLD, INKS, IVORY, SUIT_INK
from tools.art.pips import pip
from tools.art.props import coronet
from tools.art.stock import CENTRE, HEIGHT, WIDTH, blank, both_ways
from tools.art.svg import brush, disc, document, ellipse, mirrored, path, put

RANKS = "23456789TJQKA"


@dataclass(frozen=True)
class Deck:
    """Where a deck's index lies, and the corner that the rest of the card leaves to it."""

    axis: float
    rank_scale: float
    pip_y: float
    pip_size: float
    corner: complex


STANDARD = Deck(axis=31, rank_scale=0.84, pip_y=98, pip_size=37, corner=60 + 126j)
LARGE = Deck(axis=42.5, rank_scale=1.25, pip_y=135, pip_size=57, corner=83 + 170.5j)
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
    size = {"2": 60, "3": 60, "9": 42, "T": 42}.get(name, 47)
    twice, once = (
        "".join(pip(suit, CENTRE + complex(35 * column, 114 * row), size) for column, row in places)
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
        wreath = mirrored(sprig("-8,104 26,97 52,76", 5, 21, GOLD, BRONZE))
        return put(wreath, CENTRE) + _engraved_spade(164) + put(coronet(), 97 + 44j, 0.56)
    frame = ellipse(CENTRE, 69, 82, stroke=GOLD, width=1.6) + ellipse(CENTRE, 64.5, 77.5, stroke=GOLD, width=0.6)
    return frame + both_ways(palmette(CENTRE - 87j, 27)) + pip(suit, CENTRE, 92)


def _large_middle(suit: str, name: str) -> str:
    """One sign, reversed out of an oval of its ink, so that nobody counts it with the indices as a three."""
    if (suit, name) == ("S", "A"):
        return _engraved_spade(106) + both_ways(palmette(CENTRE - 66j, 34))
    plaque = ellipse(CENTRE, 46, 62, SUIT_INK) + ellipse(CENTRE, 42, 58, stroke=GOLD, width=1.4)
    return plaque + pip(suit, CENTRE, 62, IVORY) + both_ways(palmette(CENTRE - 69j, 34 if name == "A" else 22))


def card(suit: str, name: str, deck: Deck) -> str:
    if name in "JQK":
        middle = court(suit, name, deck.corner, plain=deck is LARGE)
    elif deck is LARGE:
        middle = _large_middle(suit, name)
    else:
        middle = _ace(suit) if name == "A" else _spots(suit, name)
    return document(WIDTH, HEIGHT, blank(), middle, both_ways(index(suit, name, deck)), ink=INKS[suit])

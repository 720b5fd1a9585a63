"""The panel of a court card, with its figure at either end."""

from tools.art.curves import Point, straight
from tools.art.ornament import beads
from tools.art.palette import CLARET, FOREST, GOLD, IVORY, MIDNIGHT, NAVY
from tools.art.pips import pip
from tools.art.royals import kings, knaves, queens
from tools.art.stock import CENTRE, SIZE, both_ways
from tools.art.svg import box, disc, path, put

_RANKS = {"K": kings, "Q": queens, "J": knaves}
_GROUNDS = {"S": "#d9e2ec", "H": "#f6dcd3", "D": "#f6e6b8", "C": "#dce7cd"}
_STRIPES = {"S": "#b4c4d9", "H": "#eab7ab", "D": "#e6c97f", "C": "#b5cba0"}
_BELTS = {"S": MIDNIGHT, "H": CLARET, "D": NAVY, "C": FOREST}
_MARGIN = 12


def _panel(corner: Point, shrink: float = 0) -> str:
    """The card less its two index corners."""
    x = corner.real + shrink
    y = corner.imag + shrink
    margin = _MARGIN + shrink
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
    at = complex(164 if plain else 134, CENTRE.imag - 192 * scale - (3 if rank == "J" else 0))
    figure = sitter.draw(at, scale, lambda p: complex(p.real, min(p.imag, CENTRE.imag)), faces_left)
    half = figure if plain else _ground(suit, at + 42j, corner) + figure + put(holding, 210 + 150j, 0.72)
    belt = box(_MARGIN + 170.5j, 226 + 9j, _BELTS[suit], GOLD, 1.4) + beads("21,175 229,175", 20, 1.4, GOLD)
    boss = disc(CENTRE, 13.5, IVORY, GOLD, 2.2) + pip(suit, CENTRE, 16)
    return (
        path(_panel(corner), _GROUNDS[suit])
        + both_ways(half)
        + path(_panel(corner), stroke=GOLD, width=1.8)
        + belt
        + boss
    )

"""The palette. Each text colour is used only on grounds where it has a contrast of 4.5:1."""

from whist.engine import Suit

IVORY = "#fbf6e9"
CRIMSON = "#b5202a"
NAVY = "#27406b"
GOLD = "#dcab45"
INK = "#1b1a1f"

PALE_GOLD = "#f3d891"  # text on dark grounds
UNAVAILABLE = "#98a89c"  # the same, on a button that has nothing to do
SEPIA = "#65533a"  # quiet text on paper
PARCHMENT = "#efe5cc"  # a band on paper
RULE = "#c9b88f"
BRASS = "#a9853a"
BAIZE = "#174a2b"
EBONY = "#14120f"
NIGHT = "#070c0ccc"  # a plate on any cloth

_TWO_COLOURS = dict(zip(Suit, (INK, CRIMSON, CRIMSON, INK), strict=True))
_FOUR_COLOURS = dict(zip(Suit, (INK, CRIMSON, "#1f5fb0", "#1c6b3a"), strict=True))


def suit_ink(suit: Suit, four_colours: bool) -> str:
    return (_FOUR_COLOURS if four_colours else _TWO_COLOURS)[suit]

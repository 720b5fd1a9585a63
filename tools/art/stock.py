"""The pasteboard that faces and backs are printed on."""

from tools.art.palette import IVORY
from tools.art.svg import box, put

WIDTH, HEIGHT = 250, 350
SIZE = complex(WIDTH, HEIGHT)
CENTRE = SIZE / 2


def inset(margin: float, fill: str = "none", stroke: str = "", width: float = 1, r: float = 0) -> str:
    return box(margin * (1 + 1j), SIZE - margin * (2 + 2j), fill, stroke, width, r=r)


def blank() -> str:
    return inset(0.8, IVORY, "#a89a7c", 1.6, r=15.5)


def both_ways(art: str) -> str:
    """The art, and the same again for the player across the table."""
    return art + put(art, SIZE, turn=180)

"""The four suit signs, in a box 100 square."""

from tools.art.curves import Point
from tools.art.palette import SUIT_INK
from tools.art.svg import path, put

_OUTLINES = {
    "S": "M50,0C58,15 70,25 80,35C88,43 94,50 94,61C94,74 85,82 74,82C65,82 57.5,77 53.5,69C54,83 58,93 68,97V100H32V97"
    "C42,93 46,83 46.5,69C42.5,77 35,82 26,82C15,82 6,74 6,61C6,50 12,43 20,35C30,25 42,15 50,0Z",
    "H": "M50,99C43,85 32,74 21,62C11,51 3,41 3,28C3,13 13,3 26.5,3C38,3 47,11 50,23C53,11 62,3 73.5,3"
    "C87,3 97,13 97,28C97,41 89,51 79,62C68,74 57,85 50,99Z",
    "D": "M50,0C61,18 75,35 91,50C75,65 61,82 50,100C39,82 25,65 9,50C25,35 39,18 50,0Z",
    "C": "M50,0C62.5,0 72,9.5 72,21.5C72,30 67,37 60,44C65,40 70,37.5 77,37.5C89.5,37.5 98.5,47 98.5,59.5"
    "C98.5,72 89,82 76.5,82C66,82 58,76 53.3,66C53.5,82 58,93 68,97V100H32V97C42,93 46.5,82 46.7,66"
    "C42,76 34,82 23.5,82C11,82 1.5,72 1.5,59.5C1.5,47 10.5,37.5 23,37.5C30,37.5 35,40 40,44"
    "C33,37 28,30 28,21.5C28,9.5 37.5,0 50,0Z",
}


def pip(suit: str, at: Point, size: float, fill: str = SUIT_INK, stroke: str = "", width: float = 1) -> str:
    """The sign centred on `at`."""
    return put(path(_OUTLINES[suit], fill, stroke, width * 100 / size), at - size * (0.5 + 0.5j), size / 100)

"""Profiles. One man's and one woman's outline are varied feature by feature."""

from dataclasses import dataclass

from tools.art.curves import pair, parse
from tools.art.palette import GOLD, INK
from tools.art.svg import brush, put, shape

# Brow, bridge, tip of the nose, lips, chin, underside of the jaw, then neck and skull.
_MAN = (
    "22,7 32,19 36.8,32 40,42.5 38,48.8",
    "42.6,56.4",
    "47,63.4 49.6,68 48.4,70.9 44.6,72.2",
    "41.2,73.8 41.8,76.6 43.2,79.2 41.8,80.7 38.8,81.9! 41.6,83.9 40.9,86.4 38,89",
    "39.6,94 39.4,99.2 34,103",
    "23,103.6 14,108",
    "11,118 12,130! -28,130! -26,105 -29,84 -41,66 -46,42 -38,15 -12,2",
)
_WOMAN = (
    "22,8 32,19.5 36.4,32 37.6,42.5 36.4,50",
    "39.6,56.8",
    "43.4,63.2 45.8,67.6 44.8,70.2 41.8,71.7",
    "39.2,73.6 39.6,76.2 41.1,78.7 40,80.3 37.4,81.4! 39.8,83.3 39.2,85.8 36.6,88.4",
    "37.7,93.2 36.4,98 30.5,100.4",
    "20,100 11.5,103",
    "7,113 7,126! -25,126! -23,106 -26,86 -37,69 -44,44 -36,15 -12,3",
)


def _shifted(curve: str, by: complex) -> str:
    return " ".join(pair(parse(word) + by) + ("!" if word.endswith("!") else "") for word in curve.split())


@dataclass(frozen=True)
class Face:
    """Each feature is a small displacement: right is forward, and down is down."""

    woman: bool = False
    hook: float = 0
    nose: complex = 0j
    chin: complex = 0j
    jowl: complex = 0j

    def draw(self) -> str:
        shifts = (0, self.hook * (0.6 - 0.5j) + self.nose.real / 2, self.nose, 0, self.chin, self.jowl, 0)
        parts = zip(_WOMAN if self.woman else _MAN, shifts, strict=True)
        outline = shape(" ".join(_shifted(part, shift) for part, shift in parts), INK)
        # A single eyelash is the cutter's mark, and the only feature drawn.
        lash = "35,50.4! 39,51.4 42.6,50! 39.8,52.8 35,53.4!" if self.woman else "37,50.4! 42.6,50.8! 38,53!"
        return outline + shape(lash, INK)


def ear() -> str:
    lobe = shape("-1,54 -7,49 -13,53 -12.5,63 -7,72 -2,71", INK)
    return lobe + brush("-2,55 -7,50.5 -11.5,55 -10,65 -4,71;-4,58 -7.5,56.5 -6,64", GOLD, 1.3, 0.85)


def tilted(head: str, degrees: float) -> str:
    """The head nodded about the top of the neck; a negative angle lifts the chin."""
    return put(put(head, 6 - 98j), -6 + 98j, turn=degrees)

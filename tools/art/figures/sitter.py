"""A whole figure, put together in the order that its layers overlap."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.art.curves import Point
from tools.art.figures.faces import Face, tilted
from tools.art.svg import confine, put


@dataclass(frozen=True)
class Sitter:
    """The parts of one portrait: a face, and the SVG of all that goes with it."""

    face: Face
    head: str
    """Hair and hat, which lie over the collar."""
    dress: str
    tilt: float = 0
    behind: str = ""

    def draw(self, at: Point, scale: float, nearest: Callable[[Point], Point], flip: bool = False) -> str:
        """The figure with its origin at `at`, and its dress kept within the border that `nearest` describes."""

        def seen(point: Point) -> Point:
            return -point.conjugate() if flip else point

        def inside(point: Point) -> Point:
            placed = at + seen(point) * scale
            return point if nearest(placed) == placed else seen((nearest(placed) - at) / scale)

        layers = (
            confine(self.behind, inside),
            tilted(self.face.draw(), self.tilt),
            confine(self.dress, inside),
            tilted(self.head, self.tilt),
        )
        return put("".join(layers), at, scale, flip=flip)

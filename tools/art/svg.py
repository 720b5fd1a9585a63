"""The part of SVG that SDL's rasteriser understands, as functions that return text.

SDL ignores <use>, text, clipping, masks and filters, so none is offered, and `confine` stands in for clipping. SDL is
slow over a line of no length, so no outline is closed where it already ends, and ellipses are written as arcs.
"""

import re
from collections.abc import Callable

from tools.art.curves import Point, flatten, number, pair, parse, smooth, straight, tapered


def document(width: int, height: int, *parts: str, ink: str = "") -> str:
    colour = f' color="{ink}"' if ink else ""
    body = left_open("".join(parts)).replace("><", ">\n<")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"{colour}>\n'
        f'<g stroke-miterlimit="2.5" stroke-linecap="round">\n{body}\n</g>\n</svg>\n'
    )


def left_open(art: str) -> str:
    """The same picture, with no outline closed where it already ends, as an ellipse always is.

    SDL would add a line of no length, and halve it a thousand times in search of its direction.
    """

    def arcs(ellipse: re.Match[str]) -> str:
        x, y, rx = map(float, ellipse.group(1, 2, 3))
        right = pair(complex(x + rx, y))
        left = pair(complex(x - rx, y))
        radii = f"{ellipse[3]},{ellipse[4]}"
        return f'<path d="M{right}A{radii} 0 0 1 {left}A{radii} 0 0 1 {right}"'

    art = re.sub(r'<ellipse cx="(.+?)" cy="(.+?)" rx="(.+?)" ry="(.+?)"', arcs, art)
    return re.sub(r'(M([-\d.]+,[-\d.]+)[^MZ"]*[ CL]\2)Z', r"\1", art)


def contents(svg: str) -> str:
    """What a document draws, to go inside another."""
    return svg.partition("\n")[2].removesuffix("</svg>\n")


def _paint(fill: str, stroke: str, width: float, opacity: float) -> str:
    text = f'fill="{fill}"'
    if stroke:
        text += f' stroke="{stroke}" stroke-width="{number(width)}"'
    return text if opacity == 1 else f'{text} opacity="{number(opacity)}"'


def path(data: str, fill: str = "none", stroke: str = "", width: float = 1, opacity: float = 1) -> str:
    return f'<path d="{data}" {_paint(fill, stroke, width, opacity)}/>'


def shape(curve: str, fill: str, stroke: str = "", width: float = 1, opacity: float = 1) -> str:
    return path(smooth(curve, closed=True), fill, stroke, width, opacity)


def line(curves: str, stroke: str, width: float = 1, opacity: float = 1) -> str:
    """Even lines along curves that are separated by semicolons."""
    return path("".join(smooth(curve) for curve in curves.split(";")), "none", stroke, width, opacity)


def brush(curves: str, fill: str, width: float, opacity: float = 1) -> str:
    """Pointed strokes along curves that are separated by semicolons."""
    return path("".join(tapered(curve, width) for curve in curves.split(";")), fill, opacity=opacity)


def ellipse(
    at: Point, rx: float, ry: float, fill: str = "none", stroke: str = "", width: float = 1, opacity: float = 1
) -> str:
    place = f'cx="{number(at.real)}" cy="{number(at.imag)}" rx="{number(rx)}" ry="{number(ry)}"'
    return f"<ellipse {place} {_paint(fill, stroke, width, opacity)}/>"


def disc(at: Point, radius: float, fill: str = "none", stroke: str = "", width: float = 1, opacity: float = 1) -> str:
    return ellipse(at, radius, radius, fill, stroke, width, opacity)


def box(
    at: Point, size: Point, fill: str = "none", stroke: str = "", width: float = 1, opacity: float = 1, r: float = 0
) -> str:
    place = f'x="{number(at.real)}" y="{number(at.imag)}" width="{number(size.real)}" height="{number(size.imag)}"'
    return f'<rect {place} rx="{number(r)}" {_paint(fill, stroke, width, opacity)}/>'


def put(art: str, at: Point = 0j, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    """The art with its origin moved to `at`, after mirroring, scaling and turning it about that origin."""
    move = f"translate({number(at.real)} {number(at.imag)}) rotate({number(turn)})"
    return f'<g transform="{move} scale({-scale if flip else scale:.4g} {scale:.4g})">{art}</g>'


def squash(art: str, at: Point, wide: float, high: float) -> str:
    return f'<g transform="matrix({wide:.4g} 0 0 {high:.4g} {number(at.real)} {number(at.imag)})">{art}</g>'


def mirrored(art: str, x: float = 0) -> str:
    return art + put(art, 2 * x, flip=True)


def around(art: str, count: int, centre: Point = 0j) -> str:
    return "".join(put(art, centre, turn=360 * k / count) for k in range(count))


def _stops(colours: tuple[str, ...]) -> str:
    """Each colour is "#rrggbb", then optionally its opacity, and they are evenly spaced."""
    return "".join(
        f'<stop offset="{number(k / (len(colours) - 1))}" stop-color="{colour[:7]}" stop-opacity="{colour[8:] or 1}"/>'
        for k, colour in enumerate(colours)
    )


def linear(name: str, start: Point, end: Point, *colours: str) -> str:
    ends = f'x1="{number(start.real)}" y1="{number(start.imag)}" x2="{number(end.real)}" y2="{number(end.imag)}"'
    head = f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" {ends}>'
    return f"<defs>{head}{_stops(colours)}</linearGradient></defs>"


def radial(name: str, centre: Point, radius: float, *colours: str) -> str:
    place = f'cx="{number(centre.real)}" cy="{number(centre.imag)}" r="{number(radius)}"'
    head = f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" {place}>'
    return f"<defs>{head}{_stops(colours)}</radialGradient></defs>"


def confine(art: str, nearest: Callable[[Point], Point]) -> str:
    """Stands in for clipping, which SDL lacks: whatever strays is pressed on to the border, for a frame to cover.

    `nearest` leaves a point inside the border as it is. The art is shapes, lines and discs, without transforms.
    """

    def press(subpath: re.Match[str]) -> str:
        points = [parse(word) for word in re.findall(r"[-\d.]+,[-\d.]+", subpath[0])]
        if all(nearest(point) == point for point in points):
            return subpath[0]
        spans = [(points[i], points[i + 1], points[i + 2], points[i + 3]) for i in range(0, len(points) - 1, 3)]
        flat = flatten(spans, 8)
        if all(nearest(point) != point for point in flat):
            return ""
        return straight(map(nearest, flat), closed=subpath[0].endswith("Z"))

    def keep(dot: re.Match[str]) -> str:
        centre = complex(float(dot[1]), float(dot[2]))
        return dot[0] if nearest(centre) == centre else ""

    art = re.sub(r"M[-\d.,]+C[-\d., C]+Z?", press, art)
    return re.sub(r'<path d=""[^>]*>', "", re.sub(r'<ellipse cx="(.+?)" cy="(.+?)"[^>]*>', keep, art))

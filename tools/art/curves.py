"""Smooth curves through points.

A curve is written as the points that it passes through, "0,0 10,4 20,0! 20,9", where "!" marks a corner.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

Point = complex
Cubic = tuple[Point, Point, Point, Point]


def number(value: float, places: int = 2) -> str:
    # The nudge breaks ties alike on every machine, whatever the last bit of its sines.
    return f"{round(value + 1e-7, places) + 0.0:g}"


def pair(point: Point) -> str:
    return f"{number(point.real)},{number(point.imag)}"


def _brief(point: Point) -> str:
    """A tenth of a unit is finer than a pixel at 4K."""
    return f"{number(point.real, 1)},{number(point.imag, 1)}"


def through(points: Iterable[Point]) -> str:
    return " ".join(map(pair, points))


def polar(radius: float, degrees: float) -> Point:
    """Angles run clockwise from the right, as y points down."""
    return radius * complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))


def oval(centre: Point, rx: float, ry: float, degrees: float) -> Point:
    unit = polar(1, degrees)
    return centre + complex(rx * unit.real, ry * unit.imag)


def parse(word: str) -> Point:
    x, y = word.rstrip("!").split(",")
    return complex(float(x), float(y))


def _unit(vector: Point) -> Point:
    return vector / abs(vector) if vector else 0j


def cubics(curve: str, closed: bool = False) -> list[Cubic]:
    """Handles are a share of their own segment, so a small lip beside a long brow does not overshoot."""
    words = curve.split()
    points = [parse(word) for word in words]
    count = len(points)

    def tangent(i: int) -> Point:
        if words[i].endswith("!") or (not closed and i in (0, count - 1)):
            return 0j
        return _unit(_unit(points[i] - points[i - 1]) + _unit(points[(i + 1) % count] - points[i]))

    spans = []
    for i in range(count if closed else count - 1):
        j = (i + 1) % count
        chord = points[j] - points[i]
        along = _unit(chord)
        out = tangent(i)
        into = tangent(j)
        # A free end mirrors the other end's tangent, which makes the span an arc.
        out, into = out or along**2 * into.conjugate() or along, into or along**2 * out.conjugate() or along
        reach = abs(chord) * 0.35
        spans.append((points[i], points[i] + out * reach, points[j] - into * reach, points[j]))
    return spans


def smooth(curve: str, closed: bool = False) -> str:
    """The curve as SVG path data."""
    spans = cubics(curve, closed)
    legs = "".join("C" + " ".join(map(_brief, span[1:])) for span in spans)
    return f"M{_brief(spans[0][0])}{legs}" + ("Z" if closed else "")


def straight(points: Iterable[Point], closed: bool = True) -> str:
    return "M" + "L".join(map(_brief, points)) + ("Z" if closed else "")


def flatten(spans: Sequence[Cubic], steps: int = 12) -> list[Point]:
    shares = [k / steps for k in range(1, steps + 1)]
    return [spans[0][0]] + [
        (1 - t) ** 3 * a + 3 * t * (1 - t) ** 2 * b + 3 * t**2 * (1 - t) * c + t**3 * d
        for a, b, c, d in spans
        for t in shares
    ]


def walk(curve: str, count: int) -> list[tuple[Point, Point]]:
    """Evenly spaced places from end to end, each with the unit direction of travel there."""
    legs = list(pairwise(flatten(cubics(curve), 24)))
    total = sum(abs(b - a) for a, b in legs)
    places: list[tuple[Point, Point]] = []
    gone = 0.0
    for a, b in legs:
        while len(places) < count and (due := total * len(places) / (count - 1) - gone) <= abs(b - a) + 1e-6:
            places.append((a + _unit(b - a) * due, _unit(b - a)))
        gone += abs(b - a)
    return places


def tapered(curve: str, width: float) -> str:
    """The outline of a brush stroke that comes to a point at both ends, as path data."""
    spans = cubics(curve)
    points = flatten(spans, 2 if len(spans) == 1 else 1)
    last = len(points) - 1
    sides = [
        (points[i], _unit(points[i + 1] - points[i - 1]) * 0.5j * width * math.sin(math.pi * i / last) ** 0.8)
        for i in range(1, last)
    ]
    left = through(at + side for at, side in sides)
    right = through(at - side for at, side in reversed(sides))
    return smooth(f"{pair(points[0])}! {left} {pair(points[-1])}! {right}", closed=True)


def spiral(centre: Point, radius: float, start: float, sweep: float, inner: float = 0.2) -> str:
    """A curve that winds inwards from the angle `start`, to the share `inner` of its radius."""
    steps = max(3, round(abs(sweep) / 60))
    return through(centre + polar(radius * inner ** (k / steps), start + sweep * k / steps) for k in range(steps + 1))

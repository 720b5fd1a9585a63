"""Mouldings, columns and frames."""

from tools.art.curves import Point, pair, spiral
from tools.art.ornament import beads, leaf, palmette
from tools.art.palette import BRONZE, GLEAM, GOLD, UMBER
from tools.art.svg import box, brush, disc, line, linear, mirrored, path, put

Paint = tuple[str, str, str]
"""A colour in the light, as it is, and in shade."""

GILT = GLEAM, GOLD, BRONZE


def moulding(y: float, *courses: tuple[float, str], left: float = -5, width: float = 250) -> str:
    """Bands, each of a height and a colour, from `y` down. They cross a whole bay unless told otherwise."""
    art = ""
    for height, colour in courses:
        art += box(complex(left, y), complex(width, height + 0.5), colour)
        y += height
    return art


def shelf(y: float, half: float, paint: Paint) -> str:
    """A cornice about x = 0, 30 deep, which steps in as it goes down."""
    light, plain, shade = paint
    steps = ((0, 0, 9, light), (4, 9, 4, shade), (6, 13, 8, plain), (12, 21, 4, shade), (14, 25, 5, light))
    return "".join(
        box(complex(-half + x, y + top), complex(2 * (half - x), deep + 0.5), c) for x, top, deep, c in steps
    )


def panel(at: Point, size: Point, paint: Paint, width: float = 3) -> str:
    """Sunk, and lit from above."""
    low = pair(at + size.imag * 1j)
    high = pair(at + size.real)
    return path(f"M{low}L{pair(at)}L{high}", stroke=paint[2], width=width + 1) + path(
        f"M{low}L{pair(at + size)}L{high}", stroke=paint[0], width=width
    )


def column(name: str, height: float, paint: Paint, trim: Paint) -> str:
    """Fluted and Corinthian, 60 thick, from the top of its capital at the origin."""
    light, plain, shade = paint
    foot = height - 30
    shaft = path(f"M-26,60H26L30,{foot}H-30Z", f"url(#{name})")
    flutes = line(";".join(f"{x},76 {x * 1.15},{foot - 8}" for x in (-21, -13, -4.5, 4.5, 13, 21)), shade, 2, 0.6)
    leaves = "".join(
        leaf(complex(x, 66), complex(x * 0.42, -tall), colour, trim[2], 1, 9 / tall)
        for tall, colour, row in ((52, trim[1], (-20, 20, -7, 7)), (30, trim[0], (-24, 24, -12, 12, 0)))
        for x in row
    )
    volute = disc(33 + 19j, 10, trim[1], trim[2]) + brush(spiral(33 + 19j, 8, 200, 480), trim[2], 2)
    capital = path("M-34,8H34L25,66H-25Z", trim[2]) + leaves + mirrored(volute) + box(-44, 88 + 9j, trim[0], trim[2])
    rings = "".join(
        box(complex(-half, y), complex(2 * half, deep), trim[1], trim[2], r=r)
        for half, y, deep, r in ((30, 63, 7, 3.5), (34, foot, 8, 4), (39, foot + 8, 10, 5), (42, foot + 18, 12, 0))
    )
    return linear(name, -30, 30, shade, plain, light, light, plain, shade) + shaft + flutes + capital + rings


def gilt_frame(size: Point, width: float) -> str:
    """Round a picture of that size, whose middle is at the origin."""
    corner = (size + width * (1 + 1j)) / 2
    x, y = corner.real, corner.imag
    bands = ((width + 3, UMBER), (width, GOLD), (width * 0.55, BRONZE))
    wood = "".join(box(-corner, 2 * corner, stroke=colour, width=thick) for thick, colour in bands)
    across = round(x / width * 4)
    down = round(y / width * 4)
    pearls = beads(f"{-x},{-y} {x},{-y}", across, width / 6, GLEAM) + beads(f"{x},{-y} {x},{y}", down, width / 6, GLEAM)
    shells = mirrored(disc(complex(x, -y), width * 0.7, GOLD, UMBER) + palmette(complex(x, -y), width * 1.3, 45, GLEAM))
    return wood + pearls + shells + put(pearls + shells, turn=180)


def shadow(at: Point, size: Point) -> str:
    return box(at, size, "#2c0f09", opacity=0.3, r=4)

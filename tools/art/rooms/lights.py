"""Candles, what holds them, and the fire."""

from tools.art.curves import Point, oval, pair, spiral
from tools.art.ornament import beads, leaf, palmette
from tools.art.palette import BRONZE, GLEAM, GOLD, INK, SLATE, UMBER, WHITE
from tools.art.svg import box, brush, disc, ellipse, line, mirrored, path, put, radial, shape, squash

_GLASS, _GLASS_SHADE = "#f4f8ff", "#7f93b8"
GLOW = radial("aura", 0j, 100, "#fff0c0 0.75", "#ffd27f 0.3", "#ffbf60 0.12", "#ffa040 0.04", "#ffa040 0")
"""To be included once in any drawing that has a candle."""


def aura(at: Point, radius: float) -> str:
    return put(disc(0j, 100, "url(#aura)"), at, radius / 100)


def candle(at: Point, height: float, scale: float = 1) -> str:
    """Standing on `at`."""
    flame = shape("0.5,-25! 5,-9 0,-1 -5,-9", "#ffc94f") + shape("0.3,-18! 2.8,-8 0,-2.5 -2.8,-8", WHITE)
    wax = box(-4.5 - height * 1j, 9 + height * 1j, "#fff3d2", "#c9a86a", 0.7, r=1.5)
    return put(aura(-(height + 11) * 1j, 56) + wax + put(flame, -height * 1j), at, scale)


def _socket(at: Point, metal: str, edge: str) -> str:
    return candle(at - 9j, 40) + box(at - 6.5 - 12j, 13 + 12j, metal, edge, r=2) + ellipse(at, 14, 3.6, metal, edge)


def _rod(curve: str, width: float, metal: str, edge: str) -> str:
    return line(curve, edge, width + 2) + line(curve, metal, width)


def _arms(metal: str, edge: str) -> str:
    """Three lights, on branches that spring from the origin."""
    arm = _rod("0,0 18,14 40,8 48,-22", 4.5, metal, edge) + brush(spiral(22 - 8j, 11, 130, 420), metal, 3)
    return (
        mirrored(arm + _socket(48 - 24j, metal, edge)) + _rod("0,0 0,-40", 6, metal, edge) + _socket(-42j, metal, edge)
    )


def sconce() -> str:
    """A gilt girandole with its looking-glass, and its branches at the origin."""
    glass = ellipse(-78j, 38, 56, GOLD, UMBER, 1.5) + ellipse(-78j, 30, 48, "#8d9a9c", BRONZE, 2)
    shine = brush("-18,-62 -6,-92 8,-114;-10,-50 4,-80 18,-102", WHITE, 4, 0.35)
    drop = leaf(0j, 52j, GOLD, UMBER, 1, 0.2) + disc(0j, 9, GOLD, UMBER)
    return palmette(-134j, 36) + glass + shine + _arms(GOLD, UMBER) + drop


def candelabrum(metal: str = GOLD, edge: str = UMBER) -> str:
    """Standing on the origin, with its flames near y = -190."""
    half = "30,0! 24,-8 8,-16 5,-28 11,-36 5,-44 9,-88 13,-96 5,-104!"
    stem = mirrored(shape(f"-1,2! {half} -1,-104!", metal) + line(half, edge, 1.2))
    shine = brush("-2,-46 -3,-70 -4,-92", WHITE, 3, 0.7)
    return ellipse(3j, 36, 8, INK, opacity=0.3) + stem + shine + put(_arms(metal, edge), -104j)


def hoop(drop: float) -> str:
    """A blacksmith's ring of candles at the origin, which hangs from `drop` above it."""
    rim = [oval(0j, 92, 15, degrees) for degrees in (-110, -70, -25, -155, 15, 165, 62, 118)]
    chains = line(f"0,{-drop} 0,-130;0,-130 -90,0;0,-130 90,0;0,-130 0,-14", "#2b2420", 2.6) + disc(-130j, 7, "#2b2420")
    ring = ellipse(0j, 92, 15, stroke="#2b2420", width=8) + ellipse(-2j, 92, 15, stroke="#7b6a55", width=1.5)
    return aura(-30j, 170) + chains + ring + "".join(_socket(at, "#4a4038", INK) for at in rim)


def chandelier(drop: float) -> str:
    """Cut glass in two tiers about the origin, which hangs from `drop` above it."""

    def pear(at: Point, size: float = 1) -> str:
        cut = path("M0,0L5,13L0,20L-5,13Z", _GLASS, _GLASS_SHADE, 0.8) + path("M0,0L5,13L0,20Z", "#b9c9e6")
        return put(cut, at, size)

    def festoon(curve: str, count: int) -> str:
        return beads(curve, count, 2.7, _GLASS, _GLASS_SHADE, 0.7)

    def branch(hub: Point, tip: Point) -> str:
        bend = hub + complex((tip - hub).real * 0.66, 26)
        glass = _rod(f"{pair(hub)} {pair(bend)} {pair(tip + 4j)}", 4, _GLASS, _GLASS_SHADE)
        return glass + _socket(tip, _GLASS, _GLASS_SHADE) + pear(tip + 12 + 4j, 0.8) + pear(bend + 3j)

    half = festoon("30,-140 52,-72 108,-30", 20) + festoon("18,-136 30,-80 60,-44", 15)
    half += festoon("160,28 134,76 104,52", 12) + festoon("104,52 76,92 44,62", 12) + festoon("44,62 26,98 4,104", 9)
    half += branch(-30j, 108 - 36j) + branch(-26j, 58 - 38j)
    half += branch(36j, 160 + 18j) + branch(42j, 108 + 36j) + branch(48j, 46 + 50j)
    turned = "6,-160! 34,-140! 8,-130 6,-112 17,-88 7,-62 5,-46 22,-30 7,-14 6,6 18,24 32,46 22,70 6,84 9,96 0,108!"
    stem = mirrored(shape(f"-1,-160! {turned} -1,108!", "#dde7f8") + line(turned, _GLASS_SHADE, 1.2) + pear(32 - 139j))
    cuts = line("-26,44 0,52 26,44;-14,-88 0,-84 14,-88;-18,-30 0,-26 18,-30", GOLD, 3)
    chain = _rod(f"0,{-drop} 0,-160", 3, GOLD, BRONZE)
    return aura(0j, 250) + chain + stem + cuts + mirrored(half) + pear(106j, 1.5)


def fire(height: float = 1) -> str:
    """Coals in a basket that stands on the origin. `height` is how well it has been made up."""
    tongues = ((-44, 60, -6), (42, 66, 8), (-22, 96, 7), (22, 88, -6), (0, 122, 5))
    flames = "".join(
        squash(shape(f"{lean},-100! 9,-55 21,-20 0,8 -21,-25", colour), x - 48j, size, tall * height * size / 100)
        for size, colour in ((1, "#e2571f"), (0.74, "#f9a22e"), (0.44, "#ffe9a0"))
        for x, tall, lean in tongues
    )
    coals = "".join(
        ellipse(complex(x, y), 13, 9, "#5a1c10", "#f5822a", 2)
        for y, row in ((-46, range(-50, 51, 20)), (-32, range(-40, 41, 20)))
        for x in row
    )
    bars = "-66,-50 0,-44 66,-50;-62,-35 0,-29 62,-35;-54,-20 0,-15 54,-20"
    post = line("66,-66 58,-20 68,0", INK, 6) + disc(66 - 71j, 6.5, GOLD, UMBER) + disc(64 - 73j, 2, GLEAM)
    return aura(-70j, 130) + flames + coals + line(bars, INK, 5) + line(bars, SLATE, 1.2) + mirrored(post)

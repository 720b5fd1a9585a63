"""The room's pieces, composed."""

from tools.art.figures.hats import bow
from tools.art.palette import CRIMSON, INK
from tools.art.room import furniture, wall
from tools.art.svg import document, ellipse, line, put


def _hanger(at: complex, width: float) -> str:
    """The ribbon and the shadow of a cameo, which the game hangs here from its own sprites."""
    top = at - 0.625j * width
    return ellipse(at + 5 - 3j, width / 2, width * 0.625, INK, opacity=0.4) + put(line("0,4 0,-34", CRIMSON, 6) + bow(-36j, 22, CRIMSON), top)


def _salon() -> str:
    return document(
        1000,
        1100,
        put(wall.window(), 725),
        _hanger(170 + 235j, 130) + _hanger(360 + 235j, 130),
        put(furniture.rug(), 500 + 950j),
        put(furniture.chair(), 385 + 372j),
        put(furniture.table(), 500 + 720j),
        put(furniture.candlestick(), 195 + 690j) + put(furniture.candlestick(), 835 + 700j),
        put(furniture.pack(), 690 + 665j, 0.85) + put(furniture.fan(), 480 + 808j),
        put(furniture.counters(3), 190 + 752j) + put(furniture.counters(1), 240 + 772j),
        put(furniture.counters(2, pearl=True), 790 + 762j) + put(furniture.counters(1, pearl=True), 742 + 782j),
    )


def room() -> dict[str, str]:
    return {"bay": wall.bay(), "salon": _salon()}

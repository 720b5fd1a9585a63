"""The room's pieces, composed."""

from tools.art.cameos import cameo
from tools.art.figures.trimmings import bow
from tools.art.palette import CRIMSON, INK
from tools.art.rooms import furniture, wall
from tools.art.svg import contents, document, ellipse, line, put
from whist.store.looks import ROOMS


def _hung(name: str, at: complex, flip: bool = False) -> str:
    """A cameo on its ribbon. Its gradients are renamed, as the other cameo has its own."""
    picture = put(contents(cameo(name)).replace("ground", name), -100 - 125j)
    ribbon = line("0,-120 0,-172", CRIMSON, 9) + bow(-178j, 34, CRIMSON)
    return put(ellipse(8 - 4j, 100, 125, INK, opacity=0.4) + ribbon + picture, at, 0.68, flip=flip)


def _salon() -> str:
    return document(
        1000,
        1100,
        put(wall.window(), 725),
        _hung("elizabeth", 200 + 228j) + _hung("darcy", 380 + 228j, flip=True),
        put(furniture.rug(), 500 + 950j),
        put(furniture.chair(), 385 + 372j),
        put(furniture.table(), 500 + 720j),
        put(furniture.candlestick(), 195 + 690j) + put(furniture.candlestick(), 835 + 700j),
        put(furniture.pack(), 705 + 662j, 0.85) + put(furniture.fan(), 478 + 790j),
        put(furniture.counters(3), 190 + 752j) + put(furniture.counters(1), 240 + 772j),
        put(furniture.counters(2, pearl=True), 790 + 762j) + put(furniture.counters(1, pearl=True), 742 + 782j),
    )


def rooms() -> dict[str, str]:
    return dict.fromkeys(ROOMS, _salon()) | {f"{name}-bay": wall.bay() for name in ROOMS}

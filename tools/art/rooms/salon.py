"""The drawing room that the game opens on."""

from tools.art.rooms import furniture, wall
from tools.art.svg import document, put


def bay() -> str:
    return wall.bay()


def scene() -> str:
    return document(
        1000,
        1100,
        put(wall.window(), 725),
        furniture.hung("elizabeth", 200 + 228j) + furniture.hung("darcy", 380 + 228j, flip=True),
        put(furniture.rug(), 500 + 950j),
        put(furniture.chair(), 385 + 372j),
        put(furniture.table(), 500 + 720j),
        put(furniture.candlestick(), 195 + 690j) + put(furniture.candlestick(), 835 + 700j),
        put(furniture.pack(), 705 + 662j, 0.85) + put(furniture.fan(), 478 + 790j),
        put(furniture.counters(3), 190 + 752j) + put(furniture.counters(1), 240 + 772j),
        put(furniture.counters(2, pearl=True), 790 + 762j) + put(furniture.counters(1, pearl=True), 742 + 782j),
    )

"""Every drawing, by its place in sprites/."""

from tools.art.backs import BACKS
from tools.art.cameos import cameos, moods
from tools.art.cards import DECKS, RANKS, card
from tools.art.palette import INKS
from tools.art.pips import pip
from tools.art.props import icon, props
from tools.art.rooms import bath, highbury, lodge, meryton, parlour, rosings, salon
from tools.art.season import season
from tools.art.svg import document
from tools.art.tables import tables
from whist.ui.paint.room import BITMAP_WIDTHS

_ROOMS = {
    "salon": salon,
    "meryton": meryton,
    "highbury": highbury,
    "bath": bath,
    "rosings": rosings,
    "parlour": parlour,
    "lodge": lodge,
}
BITMAPS = {"icon": ("icon", (256, 256))} | {
    f"rooms/{name}-{width}": (f"rooms/{name}", (width, width * 11 // 10)) for name in _ROOMS for width in BITMAP_WIDTHS
}
"""The bitmaps that are kept ready, each with its drawing and its size."""


def drawings() -> dict[str, str]:
    folders = {
        "backs": {name: draw() for name, draw in BACKS.items()},
        "cameos": cameos(),
        "moods": moods(),
        "pips": {suit: document(100, 100, pip(suit, 50 + 50j, 100), ink=ink) for suit, ink in INKS.items()},
        "props": props(),
        "season": season(),
        "tables": tables(),
        "rooms": {name: room.scene() for name, room in _ROOMS.items()}
        | {f"{name}-bay": room.bay() for name, room in _ROOMS.items()},
    }
    for name, deck in DECKS.items():
        folders[f"cards/{name}"] = {suit + rank: card(suit, rank, deck) for suit in INKS for rank in RANKS}
    files = {f"{folder}/{name}.svg": text for folder, texts in folders.items() for name, text in texts.items()}
    return files | {"icon.svg": icon()}

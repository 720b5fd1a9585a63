"""Every drawing, by its place in sprites/."""

from tools.art.backs import BACKS
from tools.art.cameos import cameos, moods
from tools.art.cards import DECKS, RANKS, card
from tools.art.palette import INKS
from tools.art.pips import pip
from tools.art.props import icon, props
from tools.art.rooms.scene import rooms
from tools.art.svg import document
from whist.store.looks import ROOMS

BITMAPS = {"icon": (256, 256), **{f"rooms/{name}": (1080, 1188) for name in ROOMS}}
"""Drawings that are also kept ready rasterised, and at what size."""


def drawings() -> dict[str, str]:
    folders = {
        "backs": {name: draw() for name, draw in BACKS.items()},
        "cameos": cameos(),
        "moods": moods(),
        "pips": {suit: document(100, 100, pip(suit, 50 + 50j, 100), ink=ink) for suit, ink in INKS.items()},
        "props": props(),
        "rooms": rooms(),
    }
    for name, deck in DECKS.items():
        folders[f"cards/{name}"] = {suit + rank: card(suit, rank, deck) for suit in INKS for rank in RANKS}
    files = {f"{folder}/{name}.svg": text for folder, texts in folders.items() for name, text in texts.items()}
    return files | {"icon.svg": icon()}

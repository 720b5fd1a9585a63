"""Every sound, by its name in sounds/."""

import zlib
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from tools.sound import table
from tools.sound.fortepiano import CADENCES, cadence
from tools.sound.signal import Dice, Wave, mastered

# How to make it, the number of takes, and its loudness in dB: the more often it is heard, the quieter it is.
RECIPES: dict[str, tuple[Callable[[Dice], Wave], int, float]] = {
    "riffle": (table.riffle, 2, -25),
    "cut": (table.cut, 2, -26),
    "deal": (table.deal, 4, -31),
    "flip": (table.flip, 2, -27),
    "card": (table.card, 4, -25),
    "ruff": (table.ruff, 2, -20),
    "draw": (table.draw, 2, -28),
    "knock": (table.knock, 1, -21),
    "sweep": (table.sweep, 3, -27),
    "counter": (table.counter, 3, -27),
    "tick": (table.tick, 3, -39),
    "confirm": (table.confirm, 2, -27),
    "refusal": (table.refusal, 1, -23),
} | {
    name: (partial(cadence, name), 1, -22 if name in ("trump", "hand", "exact", "out") else -18.5) for name in CADENCES
}


def recordings() -> dict[str, NDArray[np.int16]]:
    return {
        f"{name}-{take}.wav": mastered(make(Dice([zlib.crc32(name.encode()), take])), level)
        for name, (make, takes, level) in RECIPES.items()
        for take in range(1, takes + 1)
    }

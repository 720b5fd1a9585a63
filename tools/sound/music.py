"""Rebuilds sounds/music/: python -m tools.sound.music"""

import zlib

import soundfile

from tools.sound.performance import perform
from tools.sound.scores import PIECES
from tools.sound.signal import RATE, Dice
from whist.assets import SOUNDS


def main() -> None:
    (SOUNDS / "music").mkdir(exist_ok=True)
    for number, (name, piece) in enumerate(PIECES.items(), 1):
        wave = perform(piece, Dice(zlib.crc32(name.encode())))
        with soundfile.SoundFile(
            SOUNDS / "music" / f"{number}-{name}.ogg", "w", RATE, 1, compression_level=0.7
        ) as file:
            for first in range(0, len(wave), RATE):  # libsndfile overflows its stack on a long write
                file.write(wave[first : first + RATE])


if __name__ == "__main__":
    main()

"""Rebuilds sounds/."""

import wave

from tools.sound.catalogue import recordings
from tools.sound.signal import RATE
from whist.assets import SOUNDS


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    for name, samples in recordings().items():
        with wave.open(str(SOUNDS / name), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(samples.tobytes())


if __name__ == "__main__":
    main()

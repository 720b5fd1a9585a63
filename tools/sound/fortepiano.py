"""A Viennese fortepiano, and the cadences that it plays."""

import numpy as np

from tools.sound.signal import Dice, Wave, burst, clock, in_room, mix, struck

_PITCH = 430
_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}

CADENCES = {
    "trump": (0.07, "D5:1 F#5:1 A5:1 D6+A5:8", "D4+A4:3 F#4+D4:8"),
    "hand": (0.11, "B4:1 D5:1 C5:1 A4+F#4:1 G4+B4:7", "D3+D4:4 G3+G2:7"),
    "win": (
        0.11,
        "G4:1 C5:1 E5:1 G5+E5:3 F5+A5:1 E5+G5:2 D5:.5 E5:.5 D5:.5 E5:.5 D5+B4:1 C5+E5+C6:9",
        "C3:3 E3+C4:3 F3:1 G3+C4:2 G2+F3:3 C2+C3+G3:9",
    ),
    "exact": (0.09, "A4:1 C#5:1 E5:1 D5+B4:2 C#5+A5:7", "A3:3 E3:2 A2+A3:7"),
    "out": (0.14, "E5:1 C5:1 A4:1 G#4+B3:2 A4+C4:5", "A3:3 E3:2 A2:5"),
    "loss": (0.17, "Eb5+G4:2 D5+F4:1 C5+Eb4:2 B4+D4:2 C5+Eb4:6", "C3:2 F3:1 G3:2 G2:2 C3+C2:6"),
    "rubber": (
        0.105,
        "A4+F#4:1.5 A4:.5 D5+F#4:2 F#5+A4:2 A5+D5:3 B5:1 A5:1 G5:1 F#5+D5:2 E5:.5 F#5:.5 E5:.5 F#5:.5 E5+C#5:2"
        " D5+F#5:2 F#5+A5:2 D5+F#5+D6:10",
        "D3:2 D3+A3:2 D3+A3:2 F#3+D4:3 G3+E4:3 A3+F#4:2 A2+G3:4 D3:2 A2:2 D2+D3+A3:10",
    ),
    "slam": (
        0.055,
        "C4:1 E4:1 G4:1 C5:1 E4:1 G4:1 C5:1 E5:1 G4:1 C5:1 E5:1 G5:1 Eb5+Ab5+C6:5 F5+Bb5+D6:5 G5+C6+E6:20",
        "C2+C3:12 Ab2+Ab3:5 Bb2+Bb3:5 C2+C3+G3:20",
    ),
    "lurch": (
        0.13,
        "G#4:.4 A4:1.6 G4:.4 G#4:1.6 F#4:.4 G4:1.6 E4+C#4:2 D4+F4:2 D4+A3:5",
        "F3:2 E3:2 Eb3:2 A2:2 D3:2 D2:5",
    ),
}
"""The seconds in a beat, then each hand's chords as notes:beats."""


def key_of(note: str) -> int:
    """In semitones from A4."""
    return _SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * (int(note[-1]) - 4)


def pitch_of(key: int) -> float:
    return float(_PITCH * 2 ** (key / 12))


def hertz(note: str) -> float:
    return pitch_of(key_of(note))


def string(dice: Dice, pitch: float, held: float) -> Wave:
    """Two thin, slightly stiff strings under a leather hammer: a bright attack, a quick fall, then an aftersound."""
    seconds = held + 0.25
    sustain = 0.95 * (260 / pitch) ** 0.55
    modes = []
    for n in range(1, min(28, int(9000 / pitch))):
        partial = pitch * n * np.sqrt(1 + 0.00022 * (pitch / 260) * n**2)
        soundboard = partial**2 / (partial**2 + 170**2) / (1 + (partial / 3400) ** 2)
        strength = (0.12 + abs(np.sin(np.pi * n / 8.6))) / n**0.95 * soundboard * dice.uniform(0.75, 1.25)
        decay = sustain / (1 + (partial / 1900) ** 1.5)
        modes += [(partial, strength, decay * 0.3), (partial * dice.uniform(1.0005, 1.0013), strength * 0.45, decay)]
    t = clock(seconds)
    hammer_and_damper = (1 - np.exp(-t / 0.0012)) * np.exp(-np.maximum(t - held, 0) / 0.05)
    return mix((0, struck(modes, seconds) * hammer_and_damper), (0, 0.09 * burst(dice, 0.012, 150, 1800)))


def _hand(dice: Dice, beat: float, chords: str) -> Wave:
    notes, time = [], 0.0
    for chord in chords.split():
        names, beats = chord.split(":")
        held = float(beats) * beat
        weight = min(1, 0.6 + 0.15 * float(beats)) / len(names.split("+")) ** 0.3
        # No hand strikes a chord quite together.
        for k, name in enumerate(names.split("+")):
            notes.append((time + 0.007 * k, string(dice, hertz(name), held) * weight * dice.uniform(0.9, 1.05)))
        time += held
    return mix(*notes)


def cadence(name: str, dice: Dice) -> Wave:
    beat, right, left = CADENCES[name]
    return in_room(dice, mix((0, _hand(dice, beat, right)), (0, 0.75 * _hand(dice, beat, left))), 0.3, 0.11)

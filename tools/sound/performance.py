"""Playing a score as a person would: the tune above the accompaniment, in phrases, and softer on a repeat."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from tools.sound.fortepiano import key_of, pitch_of, string
from tools.sound.scores import Piece, Strain
from tools.sound.signal import RATE, Dice, Wave, in_room, loudness, mix

LEVEL = -19  # dB at its loudest, before the player's own volume
PAUSE = 5  # seconds of quiet that end each file
_LOWEST_BASS = key_of("E2")
_LOWEST_CHORD = key_of("F3")


class Note(NamedTuple):
    """One note as it is played."""

    start: float  # in the piece's units
    length: float
    key: int
    weight: float


class Chord(NamedTuple):
    """A chord of the accompaniment."""

    bass: int  # these are keys within an octave
    tones: tuple[int, ...]  # from the root

    @classmethod
    def parse(cls, symbol: str) -> "Chord":
        found = re.fullmatch(r"([A-G][#b]?)(m?)(7?)(?:/([A-G][#b]?))?", symbol)
        assert found, symbol
        root, minor, seventh, bass = found.groups()
        steps = [0, 3 if minor else 4, 7]
        if seventh:
            steps.append(10)
        return cls(key_of(f"{bass or root}4") % 12, tuple((key_of(f"{root}4") + step) % 12 for step in steps))

    def keys(self, voice: str) -> list[int]:
        """The upper notes keep within an octave, so that they move little. A seventh has no room for its bass."""
        upper = [tone for tone in self.tones if len(self.tones) == 3 or tone != self.bass]
        close = sorted(_LOWEST_CHORD + (tone - _LOWEST_CHORD) % 12 for tone in upper)
        if voice == "B":
            return [_LOWEST_BASS + (self.bass - _LOWEST_BASS) % 12]
        return close if voice == "C" else [close[int(voice) - 1]]


def timed(line: str) -> list[tuple[float, float, str]]:
    """The start, length and name of each note or rest."""
    found, start = [], 0.0
    for name, _, length in (word.partition(":") for word in line.split()):
        found.append((start, float(length or 1), name))
        start += found[-1][1]
    return found


def length_of(line: str) -> float:
    return sum(length for _, length, _ in timed(line))


def bars_of(strain: Strain) -> list[tuple[list[Chord], str]]:
    halves = (line.split("|") for line in strain.bars.strip().splitlines())
    return [(list(map(Chord.parse, chords.split())), tune) for chords, tune in halves]


def notes_of(piece: Piece) -> Iterator[Note]:
    now = 0.0
    for number, letter in enumerate(piece.form):
        strain = piece.strains[ord(letter) - ord("A")]
        bars = bars_of(strain)
        bar = length_of(strain.figure)
        scale = {tone for chords, _ in bars for chord in chords for tone in chord.tones}
        echo = 0.72 if piece.form[number - 1 : number] == letter else 1
        for count, (chords, tune) in enumerate(bars, 1):
            swell = echo * (0.82, 0.92, 1, 0.8)[(count - 1) % 4]  # four bars are a phrase
            left = _closing(chords, bar) if count == len(bars) else _accompaniment(strain.figure, chords, bar)
            for note in (*_tune(tune, scale), *left):
                yield note._replace(start=now + note.start, weight=note.weight * swell * (0.88 if note.start else 1))
            now += bar


def perform(piece: Piece, dice: Dice) -> Wave:
    notes = list(notes_of(piece))
    end = max(note.start + note.length for note in notes)
    bar = length_of(piece.strains[0].figure)

    def seconds(units: float) -> float:
        """A breath after every eight bars, and the last two slow down."""
        slowing = max(0.0, units - end + 2 * bar) ** 2 / (7 * bar)
        return (units + 0.35 * (units // (8 * bar)) + slowing) * piece.unit

    @cache
    def sounded(key: int, held: float) -> Wave:
        return string(dice, pitch_of(key), held)

    played = []
    for start, length, key, weight in notes:
        held = round(seconds(start + length - 0.01) - seconds(start), 2)
        if start + length > end - 1:  # the last notes ring on
            held += 1.2
        played.append(
            (0.05 + seconds(start) + dice.normal(0, 0.004), sounded(key, held) * weight * dice.uniform(0.92, 1.05))
        )
    dry = mix(*played)
    wave = in_room(dice, dry, 0.32, 0.16)[: len(dry) + RATE]
    return np.pad(wave * 10 ** ((LEVEL - loudness(wave)) / 20), (0, (PAUSE - 1) * RATE))


def _tune(line: str, scale: set[int]) -> Iterator[Note]:
    for start, length, name in timed(line):
        if name.startswith("t"):  # from the note above, and coming to rest
            key = key_of(name[1:])
            shakes = 2 * int(length)
            above = key + (2 if (key + 2) % 12 in scale else 1)
            for shake in range(shakes):
                rest = length - shake * 0.3 if shake == shakes - 1 else 0.3
                yield Note(start + shake * 0.3, rest, key if shake % 2 else above, 0.72)
        elif name != "r":
            yield Note(start, length, key_of(name), min(1, 0.8 + 0.1 * length))


def _accompaniment(figure: str, chords: list[Chord], bar: float) -> Iterator[Note]:
    for start, length, voice in timed(figure):
        chord = chords[int(start * len(chords) / bar)]
        for key in chord.keys(voice):
            yield Note(start, length * (0.62 if voice == "C" else 1.1), key, {"B": 0.62, "C": 0.24}.get(voice, 0.36))


def _closing(chords: list[Chord], bar: float) -> Iterator[Note]:
    """The figure stops at the end of a strain, and each chord is held."""
    for number, chord in enumerate(chords):
        for voice, weight in (("B", 0.6), ("C", 0.27)):
            for key in chord.keys(voice):
                yield Note(number * bar / len(chords), 0.85 * bar / len(chords), key, weight)

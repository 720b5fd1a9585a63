"""Noise, struck tones, mixing and levels."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44100
CEILING = 0.7
"""The highest peak allowed, which leaves room for sounds to overlap."""
_BLOCK = 256

Wave = NDArray[np.float64]
Dice = np.random.RandomState
"""The one generator whose stream numpy promises never to change."""


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _quick_length(length: int) -> int:
    return 1 << length.bit_length()


def filtered(wave: Wave, low: float, high: float) -> Wave:
    """The band between two frequencies, with gentle skirts."""
    length = _quick_length(len(wave))
    hertz = np.fft.rfftfreq(length, 1 / RATE) + 1e-6
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(wave, length) * gain)[: len(wave)]


def noise(dice: Dice, seconds: float, low: float, high: float) -> Wave:
    wave = filtered(dice.standard_normal(len(clock(seconds))), low, high)
    return np.asarray(wave / wave.std(), dtype=np.float64)


def burst(dice: Dice, decay: float, low: float, high: float, attack: float = 0.0006) -> Wave:
    """A contact: noise that starts at once and dies away."""
    seconds = 7 * decay + 3 * attack
    t = clock(seconds)
    envelope = (1 - np.exp(-t / attack)) * np.exp(-t / decay)
    return np.asarray(noise(dice, seconds, low, high) * envelope, dtype=np.float64)


def rub(dice: Dice, seconds: float, low: float, high: float, crest: float = 0.5) -> Wave:
    """A slide: noise that swells to its `crest`, a share of its length, and catches on the nap as it goes."""
    swell = np.sin(np.interp(clock(seconds), [0, crest * seconds, seconds], [0, np.pi / 2, np.pi])) ** 2
    hiss = noise(dice, seconds, low, high)
    return np.asarray(hiss * swell * (1 + 0.25 * noise(dice, seconds, 30, 180)), dtype=np.float64)


def struck(modes: Iterable[tuple[float, float, float]], seconds: float) -> Wave:
    """A body ringing in its modes, each a frequency, a strength and a time of decay."""
    hertz, strength, decay = np.array(list(modes)).T
    rates = 2j * np.pi * hertz - 1 / decay
    # exp(a + b) = exp(a) exp(b): every block is the first one rescaled, which saves millions of sines.
    t = clock(seconds)
    starts = strength * np.exp(np.outer(t[::_BLOCK], rates))
    block = np.exp(np.outer(t[:_BLOCK], rates))
    return np.asarray(np.einsum("sm,bm->sb", starts, block).imag.ravel()[: len(t)], dtype=np.float64)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """The waves added together, each from its own starting time."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def in_room(dice: Dice, wave: Wave, wet: float, decay: float) -> Wave:
    echo = mix((0.012, burst(dice, decay, 180, 3800, attack=0.008)))
    echo *= wet / np.sqrt(np.sum(echo**2))
    echo[0] = 1
    length = _quick_length(len(wave) + len(echo))
    return np.fft.irfft(np.fft.rfft(wave, length) * np.fft.rfft(echo, length), length)


def loudness(wave: Wave) -> float:
    """The level of the loudest tenth of a second in dB, with the bass discounted as the ear does."""
    window = RATE // 10
    energy = np.cumsum(filtered(np.pad(wave, window), 150, 14000) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def mastered(wave: Wave, level: float) -> NDArray[np.int16]:
    """Samples at `level` dB, or as near as the ceiling allows, that start and end in silence."""
    wave = wave * min(10 ** ((level - loudness(wave)) / 20), CEILING / np.max(np.abs(wave)))
    wave = wave[: np.flatnonzero(np.abs(wave) > 10 ** ((level - 36) / 20))[-1]]
    count = len(wave)
    edges = np.interp(np.arange(count), [0, 16, count * 0.88, count - 1], [0, 1, 1, 0])
    return np.asarray(np.round(wave * edges * 32767), dtype=np.int16)

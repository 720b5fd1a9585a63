"""The committed sounds, by measurement."""

import wave
from functools import cache
from itertools import combinations

import numpy as np

from tools.sound.catalogue import RECIPES, recordings
from tools.sound.fortepiano import CADENCES, hertz
from tools.sound.signal import RATE, loudness
from whist.assets import SOUNDS


@cache
def committed():
    sounds = {}
    for path in SOUNDS.glob("*.wav"):
        with wave.open(str(path)) as file:
            assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
            sounds[path.name] = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767
    return sounds


def takes(name):
    return [samples for file, samples in committed().items() if file.startswith(f"{name}-")]


def test_the_committed_sounds_equal_a_rebuild():
    rebuilt = recordings()
    assert rebuilt.keys() == committed().keys()
    for name, samples in rebuilt.items():
        # Another machine's sines may round a sample the other way.
        assert np.abs(samples - committed()[name] * 32767).max() < 1.5, name


def test_nothing_clips_or_starts_or_ends_with_a_click():
    for name, samples in committed().items():
        assert np.abs(samples).max() < 0.71, name
        assert samples[0] == samples[-1] == 0, name


def test_every_take_is_as_loud_as_its_recipe_asks():
    for name, (_, _, level) in RECIPES.items():
        assert all(abs(loudness(take) - level) < 1.5 for take in takes(name)), name


def test_a_ruff_lands_harder_than_a_card_and_a_tick_far_softer():
    ticks, cards, ruffs = ([loudness(take) for take in takes(name)] for name in ("tick", "card", "ruff"))
    assert max(ticks) + 10 < min(cards) and max(cards) + 3 < min(ruffs)


def test_no_two_takes_are_alike():
    for name in RECIPES:
        for one, other in combinations(takes(name), 2):
            shared = min(len(one), len(other))
            assert np.corrcoef(one[:shared], other[:shared])[0, 1] < 0.9, name


def test_every_cadence_ends_on_its_written_chord():
    for name, (beat, right, _) in CADENCES.items():
        *before, last = (chord.split(":") for chord in right.split())
        start = round(sum(float(beats) for _, beats in before) * beat * RATE)
        spectrum = np.abs(np.fft.rfft(takes(name)[0][start:], RATE))
        for note in last[0].split("+"):
            pitch = round(hertz(note))
            assert spectrum[pitch - 3 : pitch + 4].max() > spectrum.max() / 6, (name, note)


def test_the_folder_stays_small():
    assert sum(path.stat().st_size for path in SOUNDS.glob("*.wav")) < 2_500_000

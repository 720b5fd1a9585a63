"""The scores are well made, and the committed files are of them."""

import numpy as np
import pygame
import pytest

from tools.sound.fortepiano import key_of, pitch_of
from tools.sound.performance import PAUSE, bars_of, length_of, notes_of, timed
from tools.sound.scores import PIECES
from whist.assets import SOUNDS

FILES = sorted((SOUNDS / "music").iterdir())
RATE = 44100


@pytest.mark.parametrize("name", PIECES)
def test_every_bar_is_full_and_each_new_chord_meets_its_own_note_or_one_that_resolves_to_it(name):
    for strain in PIECES[name].strains:
        bar, bars = length_of(strain.figure), bars_of(strain)
        assert len(bars) == 8
        for chords, tune in bars:
            assert length_of(tune) == bar == length_of(PIECES[name].strains[0].figure), tune
            notes = [(start, key_of(note.lstrip("t"))) for start, _, note in timed(tune) if note != "r"]
            for (start, key), (_, after) in zip(notes, [*notes[1:], notes[-1]], strict=True):
                tones, place = chords[int(start * len(chords) / bar)].tones, start * len(chords) / bar
                leans = after % 12 in tones and abs(after - key) <= 2
                assert place % 1 or key % 12 in tones or leans, tune


def test_there_is_a_file_for_each_piece_and_together_they_are_under_five_megabytes():
    assert [file.stem.partition("-")[2] for file in FILES] == list(PIECES)
    assert len(FILES) >= 5 and sum(file.stat().st_size for file in FILES) < 5_000_000


@pytest.mark.parametrize(("file", "piece"), [*zip(FILES, PIECES.values(), strict=True)], ids=list(PIECES))
def test_a_file_plays_for_over_a_minute_without_clipping_and_begins_with_its_tune(file, piece):
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    try:
        samples = np.frombuffer(pygame.mixer.Sound(file).get_raw(), "<i2") / 32767
    finally:
        pygame.mixer.quit()
    assert len(samples) > (60 + PAUSE) * RATE and 0.1 < np.abs(samples).max() < 0.9
    for note in [note for note in notes_of(piece) if note.key >= key_of("G4") and note.length >= 1][:12]:
        heard = samples[round((0.05 + note.start * piece.unit) * RATE) :][: round(piece.unit * RATE)]
        spectrum, pitch = np.abs(np.fft.rfft(heard, RATE)), round(pitch_of(note.key))
        assert spectrum[pitch - 4 : pitch + 5].max() > spectrum.max() / 4, note

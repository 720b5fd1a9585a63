"""Synthesises everything in sounds/. `python -m tools.sound` rebuilds the folder.

Files are NAME-TAKE.wav: mono, 16-bit and 44.1 kHz. `catalogue.py` gives each sound's number of takes and its loudness,
measured over its loudest tenth of a second. No peak passes 0.7 of full scale. The fortepiano is pairs of stiff strings
at A = 430 Hz. `music.py` plays `scores.py` on it, and needs the development dependency soundfile.
"""

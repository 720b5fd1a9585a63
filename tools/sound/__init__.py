"""Synthesises everything in sounds/. `python -m tools.sound` rebuilds the folder."""

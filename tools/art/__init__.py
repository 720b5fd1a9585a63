"""Draws everything in sprites/. `python -m tools.art` rebuilds the folder."""

"""The rooms, each on a stage 1000 square whose floor meets the wall at y = 720.

A room's module draws one `bay` of its wall, which repeats from side to side, and the `scene` that stands before it.
Everything is drawn fully lit. `whist.ui.paint.room` places the pieces and lets the darkness in.
"""

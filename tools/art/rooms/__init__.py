"""The drawing room behind the title, on a stage 1000 square whose floor meets the wall at y = 720.

Everything is drawn fully lit. `whist.ui.paint.room` places the pieces and lets the darkness in.
"""

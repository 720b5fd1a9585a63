"""Trains the expert's networks with PyTorch. See "Training" in docs/players.md.

The expert plays with and against itself, the book, and shrewd, casual and erratic players. Judgement learns the tricks
that followed. Instinct learns judgement's value of each card, the book's choice, who really held what, and how each
seat played. The tables, options, features and styles are the game's own code, so what is practised cannot drift from
what is played.
"""

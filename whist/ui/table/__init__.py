"""The picture of the game: where each card lies, how it moves and how it is drawn."""

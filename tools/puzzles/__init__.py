"""Makes the puzzles from played deals."""

"""The puzzles and their solver. See docs/puzzles.md."""

"""The screens of an ordinary match: New game, changing seats, the tally and a replay."""

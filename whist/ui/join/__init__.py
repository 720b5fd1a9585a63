"""The window at a table of `whist serve`: the ways in, the lobby, and the table."""

"""The values that the rest of the game shares: players, profiles, settings and saved matches. It does no I/O."""

"""German whist, for two."""

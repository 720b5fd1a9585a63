"""The reasons to be at the table: a match, a replay, a lesson. Each leads from scene to scene in its own way."""

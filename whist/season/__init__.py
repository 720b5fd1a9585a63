"""The Season: its evenings, their goals and rewards, and the ring of a drive. See docs/season.md."""

"""The Season: its evenings, their goals and prizes, and drives. See docs/season.md."""

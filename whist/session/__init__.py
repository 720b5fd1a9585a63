"""One match being played, with no window: seats, turns, help, undo, saving and analysis."""

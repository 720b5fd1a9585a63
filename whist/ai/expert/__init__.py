"""The expert: the only part of the game that uses numpy. It is imported on first use, and never by the window."""

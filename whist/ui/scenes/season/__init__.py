"""The Season's map, its story, and the reckoning of an evening or a drive."""

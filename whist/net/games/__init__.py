"""Each game as the wire carries it: its sight and events as data, and its words for the page."""

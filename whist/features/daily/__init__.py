"""Today's deals: four a day, played as duplicate against the characters."""

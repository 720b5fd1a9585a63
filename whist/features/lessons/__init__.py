"""The lessons: set deals, each with a script."""

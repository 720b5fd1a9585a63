"""The coach: the review of a hand, past hands, signals and the measure of skill. See docs/coaching.md."""

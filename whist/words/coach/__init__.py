"""The words of the coach: the review, past hands and skill, and signals."""

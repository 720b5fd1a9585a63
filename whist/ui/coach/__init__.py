"""The screens of the coach: the review, past hands and skill."""

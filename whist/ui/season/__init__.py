"""The screens of the Season and of a drive."""

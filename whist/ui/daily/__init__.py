"""The screens of today's deals."""

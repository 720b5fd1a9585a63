"""The pages of today's deals."""

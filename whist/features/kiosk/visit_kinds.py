"""The kinds of visit that a kiosk can offer."""

VISITS = ("short", "hand", "game")

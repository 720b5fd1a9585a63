"""The rooms, tables and card backs. Each place has one of each, under its own name, which has to be won."""

from typing import NamedTuple

PLACES = ("meryton", "highbury", "bath", "rosings")
ROOMS = ("salon", *PLACES)
TABLES = ("baize", *PLACES)
BACKS = ("crimson", "navy", "ivory", *PLACES)
CHOICES = {"room": ROOMS, "table": TABLES, "card_back": BACKS}  # by the setting that chooses


class Looks(NamedTuple):
    """The room, table and card back that are in use."""

    room: str
    table: str
    card_back: str


Locked = dict[tuple[str, str], str]
"""How to win each look that is not yet won, by its setting and its name."""

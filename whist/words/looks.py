"""The rooms, tables and card backs."""

from whist.words.phrase import Phrase


class LookName(Phrase):
    """The names of the rooms, tables and card backs, in the settings."""

    SALON = "The salon"
    BAIZE = "Baize"
    CRIMSON = "Crimson"
    NAVY = "Navy"
    IVORY = "Ivory"
    MERYTON = "Meryton"
    HIGHBURY = "Highbury"
    BATH = "Bath"
    ROSINGS = "Rosings"


class LookLabel(Phrase):
    """What speech calls each room, table and card back in the settings."""

    ROOM = "Room: {name}"
    TABLE = "Table: {name}"
    CARD_BACK = "Card back: {name}"
    IN_USE = "{label}, in use"


class LookNote(Phrase):
    """The note for each room, table and card back in the settings."""

    ROOM = "The room behind the title."
    TABLE = "The cloth that you play on, and its rim."
    CARD_BACK = "The engraving on the pack."
    LOCKED = "Not yet won. {how}"

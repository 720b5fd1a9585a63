"""The names of the games."""

from whist.words.phrase import Phrase


class GameTitle(Phrase):
    """Wherever a kind of whist is named: New game, the title, the table and the statistics."""

    CLASSIC = "Classic whist"
    GERMAN = "German whist"
    KNOCK_OUT = "Knock-out whist"
    NOMINATION = "Nomination whist"


class NumberedSeat(Phrase):
    """In place of North, East, South and West, at a table of the other games."""

    SEAT = "Seat {number}"


def variant_title(name: str) -> str:
    """The title of the game that `--game` calls `name`."""
    return GameTitle[name.upper().replace("-", "_")]()

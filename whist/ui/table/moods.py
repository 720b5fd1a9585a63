"""The faces that the characters make after a trick or a hand. They go only by cards that everybody has seen."""

from enum import StrEnum, auto

from whist.engine import Seat, Side, Trick


class Mood(StrEnum):
    """An expression of a character's cameo."""

    PLEASED = auto()
    VEXED = auto()


Moods = tuple[tuple[Seat, Mood], ...]


def after_trick(trick: Trick) -> Moods:
    """The winner is pleased, and vexes the last opponent who had held the trick with an honour or a trump."""
    held = (Trick(trick.leader, trick.trump, trick.cards[:count]) for count in (3, 2, 1))
    beaten = next((each for each in held if each.winner.side is not trick.winner.side), None)
    moods = [(trick.winner, Mood.PLEASED)]
    if beaten and (beaten.best.rank > 10 or beaten.best.suit == trick.trump != trick.led):
        moods.append((beaten.winner, Mood.VEXED))
    return tuple(moods)


def after_hand(winner: Side) -> Moods:
    return tuple((seat, Mood.PLEASED if seat.side is winner else Mood.VEXED) for seat in Seat)

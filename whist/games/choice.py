"""The answer of a computer player in German, knock-out or nomination whist."""

from typing import NamedTuple

from whist.games.moves import Move
from whist.words.phrase import Wording


class MoveChoice(NamedTuple):
    """A chosen move, with its reason."""

    move: Move
    reason: Wording
    is_stand_in: bool = False  # the book's, because the player who was asked is unavailable

"""What a person may ask of a session. A move that is not a card is submitted as it is."""

from dataclasses import dataclass

from whist.engine import Card
from whist.games.moves import Bid, Knock, NameTrumps


@dataclass(frozen=True)
class Play:
    """A request to play a card."""

    card: Card


@dataclass(frozen=True)
class Hint:
    """A request for the expert's card, or with `card` for what that one would cost. The answer comes as an event."""

    card: Card | None = None


@dataclass(frozen=True)
class Undo:
    """A request to go back to the last card that a person had to choose."""


@dataclass(frozen=True)
class Finish:
    """A request to have the hand played out, when the rest is certain."""


@dataclass(frozen=True)
class NextHand:
    """A request for the next deal."""


Action = Play | Bid | Knock | NameTrumps | Hint | Undo | Finish | NextHand

"""What a person may ask of a session."""

from dataclasses import dataclass

from whist.engine import Card


@dataclass(frozen=True)
class Play:
    card: Card


@dataclass(frozen=True)
class Hint:
    """The answer comes as an event, once the expert has thought. With a `card`, it is what that one would cost."""

    card: Card | None = None


@dataclass(frozen=True)
class Undo:
    """Go back to the last card that a person had to choose."""


@dataclass(frozen=True)
class Finish:
    """Have the hand played out, when the rest is certain."""


@dataclass(frozen=True)
class NextHand:
    pass


Action = Play | Hint | Undo | Finish | NextHand

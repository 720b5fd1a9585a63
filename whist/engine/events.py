"""The events that `apply` reports. None of them holds a hidden card."""

from dataclasses import dataclass

from whist.engine.cards import Card, Suit
from whist.engine.deals import Cut
from whist.engine.scoring import GameResult, HandResult, RubberResult
from whist.engine.seats import Seat
from whist.engine.trick import Trick


@dataclass(frozen=True)
class CutForDeal:
    """The players cut for the first deal. There is a further cut for each tie."""

    cuts: tuple[Cut, ...]
    dealer: Seat


@dataclass(frozen=True)
class Dealt:
    """A new hand has been dealt."""

    dealer: Seat


@dataclass(frozen=True)
class TrumpTurned:
    """Trumps are made known, with the card turned if one is. `trump` is None where there are no trumps."""

    trump: Suit | None
    card: Card | None


@dataclass(frozen=True)
class CardPlayed:
    """A seat has played a card."""

    seat: Seat
    card: Card


@dataclass(frozen=True)
class TurnUpTaken:
    """The dealer takes the turned-up trump into their hand, just before playing to the first trick."""

    seat: Seat
    card: Card


@dataclass(frozen=True)
class TrickWon:
    """A trick is complete."""

    trick: Trick


@dataclass(frozen=True)
class HandScored:
    """The thirteenth trick has been played, and the hand scored."""

    result: HandResult


@dataclass(frozen=True)
class GameWon:
    """A side has reached the target score."""

    game: GameResult


@dataclass(frozen=True)
class RubberWon:
    """A side has won its second game."""

    rubber: RubberResult


Event = CutForDeal | Dealt | TrumpTurned | CardPlayed | TurnUpTaken | TrickWon | HandScored | GameWon | RubberWon

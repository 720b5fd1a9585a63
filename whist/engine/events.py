"""What the engine says has happened."""

from dataclasses import dataclass

from whist.engine.cards import Card, Suit
from whist.engine.deals import Cut
from whist.engine.scoring import GameResult, HandResult, RubberResult
from whist.engine.seats import Seat
from whist.engine.trick import Trick


@dataclass(frozen=True)
class CutForDeal:
    cuts: tuple[Cut, ...]
    dealer: Seat


@dataclass(frozen=True)
class Dealt:
    dealer: Seat


@dataclass(frozen=True)
class TrumpTurned:
    """Trumps are made known, with the card turned if one is. `trump` is None where there are no trumps."""

    trump: Suit | None
    card: Card | None


@dataclass(frozen=True)
class CardPlayed:
    seat: Seat
    card: Card


@dataclass(frozen=True)
class TurnUpTaken:
    seat: Seat
    card: Card


@dataclass(frozen=True)
class TrickWon:
    trick: Trick


@dataclass(frozen=True)
class HandScored:
    result: HandResult


@dataclass(frozen=True)
class GameWon:
    game: GameResult


@dataclass(frozen=True)
class RubberWon:
    rubber: RubberResult


Event = CutForDeal | Dealt | TrumpTurned | CardPlayed | TurnUpTaken | TrickWon | HandScored | GameWon | RubberWon

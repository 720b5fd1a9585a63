"""The rules of whist: frozen values and pure functions, with no clock, no I/O and no global randomness."""

from whist.engine.cards import PACK, Card, Suit
from whist.engine.deals import Deal, numbered_deal
from whist.engine.events import (
    CardPlayed,
    CutForDeal,
    Dealt,
    Event,
    GameWon,
    HandScored,
    RubberWon,
    TrickWon,
    TrumpTurned,
    TurnUpTaken,
)
from whist.engine.hand import Hand, IllegalAction
from whist.engine.match import DealHand, Match, PlayCard, apply
from whist.engine.rules import PRESETS, Honours, Rules, Trumps
from whist.engine.scoring import GameResult, HandResult, HonoursRuling, RubberResult, score_hand
from whist.engine.seats import Seat, Side
from whist.engine.trick import Trick
from whist.engine.view import SeatView

__all__ = [
    "PACK",
    "PRESETS",
    "Card",
    "CardPlayed",
    "CutForDeal",
    "Deal",
    "DealHand",
    "Dealt",
    "Event",
    "GameResult",
    "GameWon",
    "Hand",
    "HandResult",
    "HandScored",
    "Honours",
    "HonoursRuling",
    "IllegalAction",
    "Match",
    "PlayCard",
    "RubberResult",
    "RubberWon",
    "Rules",
    "Seat",
    "SeatView",
    "Side",
    "Suit",
    "Trick",
    "TrickWon",
    "TrumpTurned",
    "Trumps",
    "TurnUpTaken",
    "apply",
    "numbered_deal",
    "score_hand",
]

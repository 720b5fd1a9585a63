"""The rules of whist, as frozen values and pure functions, with no clock, no I/O and no global randomness.

Four players sit in two partnerships, North-South and East-West. Each is dealt thirteen cards, and the dealer's last
card is turned up to make its suit trumps. The player on the dealer's left leads a card, and the others play one each,
clockwise, following suit if they can. The highest trump wins the trick, or else the highest card of the suit led, and
the winner leads to the next.

After thirteen tricks, a side scores a point for each one beyond six. Under most rules it also scores for having been
dealt three or four of the honours: the ace, king, queen and knave of trumps. The first side to reach the target wins
the game, and the first to win two games wins a rubber.

A `Match` holds the state, and `apply` gives the next state and the events that led to it.
"""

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

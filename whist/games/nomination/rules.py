"""The rules of nomination whist, or Oh Hell.

Three to seven play alone, in hands of seven cards down to one, and perhaps up again. The next card is turned for
trumps, or they rotate. From the dealer's left each bids how many tricks they will take, and the dealer may not make the
bids add up to the tricks. Each scores one a trick, and ten more for taking exactly their bid. The highest total wins.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from whist.engine import Card, Trumps
from whist.engine.deals import ROTATIONS
from whist.games.moves import Bid, Move
from whist.games.public_hand import PublicHand, ScoreLine, Sheet
from whist.games.variant import Variant, score_line, seats_with_most

EXACT_BID = 10  # points
_DOWN = (7, 6, 5, 4, 3, 2, 1)
_UP_AGAIN = (2, 3, 4, 5, 6, 7)


@dataclass(frozen=True)
class NominationRules(Variant):
    """Nomination whist, with its options."""

    name = "nomination"
    choices: ClassVar[dict[str, tuple[Any, ...]]] = {
        "players": (3, 4, 5, 6, 7),
        "up_again": (False, True),
        "trumps": tuple(Trumps),
        "dealer_restricted": (True, False),
        "misses_score": (True, False),
    }

    players: int = 4
    up_again: bool = False  # after the hand of one card, they go up to seven
    trumps: Trumps = Trumps.TURNED
    dealer_restricted: bool = True  # the dealer may not make the bids add up to the tricks
    misses_score: bool = True  # a missed bid still scores its tricks

    @property
    def schedule(self) -> tuple[int, ...]:
        """The cards that each seat has in each hand of the match."""
        return _DOWN + _UP_AGAIN if self.up_again else _DOWN

    def points(self, bid: int | None, tricks: int) -> int:
        if tricks == bid:
            return tricks + EXACT_BID
        return tricks if self.misses_score else 0

    def barred_bid(self, hand: PublicHand) -> int | None:
        """The one bid that the seat on turn may not make, if there is one."""
        if not self.dealer_restricted or not hand.is_bidding or hand.turn != hand.dealer:
            return None
        unclaimed = max(hand.sizes) - sum(bid or 0 for bid in hand.bids)
        return unclaimed if unclaimed >= 0 else None

    def sizes(self, sheet: Sheet) -> tuple[int, ...]:
        return (self.schedule[len(sheet)],) * self.players

    def opening(self, hand: PublicHand, sheet: Sheet, undealt: Sequence[Card]) -> PublicHand:
        hand = replace(hand, bids=(None,) * self.players)
        if rotation := ROTATIONS.get(self.trumps):
            return hand.with_trumps(rotation[len(sheet) % len(rotation)])
        return hand.with_trumps(undealt[0].suit, undealt[0])

    def legal(self, hand: PublicHand, held: tuple[Card, ...]) -> tuple[Move, ...]:
        if hand.is_bidding:
            return tuple(Bid(tricks) for tricks in range(len(held) + 1) if tricks != self.barred_bid(hand))
        return hand.trick.legal(held)

    def scored(self, hand: PublicHand, sheet: Sheet) -> ScoreLine:
        return score_line(hand, sheet, list(map(self.points, hand.bids, hand.won)))

    def winners(self, sheet: Sheet) -> tuple[int, ...]:
        return seats_with_most(sheet[-1].score) if len(sheet) == len(self.schedule) else ()

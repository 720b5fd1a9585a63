"""The rules of German whist.

Two play, with thirteen cards each. The rest are the stock, whose top card lies face up and makes trumps. A trick's
winner takes the face-up card, the loser takes the next unseen, and another is turned up. Those thirteen tricks do not
count. Then thirteen more are played, and each above six scores a point.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from whist.engine import Card
from whist.engine.scoring import BOOK
from whist.games.public_hand import PublicHand, ScoreLine, Sheet
from whist.games.variant import Variant, score_line, seats_with_most

CARDS = 13
ONE_HAND = 1  # as a target: somebody scores in every hand


@dataclass(frozen=True)
class GermanRules(Variant):
    """German whist, with its options."""

    name = "german"
    choices: ClassVar[dict[str, tuple[Any, ...]]] = {"players": (2,), "target": (ONE_HAND, 5, 10)}

    players: int = 2
    target: int = 5

    def sizes(self, sheet: Sheet) -> tuple[int, ...]:
        return CARDS, CARDS

    def opening(self, hand: PublicHand, sheet: Sheet, undealt: Sequence[Card]) -> PublicHand:
        top = undealt[0]
        return replace(hand.with_trumps(top.suit, top), stock=2 * CARDS, shown=(top,), uncounted=CARDS)

    def scored(self, hand: PublicHand, sheet: Sheet) -> ScoreLine:
        return score_line(hand, sheet, [max(0, tricks - BOOK) for tricks in hand.won])

    def winners(self, sheet: Sheet) -> tuple[int, ...]:
        score = sheet[-1].score
        return seats_with_most(score) if max(score) >= self.target else ()

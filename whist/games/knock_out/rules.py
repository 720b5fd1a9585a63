"""The rules of knock-out whist.

Two to seven play alone. The first hand has seven cards each, and a turned trump. Each later hand has one card fewer,
and whoever took most tricks in the last names trumps. A player who takes no trick is out. The last one left wins, or
else the winner of the one-card hand.

The dog's life: the first to take no trick stay in, with one card in the next hand. At each trick they play it or
knock, and at the last they must play it. If it wins, they have a full hand next time.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from whist.engine import Card, Suit
from whist.games.moves import Knock, Move, NameTrumps
from whist.games.public_hand import PublicHand, ScoreLine, Sheet
from whist.games.variant import Variant, score_line, seats_with_most

FIRST_CARDS = 7


@dataclass(frozen=True)
class KnockOutRules(Variant):
    """Knock-out whist, with its options. It has no points, so a seat's score is the tricks that it has taken."""

    name = "knock-out"
    has_points = False
    choices: ClassVar[dict[str, tuple[Any, ...]]] = {"players": (2, 3, 4, 5, 6, 7), "dogs_life": (True, False)}

    players: int = 4
    dogs_life: bool = True

    def dogs_life_is_open(self, sheet: Sheet) -> bool:
        """Whether somebody who takes no trick in the hand after `sheet` will stay in."""
        is_last_hand = len(sheet) == FIRST_CARDS - 1
        return self.dogs_life and not is_last_hand and not any(line.dogs for line in sheet)

    def sizes(self, sheet: Sheet) -> tuple[int, ...]:
        if not sheet:
            return (FIRST_CARDS,) * self.players
        sizes = [FIRST_CARDS - len(sheet) if tricks else 0 for tricks in sheet[-1].tricks]
        for seat in sheet[-1].dogs:
            sizes[seat] = 1
        return tuple(sizes)

    def choosers(self, sheet: Sheet) -> tuple[int, ...]:
        return seats_with_most(sheet[-1].tricks) if sheet else ()

    def opening(self, hand: PublicHand, sheet: Sheet, undealt: Sequence[Card]) -> PublicHand:
        if sheet:
            return replace(hand, dogs=sheet[-1].dogs)
        return hand.with_trumps(undealt[0].suit, undealt[0])

    def legal(self, hand: PublicHand, held: tuple[Card, ...]) -> tuple[Move, ...]:
        if hand.chooser is not None:
            return tuple(map(NameTrumps, Suit))
        is_last_trick = len(hand.tricks) == max(hand.sizes) - 1
        if hand.turn in hand.dogs and not is_last_trick:
            return *held, Knock()
        return hand.trick.legal(held)

    def scored(self, hand: PublicHand, sheet: Sheet) -> ScoreLine:
        line = score_line(hand, sheet, hand.won)
        without_a_trick = tuple(seat for seat in range(self.players) if hand.sizes[seat] and not hand.won[seat])
        if self.dogs_life_is_open(sheet):
            return line._replace(dogs=without_a_trick)
        return line._replace(out=without_a_trick)

    def winners(self, sheet: Sheet) -> tuple[int, ...]:
        last = sheet[-1]
        still_in = tuple(seat for seat, tricks in enumerate(last.tricks) if tricks or seat in last.dogs)
        return still_in if len(still_in) == 1 else ()

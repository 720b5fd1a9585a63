"""One seat's view of a hand, with no card in it that the seat may not see."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from whist.engine.cards import Card, Suit
from whist.engine.hand import Hand
from whist.engine.rules import Rules
from whist.engine.seats import Pair, Seat
from whist.engine.trick import Trick, tricks_won


@dataclass(frozen=True)
class SeatView:
    """What one seat may know: its own cards, the turn-up, the cards played and the score.

    Without `rules` there is no game to win, and only tricks matter.
    """

    seat: Seat
    dealer: Seat
    trump: Suit | None  # None where there are no trumps
    turn_up: Card | None
    hand: tuple[Card, ...]  # the cards still held, kept sorted so that equal views compare equal
    plays: tuple[Card, ...] = ()  # in order, from the dealer's left
    score: Pair = (0, 0)
    rules: Rules | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "hand", tuple(sorted(self.hand)))

    @classmethod
    def of(cls, hand: Hand, seat: Seat, score: Pair = (0, 0), rules: Rules | None = None) -> SeatView:
        deal = hand.deal
        return cls(seat, deal.dealer, deal.trump, deal.turn_up, hand.held(seat), hand.plays, score, rules)

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        tricks = []
        leader = self.dealer.left
        for start in range(0, len(self.plays) - 3, 4):
            tricks.append(Trick(leader, self.trump, self.plays[start : start + 4]))
            leader = tricks[-1].winner
        return tuple(tricks)

    @cached_property
    def trick(self) -> Trick:
        """The trick on the table, perhaps still empty."""
        leader = self.tricks[-1].winner if self.tricks else self.dealer.left
        return Trick(leader, self.trump, self.plays[4 * len(self.tricks) :])

    @property
    def won(self) -> Pair:
        return tricks_won(self.tricks)

    @cached_property
    def legal(self) -> tuple[Card, ...]:
        return self.trick.legal(self.hand)

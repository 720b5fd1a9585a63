"""One trick: who led, what has been played, and who is winning."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from whist.engine.cards import Card, Suit
from whist.engine.seats import Pair, Seat

_IN_TURN = [[leader.after(turn) for turn in range(4)] for leader in Seat]


class Trick(NamedTuple):
    """A trick, finished or not: its leader, and up to four cards in the order played."""

    leader: Seat
    trump: Suit | None
    cards: tuple[Card, ...] = ()

    @property
    def led(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple(zip(_IN_TURN[self.leader], self.cards, strict=False))

    @property
    def turn(self) -> Seat:
        return self.leader.after(len(self.cards))

    @property
    def best(self) -> Card:
        """The card that is winning so far. The trick must have been led to."""
        best = self.cards[0]
        for card in self.cards:
            if card.suit == best.suit:
                best = max(best, card)
            elif card.suit == self.trump:
                best = card
        return best

    @property
    def winner(self) -> Seat:
        return _IN_TURN[self.leader][self.cards.index(self.best)]

    def plus(self, card: Card) -> Trick:
        return Trick(self.leader, self.trump, (*self.cards, card))

    def legal(self, hand: tuple[Card, ...]) -> tuple[Card, ...]:
        """The cards of `hand` that may be played next: the suit led, or failing that anything."""
        led = self.led
        return tuple(card for card in hand if card.suit == led) or hand


def tricks_won(tricks: Iterable[Trick]) -> Pair:
    """How many of these finished tricks each side won."""
    sides = [trick.winner.side for trick in tricks]
    return len(sides) - sum(sides), sum(sides)

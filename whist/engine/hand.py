"""One hand, from the opening lead to the thirteenth trick."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from whist.engine.cards import Card
from whist.engine.deals import Deal
from whist.engine.seats import Pair, Seat
from whist.engine.trick import Trick, tricks_won


class IllegalAction(ValueError):
    """An action that the rules forbid. The message names the seat, the card and the rule."""


@dataclass(frozen=True)
class Hand:
    """The play of one deal so far. It never changes: `play` gives a new one."""

    deal: Deal
    tricks: tuple[Trick, ...]  # the finished ones
    trick: Trick  # the one on the table, perhaps still empty

    @classmethod
    def start(cls, deal: Deal, plays: Iterable[Card] = ()) -> Hand:
        """The hand after `plays`, each checked against the rules."""
        hand = cls(deal, (), Trick(deal.dealer.left, deal.trump))
        for card in plays:
            hand = hand.play(card)
        return hand

    @cached_property
    def plays(self) -> tuple[Card, ...]:
        """Every card played so far, in order."""
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def turn(self) -> Seat:
        return self.trick.turn

    @property
    def over(self) -> bool:
        return len(self.tricks) == 13

    @property
    def won(self) -> Pair:
        """The tricks won by each side."""
        return tricks_won(self.tricks)

    @property
    def legal(self) -> tuple[Card, ...]:
        """The cards that the seat on turn may play."""
        return self.trick.legal(self.held(self.turn))

    def held(self, seat: Seat) -> tuple[Card, ...]:
        """The cards that `seat` has not yet played."""
        played = set(self.plays)
        return tuple(card for card in self.deal.hands[seat] if card not in played)

    def play(self, card: Card) -> Hand:
        """The hand after the seat on turn plays `card`, or IllegalAction."""
        if card not in self.legal:
            raise IllegalAction(f"{self.turn.label} cannot play {card}: {self._objection(card)}")
        trick = self.trick.plus(card)
        if len(trick.cards) < 4:
            return Hand(self.deal, self.tricks, trick)
        return Hand(self.deal, (*self.tricks, trick), Trick(trick.winner, trick.trump))

    def _objection(self, card: Card) -> str:
        if self.over:
            return "the hand is over"
        if card in self.plays:
            return "it has already been played"
        if card not in self.held(self.turn):
            return f"{self.turn.label} does not hold it"
        return f"it is a revoke, as {self.turn.label} must follow {self.trick.cards[0].suit.plural}"

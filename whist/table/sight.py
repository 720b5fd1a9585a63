"""The one filter: what a watcher may see of a match, given the seats whose cards are open to it."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from whist.engine import Card, Match, Seat, SeatView, Suit, Trick
from whist.engine.seats import Pair
from whist.engine.trick import tricks_won
from whist.model.stakes import ForTricks, Stakes
from whist.table.events import Happening, Private

EVERY_SEAT = frozenset(Seat)


@dataclass(frozen=True)
class Sight:
    """The table as one watcher sees it. It holds no card that is hidden from them, and no way to work one out."""

    match: Match  # its rules and results, with neither the seed nor the hand
    score: Pair
    dealer: Seat
    trump: Suit | None
    turn_up: Card | None
    hands: tuple[tuple[Card | None, ...], ...]  # the cards still held, with None for each that is hidden
    tricks: tuple[Trick, ...]
    trick: Trick
    for_tricks: bool = False  # only tricks count, so the match's rules and target are not to be shown

    @classmethod
    def of(cls, match: Match, seats: Collection[int], *, for_tricks: bool = False) -> Sight:
        assert match.hand, "no hand has been dealt"
        hand = match.hand
        deal = hand.deal
        in_trick = {seat for seat, _ in hand.trick.plays}
        left = 13 - len(hand.tricks)
        hands = tuple(hand.held(seat) if seat in seats else (None,) * (left - (seat in in_trick)) for seat in Seat)
        public = replace(match, seed="", hand=None)
        return cls(
            public, match.score, deal.dealer, deal.trump, deal.turn_up, hands, hand.tricks, hand.trick, for_tricks
        )

    @property
    def stakes(self) -> Stakes:
        return ForTricks(self.match.rules.trumps) if self.for_tricks else self.match.rules

    @property
    def plays(self) -> tuple[Card, ...]:
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def won(self) -> Pair:
        return tricks_won(self.tricks)

    @property
    def over(self) -> bool:
        return len(self.tricks) == 13

    def held(self, seat: Seat) -> tuple[Card, ...]:
        """The cards that `seat` still holds, or none if they are hidden."""
        return tuple(card for card in self.hands[seat] if card)

    def dealt(self, seat: Seat) -> tuple[Card, ...]:
        """The cards held, and those that the seat has played."""
        played = (card for trick in (*self.tricks, self.trick) for who, card in trick.plays if who is seat)
        return (*self.held(seat), *played)

    def view(self, seat: Seat) -> SeatView:
        held = self.held(seat)
        return SeatView(seat, self.dealer, self.trump, self.turn_up, held, self.plays, self.score, self.match.rules)


def seen(events: Iterable[Happening], seats: Collection[int]) -> tuple[Happening, ...]:
    """Those of `events` that somebody who sees the cards of `seats` may know of."""
    return tuple(event for event in events if not isinstance(event, Private) or event.seat in seats)

"""Classic whist as a `Game`. Its rules are the engine's."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from whist import engine
from whist.engine import Card, Deal, DealHand, Event, IllegalAction, Match, PlayCard, Seat, SeatView
from whist.words.games.for_programs import Misuse

if TYPE_CHECKING:
    from whist.games.moves import Move


@dataclass(frozen=True)
class ClassicGame:
    """The engine's `Match` as a `Game`. North is seat 0, and its events and views are the engine's own."""

    match: Match

    name = "classic"
    seats = len(Seat)

    @property
    def turn(self) -> Seat | None:
        return self.match.hand.turn if self.match.hand and self.match.in_play else None

    @property
    def legal(self) -> tuple[Card, ...]:
        return self.match.hand.legal if self.match.hand and self.match.in_play else ()

    @property
    def moves(self) -> tuple[tuple[Seat, Card], ...]:
        hand = self.match.hand
        tricks = (*hand.tricks, hand.trick) if hand else ()
        return tuple(play for trick in tricks for play in trick.plays)

    @property
    def is_mid_trick(self) -> bool:
        return bool(self.match.hand and self.match.hand.trick.cards)

    @property
    def score(self) -> tuple[int, ...]:
        return tuple(self.match.score[seat.side] for seat in Seat)

    @property
    def winners(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in Seat if seat.side is self.match.winner)

    def side_of(self, seat: int) -> int:
        return Seat(seat).side

    def held(self, seat: int) -> tuple[Card, ...]:
        return self.match.hand.held(Seat(seat)) if self.match.hand else ()

    def view(self, seat: int) -> SeatView:
        return self.match.view(Seat(seat))

    def deal(self, given: Deal | None = None) -> tuple[ClassicGame, tuple[Event, ...]]:
        match, events = engine.apply(self.match, DealHand(given))
        return ClassicGame(match), events

    def apply(self, move: Move) -> tuple[ClassicGame, tuple[Event, ...]]:
        if self.turn is None:
            raise IllegalAction(Misuse.NO_CLASSIC_HAND.format(move=move))
        if not isinstance(move, Card):
            raise IllegalAction(Misuse.NOT_A_CARD.format(move=move))
        match, events = engine.apply(self.match, PlayCard(self.turn, move))
        return ClassicGame(match), events

"""All that one seat may know in German, knock-out or nomination whist."""

from dataclasses import dataclass
from functools import cached_property

from whist.engine import Card
from whist.games.moves import Move
from whist.games.public_hand import PublicHand, Sheet
from whist.games.variant import Variant


@dataclass(frozen=True)
class GameView:
    """A seat's own cards, and what everybody knows. It is all that a computer player or a hint is given."""

    rules: Variant
    public: PublicHand
    seat: int
    hand: tuple[Card, ...]  # the cards still held, sorted
    drawn: tuple[Card, ...] = ()  # those that it has taken face down from the stock, in order
    sheet: Sheet = ()

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        """Its moves, or none if it is not on turn."""
        return self.rules.legal(self.public, self.hand) if self.public.turn == self.seat else ()

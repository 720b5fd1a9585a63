"""What a computer player knows of a hand of nomination whist."""

from whist.engine import Card
from whist.games.computer.position import SeatPosition
from whist.games.moves import Bid
from whist.games.nomination.rules import NominationRules
from whist.games.view import GameView


class Contract:
    """A position, with the bids and what they allow."""

    def __init__(self, view: GameView) -> None:
        assert isinstance(view.rules, NominationRules)
        self.rules = view.rules
        self.position = SeatPosition(view)
        self.dealer = view.public.dealer
        self.cards = max(view.public.sizes)  # dealt to each
        self.bids = view.public.bids
        self.legal_bids = [move.tricks for move in view.legal if isinstance(move, Bid)]
        self.need = (self.bids[view.seat] or 0) - view.public.won[view.seat]  # negative once it has too many tricks

    @property
    def sure_tricks(self) -> int:
        """How many of the highest trumps the seat holds. No play can stop them from winning."""
        position = self.position
        return sum(card.suit == position.trump and not position.higher(card) for card in position.hand)

    @property
    def sensible_bids(self) -> list[int]:
        """The legal bids that are not below the sure tricks, if there are any."""
        return [bid for bid in self.legal_bids if bid >= self.sure_tricks] or self.legal_bids[-1:]

    @property
    def sensible_cards(self) -> tuple[Card, ...]:
        """The legal cards. Once the bid is made, only those that are sure to lose, if there are any."""
        if self.need == 0 and self.position.losers:
            return self.position.losers
        return self.position.legal

"""The kinds of decision that a player meets, and the strength of the cards with which they meet them."""

from enum import StrEnum, auto

from whist.engine import Deal, Seat, SeatView
from whist.engine.cards import TEN

AVERAGE_STRENGTH = 16.5


class Situation(StrEnum):
    """A kind of decision. It follows from the position, whatever card is then chosen."""

    LEAD = auto()
    SECOND_HAND = auto()
    THIRD_HAND = auto()
    FOURTH_HAND = auto()
    RUFF = auto()  # out of the suit led, and holding a trump: whether to ruff, and with what
    DISCARD = auto()

    @classmethod
    def of(cls, view: SeatView) -> "Situation":
        suits = {card.suit for card in view.hand}
        if view.trick.led is None or view.trick.led in suits:
            return (cls.LEAD, cls.SECOND_HAND, cls.THIRD_HAND, cls.FOURTH_HAND)[len(view.trick.cards)]
        return cls.RUFF if view.trump in suits else cls.DISCARD


def strength(deal: Deal, seat: Seat) -> float:
    """The strength of a seat's cards: four for an ace, down to one for a knave, and two for each trump.

    Without trumps, each seat is credited with an average number of them.
    """
    cards = deal.hands[seat]
    trumps = sum(card.suit is deal.trump for card in cards) if deal.trump else 13 / 4
    return sum(max(0, card.rank - TEN) for card in cards) + 2.0 * trumps

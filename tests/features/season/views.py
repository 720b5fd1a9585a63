"""Positions for the tests of maxims and whispers."""

from whist.engine import Card, Seat, SeatView, Suit


def view_of(held, plays, dealer):
    """For South, with spades as trumps."""
    hand, played = (tuple(map(Card.parse, cards.split())) for cards in (held, plays))
    view = SeatView(Seat.SOUTH, Seat.parse(dealer), Suit.SPADES, None, hand, played)
    assert view.trick.turn is Seat.SOUTH
    return view

"""What a perfect memory would know at the table."""

from typing import NamedTuple

from whist.engine import PACK, Card, Seat, SeatView, Suit


class SuitMemory(NamedTuple):
    """All that one seat could remember of one suit."""

    gone: tuple[Card, ...]
    top: Card | None  # the highest card not yet played, whoever holds it
    out: tuple[Card, ...]  # in the other hands, highest first
    void: tuple[Seat, ...]


def remember(view: SeatView, suit: Suit | None) -> SuitMemory:
    """None, for the trumps of a hand that has none, is a suit with no cards."""
    cards = [card for card in reversed(PACK) if card.suit == suit]
    left = [card for card in cards if card not in view.plays]
    tricks = [trick for trick in (*view.tricks, view.trick) if trick.cards and trick.led == suit]
    return SuitMemory(
        gone=tuple(card for card in cards if card in view.plays),
        top=next(iter(left), None),
        out=tuple(card for card in left if card not in view.hand),
        void=tuple(sorted({seat for trick in tricks for seat, card in trick.plays if card.suit != suit})),
    )

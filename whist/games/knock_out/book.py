"""The novice and the book at knock-out whist."""

from whist.engine import Card, Suit
from whist.engine.cards import KING
from whist.games.computer.position import SeatPosition

A_TRUMP = 16  # its worth in naming trumps, beside its rank


def novice_trumps(position: SeatPosition) -> Suit:
    """The suit of its highest card."""
    return max(position.hand, key=lambda card: card.rank).suit


def novice_card(position: SeatPosition) -> Card:
    """It leads its lowest card, and otherwise plays its highest if that wins so far."""
    if position.trick and position.winners:
        return position.winners[-1]
    return position.legal[0]


def book_trumps(position: SeatPosition) -> Suit:
    """The longest suit, and of equal ones the strongest."""
    return max(Suit, key=lambda suit: sum(A_TRUMP + card.rank for card in position.hand if card.suit == suit))


def book_card(position: SeatPosition) -> Card:
    """Plain play: lead high, win cheaply if last or by trumping, and otherwise play high or throw the lowest."""
    if not position.trick:
        return max(position.legal, key=lambda card: (card.rank, card.suit == position.trump))
    if not position.winners:
        return position.legal[0]
    follows = position.winners[0].suit == position.trick[0][1].suit
    return position.winners[-1] if follows and position.to_play else position.winners[0]


def book_knocks(position: SeatPosition) -> bool:
    """On a dog's life. It plays only a card that wins so far, and then if it is last, trumping, or a king or better."""
    (card,) = position.hand
    if card not in position.winners:
        return True
    is_trumping = bool(position.trick) and card.suit == position.trump
    return not (is_trumping or card.rank >= KING or not position.to_play)

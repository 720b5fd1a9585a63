"""The order in which a hand is held."""

from collections.abc import Iterable

from whist.engine import Card, Suit
from whist.store.settings import Settings

_ALTERNATING = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_RED = (Suit.HEARTS, Suit.DIAMONDS)


def hand_order(cards: Iterable[Card], trump: Suit | None, settings: Settings) -> list[Card]:
    """By suit in alternating colours, as far as the suits held allow."""
    cards = list(cards)
    first = _ALTERNATING.index(trump) if settings.trumps_first and trump else 0
    suits = [suit for suit in _ALTERNATING[first:] + _ALTERNATING[:first] if any(card.suit == suit for card in cards)]
    if len(suits) == 3:
        odd_one = next(suit for suit in suits if sum((other in _RED) == (suit in _RED) for other in suits) == 1)
        if not (settings.trumps_first and odd_one == trump):
            suits.remove(odd_one)
            suits.insert(1, odd_one)
    return sorted(cards, key=lambda card: (suits.index(card.suit), card.rank if settings.ascending else -card.rank))

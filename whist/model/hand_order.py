"""The order in which a hand is held."""

from collections.abc import Iterable, Sequence

from whist.engine import Card, Suit
from whist.model.settings import Settings

_ALTERNATING = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_RED = (Suit.HEARTS, Suit.DIAMONDS)


def hand_order(cards: Iterable[Card], trump: Suit | None, settings: Settings) -> list[Card]:
    """By suit in alternating colours, as far as the suits held allow.

    Give it the whole hand as it was dealt, or the suits may change places when one runs out.
    """
    cards = list(cards)
    first = _ALTERNATING.index(trump) if settings.trumps_first and trump else 0
    suits = [suit for suit in _ALTERNATING[first:] + _ALTERNATING[:first] if any(card.suit == suit for card in cards)]
    if len(suits) == 3:
        odd_one = next(suit for suit in suits if sum((other in _RED) == (suit in _RED) for other in suits) == 1)
        if not (settings.trumps_first and odd_one == trump):
            suits.remove(odd_one)
            suits.insert(1, odd_one)
    return sorted(cards, key=lambda card: (suits.index(card.suit), card.rank if settings.ascending else -card.rank))


def row_break(cards: Sequence[Card]) -> int:
    """How many go in the upper of two rows: whole suits if both rows then have eight at most, or else half."""
    half = (len(cards) + 1) // 2
    breaks = [n for n in range(max(1, len(cards) - 8), min(9, len(cards))) if cards[n - 1].suit != cards[n].suit]
    return min(breaks, key=lambda n: abs(n - half), default=half)

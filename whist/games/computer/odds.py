"""Rough chances that a card wins a trick, worked out from the cards that are unseen."""

from collections import Counter

from whist.engine import Card
from whist.engine.cards import ACE
from whist.games.computer.position import SeatPosition

KEENNESS = 0.8  # how often somebody who can beat a card does so


class Odds:
    """The chances of winning for any card, as one seat sees them. It takes the unseen cards to be evenly spread."""

    def __init__(self, position: SeatPosition) -> None:
        self._position = position
        others = [count for seat, count in enumerate(position.held) if count and seat != position.seat]
        self._opponents = max(1, len(others))
        self._cards = max([*others, 1])  # that an opponent holds
        self._lengths = Counter(card.suit for card in position.unseen)
        self._lacks_one = 1 - min(1, self._cards / max(1, len(position.unseen)))  # that one lacks a given card

    def now(self, card: Card, to_play: float) -> float:
        """That a card which is winning the trick is still winning after so many more have played."""
        position = self._position
        danger = 1 - self._lacks_one ** len(position.higher(card))
        if position.trump and card.suit != position.trump:
            is_void = self._lacks_one ** self._lengths[card.suit]
            danger += is_void * (1 - self._lacks_one ** self._lengths[position.trump])
        return float((1 - KEENNESS * min(1, danger)) ** to_play)

    def later(self, card: Card) -> float:
        """That a card which is kept wins some trick. The figures are fitted to plain play of nomination whist."""
        if_led = self.now(card, self._opponents)
        if card.suit == self._position.trump:
            by_ruffing = 0.04 * (self._cards - 1) + 0.3 / self._opponents
            return if_led + (1 - if_led) * by_ruffing
        comes_round = min(0.95, 0.52 + 0.08 * self._cards)  # that its suit is led while it is held
        is_best = self.now(card, 1) / self.now(card._replace(rank=ACE), 1)  # beside the ace
        return if_led * comes_round * float(is_best ** (4 / self._cards**1.5)) * (1 if card.rank == ACE else 0.85)

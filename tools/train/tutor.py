"""The real book player, going over a few of the deals played for practice to say what it would have played."""

from typing import NamedTuple

import numpy as np

from tools.train.practice import joined
from whist.ai import book
from whist.ai.expert.features import seat_words
from whist.ai.expert.options import nearest, options
from whist.ai.expert.tables import Array, Tables
from whist.ai.memory import Memory
from whist.engine import Card, Deal, Hand, Seat, SeatView, Suit
from whist.engine.cards import ACE

SUITS = tuple(Suit)


class Lessons(NamedTuple):
    """What instinct learns of the book."""

    words: Array
    present: Array  # the options that there were
    book: Array  # the book's option


class Follower:
    """One table's deal, followed through the engine, which refuses an illegal card."""

    def __init__(self, held: Array, turn_up: int, has_trumps: bool) -> None:
        self._live = [[Card(suit, ACE - place) for place in range(13)] for suit in SUITS]
        hands = tuple(self._cards(masks) for masks in held.tolist())
        turned = self._cards([turn_up, 0, 0, 0])[0] if turn_up else None
        self.hand = Hand.start(Deal(hands, Seat.WEST, SUITS[0] if has_trumps else None, turned))

    def _cards(self, masks: list[int]) -> tuple[Card, ...]:
        suits = zip(self._live, masks, strict=True)
        return tuple(card for live, mask in suits for place, card in enumerate(live) if mask >> place & 1)

    def advice(self) -> tuple[int, int]:
        """The book's suit and card, as the tables write them."""
        card = book.choice(Memory(SeatView.of(self.hand, self.hand.turn)))
        suit = SUITS.index(card.suit)
        return suit, 1 << self._live[suit].index(card)

    def play(self, suit: int, card: int) -> None:
        self.hand = self.hand.play(self._live[suit].pop(card.bit_length() - 1))


def tutor(held: Array, turn_up: Array, has_trumps: bool, moves: Array) -> Lessons:
    """The book's option at every choice in these deals, played with these moves."""
    tables = Tables(held, turn_up, has_trumps)
    followers = [Follower(held[..., table], int(turn_up[table]), has_trumps) for table in range(len(tables))]
    lessons = []
    for suits, played in moves.astype(np.int16):
        cards = options(tables)
        choosing = np.flatnonzero((cards != 0).sum(0) > 1)
        advice = np.array([followers[table].advice() for table in choosing], int).reshape(-1, 2)
        cards = cards[:, choosing]
        lessons.append(Lessons(seat_words(tables)[..., choosing], cards != 0, nearest(cards, *advice.T)))
        for follower, suit, card in zip(followers, suits.tolist(), played.tolist(), strict=True):
            follower.play(suit, card)
        tables.play(suits, played)
    return Lessons(*joined(lessons))

"""The real book player, looking over a few of the training tables to say what it would play."""

import numpy as np

from whist.ai import Level, choose
from whist.ai.expert.options import nearest
from whist.ai.expert.tables import TURN_UP, Array, Tables
from whist.engine import Card, Deal, Hand, Seat, SeatView, Suit
from whist.engine.cards import ACE

SUITS = tuple(Suit)


class Tutor:
    """Follows the first `count` of some freshly dealt tables through the engine, which also checks their play."""

    def __init__(self, tables: Tables, count: int) -> None:
        self.hands = [Hand.start(_deal(tables, table)) for table in range(count)]
        self._live = [[[Card(suit, ACE - place) for place in range(13)] for suit in SUITS] for _ in range(count)]

    def advise(self, cards: Array, asked: Array) -> Array:
        """The book's option at each table where it is `asked` and looking, and -1 elsewhere."""
        advice = np.full(len(asked), -1)
        which = np.flatnonzero(asked[: len(self.hands)])
        suits, places = np.zeros((2, len(which)), int)
        for at, table in enumerate(which):
            hand = self.hands[table]
            card = choose(SeatView.of(hand, hand.turn), Level.BOOK).card
            suits[at] = SUITS.index(card.suit)
            places[at] = self._live[table][suits[at]].index(card)
        advice[which] = nearest(cards[:, which], suits, 1 << places)
        return advice

    def watch(self, suit: Array, card: Array) -> None:
        for table, live in enumerate(self._live):
            self.hands[table] = self.hands[table].play(live[suit[table]].pop(int(card[table]).bit_length() - 1))


def _deal(tables: Tables, table: int) -> Deal:
    def cards(masks: Array) -> tuple[Card, ...]:
        suits = zip(SUITS, masks.tolist(), strict=True)
        return tuple(Card(suit, ACE - place) for suit, mask in suits for place in range(13) if mask >> place & 1)

    hands = tuple(cards(masks) for masks in tables.held[..., table])
    if not tables.has_trumps:
        return Deal(hands, Seat.WEST, None, None)
    return Deal(hands, Seat.WEST, SUITS[0], cards(tables.suits[TURN_UP, :, table])[0])

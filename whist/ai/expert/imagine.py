"""From one seat's view to tables at which the unseen cards lie as they well might."""

from hashlib import shake_128
from typing import NamedTuple

import numpy as np

from whist.ai.expert.features import seat_words
from whist.ai.expert.mind import Hunch, softmax
from whist.ai.expert.styles import draw
from whist.ai.expert.tables import COUNT, LIVE, TURN_UP, VOID, Array, Tables
from whist.engine import Card, SeatView, Suit
from whist.engine.cards import ACE

DOUBT = 0.02  # the share of belief kept for a player having done something odd


class KnownPlay(NamedTuple):
    """A card that has been played, with who played it and the table that they faced."""

    seat: int  # counted from ours
    suit: int
    card: int
    table: Tables  # as it stood before


class Layouts(NamedTuple):
    """Imagined layouts of the hidden cards, each with how likely it is."""

    tables: Tables
    chances: Array  # the share of belief that each stands for


class Position:
    """A view as one table, with the other three hands empty."""

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.suits = sorted(Suit, key=self._character)
        self.live = [[Card(suit, rank) for rank in range(ACE, 1, -1)] for suit in self.suits]
        turn_up = self.locate(view.turn_up)[1] if view.turn_up else 0
        self.table = Tables(np.zeros((4, 4, 1), np.int16), np.array([turn_up]), view.trump is not None)
        self.table.ours[:] = view.dealer.side != view.seat.side
        self.plays = [play for trick in (*view.tricks, view.trick) for play in trick.plays]
        self.history: list[KnownPlay] = []
        for seat, card in self.plays:
            suit, bit = self.locate(card)
            self.history.append(KnownPlay((seat - view.seat) % 4, suit, bit, self.table.take(np.array([0]))))
            self.table.play(np.array([suit]), np.array([bit], np.int16))
            self.live[suit].remove(card)
        for suit, bit in map(self.locate, view.hand):
            self.table.held[0, suit] |= bit

    def _character(self, suit: Suit) -> tuple[bool, list[int], list[int]]:
        """Trumps first, and then an order that owes nothing to the names of the suits."""
        ranks = [card.rank for card in self.view.hand if card.suit is suit]
        return (
            suit is not self.view.trump,
            ranks,
            [ply for ply, card in enumerate(self.view.plays) if card.suit is suit],
        )

    def locate(self, card: Card) -> tuple[int, int]:
        suit = self.suits.index(card.suit)
        return suit, 1 << self.live[suit].index(card)

    def card(self, suit: int, bit: int) -> Card:
        return self.live[suit][bit.bit_length() - 1]

    def imagine(self, hunch: Hunch, count: int) -> tuple[Tables, Array]:
        """Layouts drawn from instinct's beliefs, and the log of its belief in each.

        Every one fits the voids shown, the turn-up and the hands' sizes.
        """
        table = self.table
        unseen = table.suits[LIVE, :, 0] ^ table.held[0, :, 0]
        suit, place = np.nonzero(unseen[:, None] >> np.arange(13) & 1)
        beliefs = softmax(hunch.holders[..., 0])[:, place, suit].astype(float) + DOUBT / 3
        beliefs *= table.marks[1:, suit, 0] & VOID == 0
        turned = table.suits[TURN_UP, suit, 0] >> place & 1 == 1
        beliefs[:, turned] *= (np.arange(1, 4) == (self.view.dealer - self.view.seat) % 4)[:, None]
        room = [table.tricks_left - (seat + table.position > 3) for seat in (1, 2, 3)]
        holder = _share_out(beliefs.T, room, self.chances("cards", len(suit), count))

        tables = table.take(np.zeros(count, int))
        card_bits = (np.arange(4)[:, None] == suit) * 2.0**place
        for seat in range(3):
            tables.held[seat + 1] = card_bits @ (holder == seat)
        tables.style[1:] = draw(softmax(hunch.styles), self.chances("styles", 3, count))
        return tables, np.log(np.take_along_axis(beliefs.T, holder, 1)).sum(0)

    def chances(self, purpose: str, rows: int, count: int) -> Array:
        """Random numbers in 0..1 that depend on the position alone. Each row is evenly spread, to steady averages."""
        seed = purpose.encode() + seat_words(self.table).astype("<i2").tobytes()
        noise = np.frombuffer(shake_128(seed).digest(4 * rows * count), "<u2").reshape(2, rows, count)
        spread: Array = (noise[0].argsort(axis=1, kind="stable") + (noise[1] + 0.5) / 2**16) / count
        return spread

    def honours(self, tables: Tables) -> Array:
        """How many of the trump honours our side was dealt, in each layout."""
        if not tables.has_trumps:
            return np.full(len(tables), 2)  # there are none, and two each scores nothing
        view = self.view
        top = ACE - 4
        ours = [card for seat, card in self.plays if seat.side is view.seat.side]
        shown = sum(card.suit is view.trump and card.rank > top for card in ours)
        unplayed = (1 << sum(card.rank > top for card in self.live[0])) - 1
        dealt: Array = shown + COUNT[(tables.held[0, 0] | tables.held[2, 0]) & unplayed]
        return dealt


def _share_out(beliefs: Array, room: list[int], chances: Array) -> Array:
    """Give each card to one of three seats, in proportion to the product of the beliefs, filling `room` exactly."""
    # ways[i, a + 1, b + 1] weighs the ways to place the cards from i on, with a for one seat and b for the next.
    ways: Array = np.zeros((len(beliefs) + 1, room[0] + 2, room[1] + 2))
    ways[-1, 1, 1] = 1
    for card in reversed(range(len(beliefs))):
        first, second, third = beliefs[card]
        later = ways[card + 1]
        ways[card, 1:, 1:] = first * later[:-1, 1:] + second * later[1:, :-1] + third * later[1:, 1:]
    if not ways[0, -1, -1]:
        raise ValueError("no deal fits the cards played")

    ways = ways.reshape(len(ways), -1)
    steps = np.array([room[1] + 2, 1, 0])
    at = np.full(chances.shape[1], ways.shape[1] - 1)
    holder = np.empty(chances.shape, int)
    for card, chance in enumerate(chances):
        weights = (beliefs[card, :, None] * ways[card + 1, at - steps[:, None]]).cumsum(0)
        holder[card] = (weights[:2] <= chance * weights[2]).sum(0)
        at -= steps[holder[card]]
    return holder

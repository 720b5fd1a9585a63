"""Many imagined copies of a hand, played out side by side with numpy.

A card is a small integer: sixteen times its suit, plus its rank. Arrays have the copy as their last axis.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whist.engine import Card, Suit
from whist.games.computer.position import SeatPosition

Array = NDArray[Any]
NO_CARD = 0  # an empty place in a hand, or a turn that is passed
NO_SUIT = -1
CODES = 64

_SUITS = tuple(Suit)


def code(card: Card) -> int:
    return 16 * _SUITS.index(card.suit) + card.rank


def codes(cards: Iterable[Card]) -> Array:
    return np.array([code(card) for card in cards], np.int8)


def suit_code(suit: Suit | None) -> int:
    return NO_SUIT if suit is None else _SUITS.index(suit)


class Turn:
    """One turn in every copy: the cards of the seat that has it, and what they can do."""

    def __init__(self, cards: Array, trump: int, led: Array | None, best: Array | int, to_play: int) -> None:
        """`led` is each copy's suit led, and `best` the `power` of the card that is winning there."""
        self.cards = cards
        self.to_play = to_play
        self.ranks = cards & 15
        suits = cards >> 4
        held = cards != NO_CARD
        self.is_trump = (suits == trump) & held
        self.strength = self.ranks + 13 * self.is_trump.view(np.int8)
        self.is_lead = np.ones(cards.shape[1], bool) if led is None else led == NO_SUIT
        self.follows = held if led is None else held & ((suits == led) | self.is_lead)
        self.legal = self.follows | (held & ~self.follows.any(0))
        self.power = self.strength * (self.follows | self.is_trump)
        self.wins = self.power > best

    def choose(self, scores: Array) -> Array:
        """The place in each hand of the legal card with the highest score."""
        places: Array = np.where(self.legal, scores, -1000).argmax(0)
        return places


def casual_scores(turn: Turn, wants: Array) -> Array:
    """Scores for plain play: try for a trick that is wanted, and otherwise get rid of the highest card that loses."""
    strength = turn.strength.astype(np.int16)
    plays_high = turn.follows & (turn.to_play > 0)
    to_win = np.where(plays_high, 100 + strength, 100 - strength)
    trying = np.where(turn.is_lead, 2 * turn.ranks + turn.is_trump, np.where(turn.wins, to_win, -strength))
    ducking = np.where(turn.wins, -strength, strength)
    scores: Array = np.where(wants, trying, ducking)
    return scores


class BatchMove(NamedTuple):
    """What each copy does with a turn."""

    places: Array  # of the cards played
    passes: Array | None = None  # where the turn is passed though a card is held


Policy = Callable[["Batch", Turn, Array], BatchMove]  # it is given the seat on turn in each copy


class Batch:
    """Copies of one position, each with its own hidden cards. A seat with no cards passes its turns."""

    def __init__(self, position: SeatPosition, hands: Array, repeats: int) -> None:
        """`hands` is by layout, seat and place. All the layouts are used `repeats` times over."""
        self.players = position.players
        self.size = len(hands) * repeats
        self.copies = np.arange(self.size)
        self.won = np.tile(np.array(position.won, np.int8), (self.size, 1))
        self.tricks_left = position.tricks_left
        self._trump = suit_code(position.trump)
        self._hands = np.tile(hands, (repeats, 1, 1)).reshape(self.size * self.players, -1)
        self._leader = np.full(self.size, position.leader)
        self._winner = self._leader.copy()
        self._led = np.full(self.size, NO_SUIT, np.int8)
        self._best = np.zeros(self.size, np.int8)
        self._step = 0
        for seat, card in position.trick:
            self._lay(np.full(self.size, seat), np.full(self.size, code(card), np.int8))

    def play_out(self, seat: int, first: BatchMove | None, policy: Policy) -> None:
        """Play to the end from that seat's turn, which is taken as `first` says if that is given."""
        self._step = (seat - int(self._leader[0])) % self.players
        while self.tricks_left:
            seats = (self._leader + self._step) % self.players
            rows = self.copies * self.players + seats
            cards = np.ascontiguousarray(self._hands.take(rows, 0).T)
            move = first or policy(self, self._turn(cards), seats)
            first = None
            played = cards[move.places, self.copies]
            if move.passes is None:
                self._hands[rows, move.places] = NO_CARD
            else:
                self._hands[rows, move.places] = played * move.passes
                played = played * ~move.passes
            self._lay(seats, played)
            self._step += 1
            if self._step == self.players:
                self._end_trick()

    def _turn(self, cards: Array) -> Turn:
        return Turn(cards, self._trump, self._led, self._best, self.players - 1 - self._step)

    def _lay(self, seats: Array, cards: Array) -> None:
        suits = np.where(cards == NO_CARD, NO_SUIT, cards >> 4).astype(np.int8)
        self._led = np.where(self._led == NO_SUIT, suits, self._led)
        is_trump = (suits == self._trump) & (cards != NO_CARD)
        power = ((cards & 15) + 13 * is_trump.view(np.int8)) * (is_trump | (suits == self._led))
        self._winner = np.where(power > self._best, seats, self._winner)
        self._best = np.maximum(power, self._best)

    def _end_trick(self) -> None:
        self.won[self.copies, self._winner] += 1
        self._leader = self._winner
        self._led = np.full(self.size, NO_SUIT, np.int8)
        self._best = np.zeros(self.size, np.int8)
        self._step = 0
        self.tricks_left -= 1

"""Many hands of whist played in step, as arrays whose last axis is the table.

Suit 0 is trumps, if there are any. Seat 0 is to play, with 1 on the left, 2 the partner and 3 on the right.
A set of cards is a bit mask over the cards of a suit *still unplayed*: bit 0 is the master card, and the
bits close up as cards go. So a king is an ace once the ace has gone, and equal cards are neighbours.
"""

from __future__ import annotations

from copy import copy
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

FULL_SUIT = (1 << 13) - 1
SUIT = np.arange(4, dtype=np.int16)[:, None]
COUNT = np.bitwise_count(np.arange(FULL_SUIT + 1)).astype(np.int16)
LOWEST = np.array([1 << mask.bit_length() >> 1 for mask in range(FULL_SUIT + 1)], np.int16)

# Sets of cards kept for each seat and suit. All but HELD are public: they follow from the cards played.
HELD = 0
DENIED = 1  # it would have played one of these to win a trick
BELOW = 2  # lower than a card that it played when a lower one would have done
ABOVE_LEAD = 3  # higher than the card with which it first led the suit
# Sets of cards kept for each suit.
LIVE, BEATS, TURN_UP = range(3)
# What everybody has seen a seat do in a suit.
VOID, LED, OPENED, HIGH_LOW, FIRST_SUIT, PLAYED, PLAYED_2, PLAYED_3 = (1 << bit for bit in range(8))
LED_2, LED_MASTER, DISCARDED, DISCARDED_2, RUFFED, PASSED, DEALT = (1 << bit for bit in range(8, 15))


def highest(cards: Array) -> Array:
    return cards & -cards


def bits(condition: Array, value: Array | int) -> Array:
    """`value` where `condition` holds, else no bits."""
    chosen: Array = -condition.astype(np.int16) & value
    return chosen


class Tables:
    """`won` counts tricks for one side throughout: the side to play wherever `ours` is true."""

    ARRAYS = ("seats", "suits", "marks", "style", "led", "winner", "ours", "won")

    def __init__(self, held: Array, turn_up: Array, has_trumps: bool) -> None:
        """Fresh deals: `held` by seat, suit and table, with the dealer in seat 3, and the turned trump or 0."""
        count = held.shape[-1]
        self.ply = 0
        self.has_trumps = has_trumps
        self.is_trump = (SUIT == 0) & has_trumps
        self.seats = np.zeros((4, 4, 4, count), np.int16)
        self.suits = np.zeros((3, 4, count), np.int16)
        self.marks = np.zeros((4, 4, count), np.int16)
        self.seats[:, HELD] = held
        self.suits[LIVE] = FULL_SUIT
        self.suits[TURN_UP, 0] = turn_up
        self.marks[3] = bits(self.is_trump, DEALT)
        self.style = np.zeros((4, count), np.int16)
        self.led = np.full(count, -1, np.int16)
        self.winner = np.zeros(count, np.int16)  # the seat that is winning the trick so far
        self.ours = np.ones(count, bool)
        self.won = np.zeros(count, np.int16)

    def __len__(self) -> int:
        return len(self.won)

    @property
    def held(self) -> Array:
        return self.seats[:, HELD]

    @property
    def position(self) -> int:
        return self.ply % 4

    @property
    def tricks_left(self) -> int:
        return 13 - self.ply // 4

    @property
    def ruffed(self) -> Array:
        """Whether a trump is winning the trick."""
        ruffed: Array = (self.led >= 0) & (self.suits[BEATS, 0] >= 0) & self.has_trumps
        return ruffed

    def legal(self, seat: int = 0) -> Array:
        hand = self.held[seat]
        follows = bits(self.led == SUIT, hand)
        return np.where(follows.any(0), follows, hand)

    def take(self, which: Array) -> Tables:
        """A copy of the tables numbered in `which`, with any repeats."""
        tables = copy(self)
        for name in self.ARRAYS:
            setattr(tables, name, getattr(self, name).take(which, axis=-1))
        return tables

    def play(self, suit: Array, card: Array) -> None:
        """Play one card, a single bit, at every table. Nothing public ever depends on the hands."""
        played = bits(suit == SUIT, card)
        here = played != 0
        above = played - 1  # in the other suits `above` has every bit
        wins = (played & self.suits[BEATS]).any(0) if self.position else np.ones(len(self), bool)
        if self.position:
            self._note_follow(played, wins)
        else:
            self._note_lead(played)
            self.led = suit.astype(np.int16)
        marks = self.marks[0]
        marks |= bits(here, PLAYED | (marks & (PLAYED | PLAYED_2)) << 1)

        beats = bits(here | self.is_trump, above)  # any trump beats a plain card
        self.suits[BEATS] = np.where(wins, beats, self.suits[BEATS])
        self.winner = bits(~wins, self.winner)
        self.seats = self.seats & above | self.seats >> 1 & ~above
        self.suits = self.suits & above | self.suits >> 1 & ~above
        self.ply += 1
        self._pass_turn()

    def _note_lead(self, played: Array) -> None:
        mine = self.seats[0]
        marks = self.marks[0]
        here = played != 0
        led = self.marks & LED != 0
        mine[ABOVE_LEAD] |= bits(here & ~led[0], played - 1)
        news = LED | bits(led[0], LED_2) | bits(~led.any(0), OPENED) | bits(~led[0].any(0), FIRST_SUIT)
        marks |= bits(here, news) | bits(played == 1, LED_MASTER) | bits(played & mine[BELOW] != 0, HIGH_LOW)
        mine[BELOW] |= bits(played > 1, -played)

    def _note_follow(self, played: Array, wins: Array) -> None:
        mine = self.seats[0]
        marks = self.marks[0]
        beats = self.suits[BEATS]
        here = played != 0
        is_led = self.led == SUIT
        out = ~(here & is_led).any(0)
        trumped = here[0] & self.has_trumps
        lets_go = ~wins & (self.winner != 2)
        marks |= bits(played & mine[BELOW] != 0, HIGH_LOW)
        marks |= bits(is_led & out, VOID | bits(trumped, RUFFED) | bits(lets_go & ~trumped, PASSED))
        marks |= bits(here & out & ~self.is_trump, DISCARDED | (marks & DISCARDED) << 1)
        if self.position >= 2:
            mine[DENIED] |= bits(lets_go & (is_led | out), beats)
        if self.position == 2:
            mine[DENIED] |= bits(wins & here & is_led, played - 1)
        cheap = out | (self.position == 3)
        mine[BELOW] |= -played & np.where(wins, bits(cheap, beats), -1)
        if self.position == 1:
            mine[BELOW] |= bits(played >= 1 << 5, -played)  # a small card is no try for the trick

    def _pass_turn(self) -> None:
        if self.position:
            order = [1, 2, 3, 0]
            self.seats = self.seats[order]
            self.marks = self.marks[order]
            self.style = self.style[order]
            self.winner = (self.winner - 1) & 3
            self.ours = ~self.ours
            return
        for step in (1, 2):
            moves = self.winner & step != 0
            order = [(seat + step) % 4 for seat in range(4)]
            for seated in (self.seats, self.marks, self.style):
                seated ^= bits(moves, seated ^ seated[order])
        self.ours = self.ours ^ (self.winner & 1 == 1)
        self.won = self.won + self.ours
        self.led = np.full_like(self.led, -1)
        self.winner = np.zeros_like(self.winner)
        self.suits[BEATS] = 0

"""What the two networks are shown, as words of bits for each suit and table."""

import numpy as np

from whist.ai.expert.tables import (
    ABOVE_LEAD,
    BEATS,
    BELOW,
    COUNT,
    DENIED,
    LIVE,
    SUIT,
    TURN_UP,
    Array,
    Tables,
    bits,
)

SEAT_WIDTHS = (13, 7, 10, 9, 8, 9, 7, 12, 9, *[15] * 3, *[7] * 3, *[4] * 3, *[5] * 3)
OPEN_WIDTHS = (8, 7, 12, *[13] * 4, *[7] * 4, *[4] * 4, *[5] * 4, *[3] * 4)

LENGTH = ((1 << COUNT) - 1).astype(np.int16)  # a count as that many bits, which is easier to learn from
ROUGH_LENGTH = ((1 << np.searchsorted([1, 2, 3, 5, 7], COUNT, side="right")) - 1).astype(np.int16)
STYLE_BITS = np.array([0b000, 0b001, 0b101, 0b100, 0b110], np.int16)


def seat_words(tables: Tables) -> Array:
    """What the seat to play may know: its own hand and what is public. No other hand is read."""
    hand = tables.held[0]
    live, beats, turn_up = tables.suits[[LIVE, BEATS, TURN_UP]]
    others = tables.seats[1:] & live
    words = np.empty((len(SEAT_WIDTHS), 4, len(tables)), np.int16)
    words[0] = hand
    words[1] = LENGTH[hand]
    words[2] = LENGTH[live ^ hand]
    words[3] = beats & live
    words[4] = beats & hand
    words[5] = turn_up & 0xFF | bits(turn_up != 0, 1 << 8)
    words[6] = _trick(tables)
    words[7] = (1 << tables.tricks_left - 2) - 1 << 1 | 1
    words[8] = tables.marks[0]
    words[9:12] = tables.marks[1:]
    words[12:15] = others[:, DENIED]
    words[15:18] = ROUGH_LENGTH[others[:, BELOW]]
    words[18:21] = ROUGH_LENGTH[others[:, ABOVE_LEAD]]
    return words


def open_words(tables: Tables) -> Array:
    """All four hands and the style of each player: for deals that are dealt in training, or imagined."""
    held = tables.held
    beats = tables.suits[BEATS]
    is_led = tables.led == SUIT
    words = np.empty((len(OPEN_WIDTHS), 4, len(tables)), np.int16)
    words[0] = beats & tables.suits[LIVE]
    words[1] = _trick(tables)
    words[2] = (1 << tables.tricks_left - 2) - 1 << 1 | 1
    words[3:7] = held
    words[7:11] = LENGTH[held]
    words[11:15] = tables.marks
    follows = bits(is_led, held).max(1, keepdims=True) != 0
    can_win = (held & beats != 0) & (is_led | ~follows)
    trumps = COUNT[held[:, :1]] * tables.has_trumps
    words[15:19] = bits(can_win, 1) | bits(follows, 2) | bits(trumps > 0, 4) | bits(trumps > 2, 8)
    words[15:19] |= bits(can_win.max(1, keepdims=True), 16)
    words[19:23] = STYLE_BITS[tables.style][:, None]
    return words


def _trick(tables: Tables) -> Array:
    position = 1 << tables.position >> 1
    led_and_trump = bits(tables.led == SUIT, 8) | bits(tables.is_trump, 16)
    return led_and_trump | bits(tables.winner == 2, 32) | bits(tables.ruffed, 64) | position

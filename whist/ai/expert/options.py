"""The cards worth thinking about: at most four a suit, each the conventional one of its equals.

The network chooses among these alone, which is why it cannot invent private signals.
"""

import numpy as np

from whist.ai.expert.tables import (
    BEATS,
    COUNT,
    HIGH_LOW,
    LED,
    LIVE,
    LOWEST,
    OPENED,
    PLAYED,
    SUIT,
    VOID,
    Array,
    Tables,
    bits,
    highest,
)

LOW, CHEAPEST_WINNER, BEST, SECOND_BEST = range(4)
OPTIONS = 16  # option `4 * kind + suit`


def options(tables: Tables) -> Array:
    """The card of each option at each table, or 0 where there is none. There is always one."""
    follows = _follows if tables.has_trumps else _follows_at_no_trumps
    kinds = follows(tables) if tables.position else _leads(tables)
    return np.stack(kinds).reshape(OPTIONS, -1)


def nearest(cards: Array, suit: Array, card: Array) -> Array:
    """The option among `cards` that is most like a given card."""
    distance = np.abs(COUNT[cards - 1] - COUNT[card - 1]) + 20 * (np.arange(OPTIONS)[:, None] % 4 != suit)
    option: Array = np.where(cards != 0, distance, 99).argmin(0)
    return option


def partner_has_it(tables: Tables) -> Array:
    """Whether partner is winning with the last card but ours, or with the best of its suit."""
    threats = tables.suits[BEATS] & tables.suits[LIVE] & ~tables.held[0]
    is_master = np.where(tables.ruffed, threats[0] == 0, ~bits(~tables.is_trump, threats).any(0))
    safe: Array = (tables.winner == 2) & (is_master | (tables.position == 3))
    return safe


def _leads(tables: Tables) -> list[Array]:
    hand = tables.held[0].copy()
    live = tables.suits[LIVE]
    drawn = (hand[0] == live[0]) | (tables.marks[1, 0] & tables.marks[3, 0] & VOID != 0)
    hand = bits(~(tables.is_trump & drawn & hand[1:].any(0)), hand)
    fresh = ~(tables.marks & LED).any(0)

    best = np.where(fresh & (hand & 3 == 3), 2, highest(hand))  # the king from ace and king
    feet = hand & ~(hand >> 1)  # the lowest card of each sequence
    rest = feet ^ highest(feet)
    second = bits(rest != LOWEST[rest], highest(rest))
    fourth = hand
    for _ in range(3):
        fourth = fourth & (fourth - 1)
    fourth = highest(fourth)
    low = np.where(fresh & (fourth > np.maximum(highest(feet), second)), fourth, LOWEST[rest])
    return [low, np.zeros_like(low), best, second]


def _follows(tables: Tables) -> list[Array]:
    legal = tables.legal()
    beats = tables.suits[BEATS]
    safe = partner_has_it(tables)
    has_plain = legal[1:].any(0)
    legal[0] = bits(~(has_plain & (safe | (legal[0] & beats[0] == 0))), legal[0])
    lowest = LOWEST[legal]
    winners = np.where(safe, lowest, legal) & beats
    feet = winners & ~(winners >> 1)
    low = lowest & ~beats
    if tables.position == 1:  # a small card other than the lowest would be a call for trumps
        first = ~(tables.marks[:, 0] & LED).any(0) & (tables.marks[0] & PLAYED == 0) & (SUIT > 0)
        feet &= ~bits(first, -1 << 5) | lowest
    cheapest = LOWEST[feet]
    rest = feet ^ cheapest
    if tables.position == 3:
        low = bits(safe | ~feet.any(0), low)
        rest = np.zeros_like(rest)
    if tables.ply < 24:
        spare = _call_for_trumps(tables, legal)
        low = np.where((low != 0) & (spare != 0) & (spare & beats == 0), spare, low)
    best = highest(rest)
    return [low, cheapest, best, highest(rest ^ best)]


def _follows_at_no_trumps(tables: Tables) -> list[Array]:
    """Here it may pay to hold up as last hand, to overtake partner, or to throw a high card out of partner's way."""
    legal = tables.legal()
    beats = tables.suits[BEATS]
    winners = legal & beats
    feet = winners & ~(winners >> 1)
    cheapest = LOWEST[feet]
    rest = bits(~partner_has_it(tables) & (tables.position < 3), feet ^ cheapest)
    best = highest(rest)

    partners = (tables.led == SUIT) & (tables.marks[2] & OPENED != 0)
    feet = legal & ~(legal >> 1)
    block = highest(feet ^ LOWEST[feet]) & 0b1111
    unblock = bits(partners & (COUNT[legal] <= 3) & (winners == 0), block)
    return [LOWEST[legal] & ~beats, cheapest, best | unblock, highest(rest ^ best)]


def _call_for_trumps(tables: Tables, legal: Array) -> Array:
    """The needlessly high card that would begin a call, when following to the first round of a plain suit."""
    trumps = tables.held[0, 0]
    marks = tables.marks
    strong = (COUNT[trumps] >= 5) | ((COUNT[trumps] == 4) & (COUNT[trumps & 15] >= 2))
    wanted = (
        strong
        & ~(marks[:, 0] & LED).any(0)
        & ~(marks[0] & HIGH_LOW).any(0)
        & (COUNT[legal].max(0) == COUNT[legal].sum(0))
    )
    feet = legal & ~(legal >> 1)
    spare = LOWEST[feet ^ LOWEST[feet]]
    return bits(wanted & (COUNT[tables.suits[LIVE]] >= 10) & (spare >= 1 << 4), spare)

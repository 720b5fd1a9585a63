"""The kinds of player that the expert expects to meet. It trains among them, and imagines them when it thinks."""

from enum import IntEnum

import numpy as np

from whist.ai.expert.mind import Hunch, softmax
from whist.ai.expert.options import OPTIONS, nearest, partner_has_it
from whist.ai.expert.tables import BEATS, COUNT, LIVE, LOWEST, SUIT, Array, Tables, bits, highest

NEVER = np.float32(-1e3)
PARTNERS = (0.62, 0.09, 0.05, 0.18, 0.06)  # how often each style is expected to sit opposite
OPPONENTS = (0.26, 0.07, 0.35, 0.27, 0.05)
WHIMS = 0.25  # the share of an erratic player's cards that are chosen at random


class Style(IntEnum):
    """A way in which an imagined player may choose cards."""

    EXPERT = 0
    BOOK = 1
    SHREWD = 2  # has a rough eye for the best card, and a leaning to the casual one
    CASUAL = 3  # knows the four tips of How to play, and which cards are masters
    ERRATIC = 4  # a novice: casual, but for its whims


def pull_of_book(ply: int) -> float:
    """The gain in tricks that it takes to leave the book. Conventions tell partner most in the first tricks."""
    if ply < 4:
        return 0.15
    if ply < 12:
        return 0.06
    return 0.02


def preferences(hunch: Hunch, cards: Array, ply: int) -> Array:
    """Each option's worth to the expert: its gain, with the pull of the book."""
    return np.where(cards != 0, hunch.gains + np.float32(pull_of_book(ply)) * book_odds(hunch, cards), NEVER)


def book_odds(hunch: Hunch, cards: Array) -> Array:
    """Each option's chance of being the book's."""
    return softmax(np.where(cards != 0, hunch.book, NEVER))


def shrewd_odds(worth: Array, usual: Array) -> Array:
    """The shrewd player's chance of each option, given its worth and which one is the casual card's."""
    return softmax((worth + np.float32(0.06) * (np.arange(OPTIONS)[:, None] == usual)) / np.float32(0.08))


def moves(tables: Tables, cards: Array, hunch: Hunch, luck: Array) -> tuple[Array, Array]:
    """The suit and card that each table's player chooses in its own style, given its options and a chance in 0..1."""
    style = tables.style[0]
    each = np.arange(len(tables))
    present = cards != 0
    worth = preferences(hunch, cards, tables.ply)
    suit, card = casual(tables)
    usual = nearest(cards, suit, card)
    option = np.where(style == Style.BOOK, np.where(present, hunch.book, NEVER).argmax(0), worth.argmax(0))
    option = np.where(style == Style.SHREWD, draw(shrewd_odds(worth, usual) * present, luck), option)
    option = np.where(style == Style.ERRATIC, draw(present, luck / WHIMS), option)

    is_casual = (style == Style.CASUAL) | ((style == Style.ERRATIC) & (luck >= WHIMS))
    is_casual |= (style == Style.SHREWD) & (option == usual)
    return np.where(is_casual, suit, option % 4), np.where(is_casual, card, cards[option, each])


def draw(weights: Array, luck: Array) -> Array:
    """A row for each column, in proportion to `weights`, given a chance in 0..1."""
    running = weights.cumsum(0)
    row: Array = (running > luck * running[-1]).argmax(0)
    return row


def casual(tables: Tables) -> tuple[Array, Array]:
    """Lead the longest plain suit, or trumps from five; second hand low, third hand high; ruff when possible."""
    legal = tables.legal()
    each = np.arange(len(tables))
    top = highest(legal)
    low = LOWEST[legal]
    others = tables.suits[LIVE] & ~tables.held[0]
    is_master = others & (top - 1) == 0
    if not tables.position:
        length = COUNT[legal]
        suit = np.where(tables.is_trump, np.where(length >= 5, 14, (length > 0) / 2), length).argmax(0)
        return suit, np.where(is_master, top, low)[suit, each]

    winners = bits(~partner_has_it(tables), legal & tables.suits[BEATS])
    high = top & winners & -(is_master | (tables.position == 2)).astype(np.int16)
    tries = np.where((tables.led != SUIT) | (tables.position == 3), LOWEST[winners], high)
    smallness = np.where(legal != 0, COUNT[tables.suits[LIVE] & -low] + 20 * tables.is_trump, 99)
    suit = np.where(tries.any(0), tries.argmax(0), smallness.argmin(0))
    return suit, np.where(tries != 0, tries, low)[suit, each]

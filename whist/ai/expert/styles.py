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
WAVERING = 0.6  # the temperature of a casual player's choice of suit, in units of its liking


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
    """The suit and card that a casual player chooses at each table."""
    liking, cards = _casual_cards(tables)
    suit = liking.argmax(0)
    return suit, cards[suit, np.arange(len(tables))]


def casual_odds(tables: Tables, suit: int, card: int) -> Array:
    """The chance that a casual player chooses this card. Nobody can tell which of two like suits it will take."""
    liking, cards = _casual_cards(tables)
    chance: Array = softmax(liking / np.float32(WAVERING))[suit] * (cards[suit] == card)
    return chance


def _casual_cards(tables: Tables) -> tuple[Array, Array]:
    """By suit and table, how much a casual player likes the suit, and the card that it would play from it.

    It leads its longest plain suit, or trumps from five. It plays second hand low and third high, and ruffs if it can.
    In a discard, a card that is one place lower is liked 1 more. The other steps are too wide for any wavering: 10 for
    each card of a suit to lead, 20 against throwing a trump, and 99, which outweighs those, for a rule that applies.
    """
    legal = tables.legal()
    top = highest(legal)
    low = LOWEST[legal]
    others = tables.suits[LIVE] & ~legal
    is_master = others & (top - 1) == 0
    if not tables.position:
        length = COUNT[legal]
        liking = np.where(tables.is_trump, bits(length >= 5, 99) + bits(length > 0, 5), 10 * length)
        return liking, np.where(is_master, top, low)

    winners = bits(~partner_has_it(tables), legal & tables.suits[BEATS])
    high = bits(is_master | (tables.position == 2), top & winners)
    tries = np.where((tables.led != SUIT) | (tables.position == 3), LOWEST[winners], high)
    size = COUNT[tables.suits[LIVE] & -low] + bits(tables.is_trump, 20)
    liking = bits(tries != 0, 99) + bits(legal != 0, 50 - size)
    return liking, np.where(tries != 0, tries, low)

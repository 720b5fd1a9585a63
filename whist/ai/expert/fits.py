"""How well a hand fits what a seat has played: the chance that whoever held it would have chosen those cards."""

from collections.abc import Iterator
from copy import copy

import numpy as np

from whist.ai.expert.imagine import Position
from whist.ai.expert.mind import Mind, softmax
from whist.ai.expert.options import nearest, options
from whist.ai.expert.styles import WHIMS, Style, book_odds, casual, casual_odds, preferences, shrewd_odds
from whist.ai.expert.tables import COUNT, Array, Tables

SLIPS = np.array([0.01, 0.02, 0.04, 0.01, WHIMS])[:, None]  # by style, the share of cards that have no reason


def fit_by_style(mind: Mind, position: Position, seat: int, hands: Array) -> Array:
    """By style and by the hand that `seat` may hold now, the log of the chance of its cards so far."""
    _, first, hand = np.unique(packed(hands), return_index=True, return_inverse=True)
    fit = np.zeros((len(Style), len(first)))
    for table, held, suit, card in _turns(position, seat, hands[:, first]):
        tables = table.take(np.zeros(len(first), int))
        tables.held[0] = held
        fit += np.log(_chance_of_card(mind, tables, suit, card))
    return fit[:, hand]


def chance_if_casual(position: Position, seat: int, hands: Array) -> Array:
    """By hand, the chance of the seat's cards so far if it is casual. That needs no network, and so is cheap."""
    slips = SLIPS[Style.CASUAL]
    chance = np.ones(hands.shape[1])
    for table, held, suit, card in _turns(position, seat, hands):
        tables = copy(table)  # one public table serves for all the hands, with no seat but the one to play
        tables.seats = held[None, None]
        chance *= (1 - slips) * casual_odds(tables, suit, card) + slips / COUNT[tables.legal()].sum(0)
    return chance


def packed(hands: Array) -> Array:
    """Each hand as one number of 52 bits, which is more than the default integer holds on a 32-bit system."""
    numbers: Array = (1 << 13 * np.arange(4, dtype=np.int64)) @ hands
    return numbers


def _turns(position: Position, seat: int, hands: Array) -> Iterator[tuple[Tables, Array, int, int]]:
    """The seat's turns, the latest first: the table, what `hands` were then, and the suit and card that it played."""
    hands = hands.copy()
    for player, suit, card, table in reversed(position.history):
        hands[suit] += hands[suit] & -card  # the lower cards make room for it again
        if player == seat:
            hands[suit] |= card
            yield table, hands.copy(), suit, card


def _chance_of_card(mind: Mind, tables: Tables, suit: int, card: int) -> Array:
    """By style and table, the chance that the seat to play chooses this card. It is never nil."""
    cards = options(tables)
    each = np.arange(len(tables))
    hunch = mind.leanings(tables, (cards != 0).sum(0) > 1)
    worth = preferences(hunch, cards, tables.ply)
    option = nearest(cards, np.full(len(tables), suit), np.full(len(tables), card))
    # A card may be only like its option. A lead often is, as the book knows more of them.
    likeness = (option % 4 == suit) * np.where(cards[option, each] == card, 1, 0.04 if tables.position else 0.4)
    plainness = casual_odds(tables, suit, card)

    meant = np.empty((len(Style), len(tables)))
    doubt = 0.03 + 0.0008 * tables.ply  # an expert's search overrules its instinct more as the hand goes on
    meant[Style.EXPERT] = softmax(worth / doubt)[option, each] * likeness
    meant[Style.BOOK] = book_odds(hunch, cards)[option, each] * likeness
    usual = nearest(cards, *casual(tables))
    meant[Style.SHREWD] = shrewd_odds(worth, usual)[option, each] * np.maximum(likeness, plainness)
    meant[Style.CASUAL] = meant[Style.ERRATIC] = plainness
    chance: Array = (1 - SLIPS) * meant + SLIPS / COUNT[tables.legal()].sum(0)
    return chance

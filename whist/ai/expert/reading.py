"""Reading partner's cards: a layout is as likely as partner was to play, from that hand, what it did play."""

import numpy as np

from whist.ai.expert.features import seat_words
from whist.ai.expert.imagine import Position
from whist.ai.expert.mind import Hunch, Mind, softmax
from whist.ai.expert.options import nearest, options
from whist.ai.expert.styles import NEVER, PARTNERS, WHIMS, casual, draw, preferences, shrewd_odds
from whist.ai.expert.tables import COUNT, Array, Tables

DRAWN = 3  # layouts drawn for each one that is kept
CREDIT = 0.8  # how far the reading is believed, since no real partner is quite one of the styles
OVERLAP = 0.2  # how much of instinct's belief was a reading of the same cards, and so must not count twice
IN_CASE = 0.25  # the share of layouts kept however unlikely, so that a small risk to the game is still seen
SLIPS = np.array([0.01, 0.02, 0.04, 0.05, WHIMS])[:, None]  # by style, the share of cards that have no reason


def likely_layouts(mind: Mind, position: Position, hunch: Hunch, count: int) -> tuple[Tables, Array]:
    """Layouts drawn from instinct's beliefs and sifted by partner's play, and the chance that each stands for."""
    drawn, belief = position.imagine(hunch, DRAWN * count)
    _, first, hand = np.unique(_packed(drawn.held[2]), return_index=True, return_inverse=True)
    fit = _fit_of_hands(mind, position, drawn.held[2][:, first])[:, hand]
    odds = np.log(PARTNERS)[:, None] + CREDIT * fit - OVERLAP * belief
    chances = softmax(np.logaddexp.reduce(odds))

    _, left = np.unique(_packed(drawn.held[1]), return_inverse=True)
    _, layout, repeats = np.unique(hand * len(drawn) + left, return_inverse=True, return_counts=True)
    shares = (1 - IN_CASE) * chances + IN_CASE / (len(repeats) * repeats[layout])
    (luck,) = position.chances("sift", 1, count)
    kept = np.searchsorted(shares.cumsum(), luck * shares.sum())
    layouts, weights = drawn.take(kept), (chances / shares)[kept]
    layouts.style[2] = draw(softmax(odds[:, kept]), position.chances("partner", 1, count)[0])
    return layouts, weights / weights.sum()


def _packed(hands: Array) -> Array:
    """Each hand as one number."""
    packed: Array = (1 << 13 * np.arange(4)) @ hands
    return packed


def _fit_of_hands(mind: Mind, position: Position, hands: Array) -> Array:
    """The log of the chance of all partner's cards so far, by style and by the hand that it may hold now."""
    hands, fit = hands.copy(), np.zeros((len(PARTNERS), hands.shape[1]))
    for suit, card, partners_table in reversed(position.history):
        hands[suit] += hands[suit] & -card  # the lower cards make room for it again
        if partners_table:
            hands[suit] |= card
            tables = partners_table.take(np.zeros(hands.shape[1], int))
            tables.held[0] = hands
            fit += np.log(_chance_of_card(mind, tables, suit, card))
    return fit


def _chance_of_card(mind: Mind, tables: Tables, suit: int, card: int) -> Array:
    """By style and table, the chance that the seat to play chooses this card. It is never nil."""
    cards, each = options(tables), np.arange(len(tables))
    hunch = mind.leanings(seat_words(tables), (cards != 0).sum(0) > 1)
    worth, (plain_suit, plain_card) = preferences(hunch, cards, tables.ply), casual(tables)
    option = nearest(cards, np.full(len(tables), suit), np.full(len(tables), card))

    # An expert's search overrules its instinct more often as the hand goes on.
    expert = softmax(worth / (0.02 + 0.0007 * tables.ply))[option, each]
    book = softmax(np.where(cards != 0, hunch.book, NEVER))[option, each]
    shrewd = shrewd_odds(worth, nearest(cards, plain_suit, plain_card))[option, each]
    is_plain = (plain_suit == suit) & (plain_card == card)
    # A card may be only like the option: a lead often is, as the book knows more of them.
    likeness = (option % 4 == suit) * np.where(cards[option, each] == card, 1, 0.03 if tables.position else 0.3)
    meant = np.stack([expert * likeness, book * likeness, shrewd * np.maximum(likeness, is_plain), is_plain, is_plain])
    chance: Array = (1 - SLIPS) * meant + SLIPS / COUNT[tables.legal()].sum(0)
    return chance

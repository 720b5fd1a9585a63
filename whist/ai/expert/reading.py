"""Reading the cards: a layout is as likely as the others were to play, from those hands, what they did play.

A reading is believed only in part. Every style may slip, the evidence counts at half strength, no one layout may
dominate, and a fifth are kept however unlikely. So a person's odd card cannot leave the expert with no layout.
That strength, and the shrewd style, were fitted to 330 hands against the yardstick's sampler, on seeds of their own.
"""

import numpy as np

from whist.ai.expert.imagine import Layouts, Position
from whist.ai.expert.mind import Hunch, Mind, softmax
from whist.ai.expert.options import nearest, options
from whist.ai.expert.styles import OPPONENTS, PARTNERS, WHIMS, Style, book_odds, casual, draw, preferences, shrewd_odds
from whist.ai.expert.tables import COUNT, Array, Tables

DRAWN = 2  # layouts drawn for each one that is kept
CREDIT = 0.5  # how far the reading is believed, since no real player is quite one of the styles
OVERLAP = 0.45  # how much of instinct's belief was a reading of the same cards, and so must not count twice
IN_CASE = 0.2  # the share of layouts kept however unlikely, so that a small risk to the game is still seen
SLIPS = np.array([0.01, 0.02, 0.04, 0.05, WHIMS])[:, None]  # by style, the share of cards that have no reason


def likely_layouts(mind: Mind, position: Position, hunch: Hunch, count: int) -> Layouts:
    """Layouts drawn from instinct's beliefs and sifted by the play so far, with each seat in a style that fits it."""
    drawn, belief = position.imagine(hunch, DRAWN * count)
    fits = [_fit_of_hands(mind, position, seat, drawn.held[seat]) for seat in (1, 2, 3)]
    chances = softmax(CREDIT * np.logaddexp.reduce(fits, axis=1).sum(0) - OVERLAP * belief)
    chances = np.minimum(chances, len(drawn) ** -0.5)  # no one layout may explain away a run of odd cards
    chances /= chances.sum()

    _, layout, repeats = np.unique(_packed(drawn.held[1:3]).T, axis=0, return_inverse=True, return_counts=True)
    shares = (1 - IN_CASE) * chances + IN_CASE / (len(repeats) * repeats[layout.ravel()])
    luck = position.chances("sift", 4, count)
    kept = np.searchsorted(shares.cumsum(), luck[0] * shares.sum())
    tables = drawn.take(kept)
    weights = (chances / shares)[kept]
    for seat, fit in enumerate(fits, 1):
        tables.style[seat] = draw(softmax(fit[:, kept]), luck[seat])
    return Layouts(tables, weights / weights.sum())


def _fit_of_hands(mind: Mind, position: Position, seat: int, hands: Array) -> Array:
    """By style and by the hand that `seat` may hold now, the log of the chance of that style and its cards so far."""
    _, first, hand = np.unique(_packed(hands), return_index=True, return_inverse=True)
    hands = hands[:, first]
    fit: Array = np.log(PARTNERS if seat == 2 else OPPONENTS)[:, None].repeat(len(first), axis=1)
    for player, suit, card, table in reversed(position.history):
        hands[suit] += hands[suit] & -card  # the lower cards make room for it again
        if player == seat:
            hands[suit] |= card
            tables = table.take(np.zeros(len(first), int))
            tables.held[0] = hands
            fit += np.log(_chance_of_card(mind, tables, suit, card))
    return fit[:, hand]


def _chance_of_card(mind: Mind, tables: Tables, suit: int, card: int) -> Array:
    """By style and table, the chance that the seat to play chooses this card. It is never nil."""
    cards = options(tables)
    each = np.arange(len(tables))
    hunch = mind.leanings(tables, (cards != 0).sum(0) > 1)
    worth = preferences(hunch, cards, tables.ply)
    plain_suit, plain_card = casual(tables)
    option = nearest(cards, np.full(len(tables), suit), np.full(len(tables), card))
    # A card may be only like its option. A lead often is, as the book knows more of them.
    likeness = (option % 4 == suit) * np.where(cards[option, each] == card, 1, 0.04 if tables.position else 0.4)
    is_plain = (plain_suit == suit) & (plain_card == card)

    meant = np.empty((len(Style), len(tables)))
    doubt = 0.03 + 0.0008 * tables.ply  # an expert's search overrules its instinct more as the hand goes on
    meant[Style.EXPERT] = softmax(worth / doubt)[option, each] * likeness
    meant[Style.BOOK] = book_odds(hunch, cards)[option, each] * likeness
    usual = nearest(cards, plain_suit, plain_card)
    meant[Style.SHREWD] = shrewd_odds(worth, usual)[option, each] * np.maximum(likeness, is_plain)
    meant[Style.CASUAL] = meant[Style.ERRATIC] = is_plain
    chance: Array = (1 - SLIPS) * meant + SLIPS / COUNT[tables.legal()].sum(0)
    return chance


def _packed(hands: Array) -> Array:
    """Each hand as one number of 52 bits, which is more than the default integer holds on a 32-bit system."""
    packed: Array = (1 << 13 * np.arange(4, dtype=np.int64)) @ hands
    return packed

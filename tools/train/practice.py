"""Deals played for practice, and what the two networks should learn from them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from whist.ai.expert.features import open_words, seat_words
from whist.ai.expert.mind import Mind, softmax
from whist.ai.expert.options import OPTIONS, options
from whist.ai.expert.search import horizon, play_on
from whist.ai.expert.styles import NEVER, OPPONENTS, PARTNERS, Style, draw, moves, preferences
from whist.ai.expert.tables import Array, Tables, bits

WEIGHED = 4  # the most options judged at one decision
TRUST = 0.75  # lambda: how far judgement learns from what happened next, over its own opinion
BEST_TEMPERATURE = 0.01  # in tricks: how sharply the expert means to prefer its best option
TRIED_TEMPERATURE = 0.03  # and how sharply it does so in practice
STRAYS = 0.04  # the share of its choices in practice that are made by lot
TURNED = 0.85  # the share of deals with trumps in which a card is turned up


class Decisions(NamedTuple):
    """What instinct learns from."""

    words: Array
    weighed: Array  # the options that were judged
    gains: Array  # what judgement made of them, with all four hands in sight
    held: Array  # the other three hands
    style: Array  # of the other three players


class Positions(NamedTuple):
    """What judgement learns from."""

    words: Array
    edge: Array  # the tricks to come for the side to play, above an even share


class Practice(NamedTuple):
    """All that came of playing some deals."""

    decisions: Decisions
    positions: Positions
    moves: Array  # by ply: the suit, and then the card, at each table


class Choice(NamedTuple):
    """The experts' turn at some tables. A position's value is `base`, plus `trust` times that of the next one."""

    decisions: Decisions
    suit: Array
    card: Array
    base: Array
    trust: Array


def deal(dice: Generator, count: int, has_trumps: bool) -> Tables:
    """Shuffled deals. The suits are renamed so that the dealer's last card is a trump."""
    packs = dice.random((count, 52)).argsort(1)
    suit = (packs // 13 - has_trumps * (packs[:, -1:] // 13)) % 4
    card = 1 << packs % 13
    hands = [slice(first, first + 13) for first in range(0, 52, 13)]
    held = [np.stack([(card[:, hand] * (suit[:, hand] == each)).sum(1) for each in range(4)]) for hand in hands]
    is_turned = (dice.random(count) < TURNED) & has_trumps
    return Tables(np.stack(held), card[:, -1] * is_turned, has_trumps)


def seat_players(tables: Tables, dice: Generator) -> None:
    """Seat an expert somewhere at each table, with a partner and opponents of the styles that it expects."""
    luck = dice.random((3, len(tables)))
    partner = draw(np.array(PARTNERS)[:, None], luck[0])
    opponents = draw(np.array(OPPONENTS)[:, None], luck[1])
    seat_styles(tables, (4 * luck[2]).astype(int), partner, opponents)


def seat_styles(tables: Tables, places: Array, partner: Array | Style, opponents: Array | Style) -> None:
    """Give every seat its style. At each table the leader is so many `places` to the left of the expert."""
    from_expert = (np.arange(4)[:, None] + places) % 4
    ours = np.where(from_expert == 2, partner, Style.EXPERT)
    tables.style[:] = np.where(from_expert % 2 == 1, opponents, ours)


def practise(mind: Mind, tables: Tables, dice: Generator, look_ahead: bool = False) -> Practice:
    """Play out fresh deals. With `look_ahead`, an option is valued as the search would, and not by judgement alone."""
    decisions = []
    steps = []
    played = []
    while tables.tricks_left > 1:
        cards = options(tables)
        style = tables.style[0]
        choosing = (cards != 0).sum(0) > 1
        hunch = mind.leanings(tables, choosing & (style <= Style.SHREWD))
        suit, card = moves(tables, cards, hunch, dice.random(len(tables)))
        base = np.zeros(len(tables), np.float32)
        trust = base + 1
        experts = np.flatnonzero(choosing & (style == Style.EXPERT))
        if len(experts):
            worth = preferences(hunch, cards, tables.ply)[:, experts]
            choice = _choose(mind, tables.take(experts), cards[:, experts], worth, dice, look_ahead)
            decisions.append(choice.decisions)
            suit[experts] = choice.suit
            card[experts] = choice.card
            base[experts] = choice.base
            trust[experts] = choice.trust
        steps.append((open_words(tables), tables.won + tables.tricks_left / 2, tables.ours, base, trust))
        played.append(np.stack([suit, card]))
        tables.play(suit, card)

    # Retrace, from the last trick back to the first.
    outcome = mind.outlook(tables)
    positions = []
    for words, even, ours, base, trust in reversed(steps):
        outcome = base + trust * outcome
        positions.append(Positions(words, np.where(ours, outcome - even, even - outcome)))
    return Practice(Decisions(*joined(decisions)), Positions(*joined(positions)), np.stack(played))


def joined(rows: Sequence[tuple[Array, ...]]) -> list[Array]:
    """Many batches of samples as one."""
    return [np.concatenate(column, axis=-1) for column in zip(*rows, strict=True)]


def _choose(mind: Mind, tables: Tables, cards: Array, worth: Array, dice: Generator, look_ahead: bool) -> Choice:
    """Judge the likeliest options, and take one. The expert strays now and then, so that judgement learns of more.

    `meant` and `tried` are the chances of each option in earnest and in practice. What follows a stray card is trusted
    less, by their ratio, as in the Retrace(lambda) algorithm.
    """
    weighed = _shortlist(worth, dice) & (cards != 0)
    outlooks = _outlooks(mind, tables, bits(weighed, cards), dice, look_ahead)
    gains = np.where(tables.ours, outlooks, -outlooks)
    decisions = Decisions(seat_words(tables), weighed, gains, tables.held[1:], tables.style[1:])

    worth = np.where(weighed, worth, NEVER)
    meant = softmax(worth / BEST_TEMPERATURE)
    tried = ((1 - STRAYS) * softmax(worth / TRIED_TEMPERATURE) + STRAYS * weighed / weighed.sum(0)) * weighed
    taken = draw(tried, dice.random(len(tables)))
    each = np.arange(len(tables))
    trust = TRUST * np.minimum(meant[taken, each] / tried[taken, each], 1)
    base = (meant * outlooks).sum(0) - trust * outlooks[taken, each]
    return Choice(decisions, taken % 4, cards[taken, each], base, trust)


def _shortlist(worth: Array, dice: Generator) -> Array:
    """The best option, and others with a leaning to the better."""
    gumbel = -np.log(-np.log(np.maximum(dice.random(worth.shape), 1e-9)))
    rank = np.where(worth == worth.max(0), -NEVER, worth + 0.1 * gumbel)
    listed: Array = rank >= np.sort(rank, axis=0)[-WEIGHED]
    return listed


def _outlooks(mind: Mind, tables: Tables, cards: Array, dice: Generator, look_ahead: bool) -> Array:
    """The tricks that our side can expect after each of `cards`, by option and table."""
    tried = np.flatnonzero(cards)
    option = tried // len(tables)
    table = tried % len(tables)
    after = tables.take(table)
    after.play(option % 4, cards[option, table])
    while look_ahead and after.ply < horizon(tables.ply):
        play_on(mind, after, dice.random(len(tables))[table])
    outlooks = np.zeros((OPTIONS, len(tables)), np.float32)
    outlooks[option, table] = mind.outlook(after)
    return outlooks

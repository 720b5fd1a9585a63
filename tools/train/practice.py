"""Deals played for practice, and what the two networks should learn from them."""

from typing import NamedTuple

import numpy as np

from tools.train.tutor import Tutor
from whist.ai.expert.features import open_words, seat_words
from whist.ai.expert.mind import Mind, softmax
from whist.ai.expert.options import OPTIONS, nearest, options
from whist.ai.expert.styles import NEVER, OPPONENTS, PARTNERS, Style, casual, moves, preferences, shrewd_odds
from whist.ai.expert.tables import Array, Tables

WEIGHED = 4  # the most options judged at one decision
TRUST = 0.75  # lambda: how far judgement learns from what happened next, over its own opinion


class Decisions(NamedTuple):
    """What instinct learns from."""

    words: Array
    present: Array  # the options that there were
    weighed: Array  # those that were judged
    gains: Array  # what judgement made of them, with all four hands in sight
    book: Array  # the book's option, or -1
    held: Array  # the other three hands
    style: Array


class Positions(NamedTuple):
    """What judgement learns from."""

    words: Array
    edge: Array  # the tricks to come for the side to play, above an even share


def deal(rng: np.random.Generator, count: int, has_trumps: bool) -> Tables:
    packs = rng.permuted(np.tile(np.arange(52), (count, 1)), axis=1)
    suit, card = (packs // 13 - has_trumps * (packs[:, -1:] // 13)) % 4, 1 << packs % 13
    held = np.stack([(card * (suit == each)).reshape(count, 4, 13).sum(2).T for each in range(4)], axis=1)
    return Tables(held, card[:, -1] * has_trumps, has_trumps)


def seat_players(tables: Tables, rng: np.random.Generator) -> None:
    count = len(tables)
    partner, opponents = (rng.choice(len(Style), count, p=mix) for mix in (PARTNERS, OPPONENTS))
    styles = np.stack([np.zeros(count, int), opponents, partner, opponents])
    tables.style[:] = np.take_along_axis(styles, (np.arange(4)[:, None] + rng.integers(4, size=count)) % 4, 0)


def practise(
    mind: Mind, rng: np.random.Generator, count: int, tutored: int, has_trumps: bool
) -> tuple[Decisions, Positions]:
    """Play `count` deals, the first `tutored` of them under the book's eye."""
    tables = deal(rng, count, has_trumps)
    seat_players(tables, rng)
    tutor, each = Tutor(tables, tutored), np.arange(count)
    decisions, steps = [], []
    while tables.tricks_left > 1:
        cards, words, style = options(tables), seat_words(tables), tables.style[0]
        choosing = (cards != 0).sum(0) > 1
        hunch = mind.leanings(tables, choosing & (style <= Style.SHREWD))
        suit, card = moves(tables, cards, hunch, rng.random(count))

        learning = choosing & ((style == Style.EXPERT) | (style == Style.SHREWD))
        worth = preferences(hunch, cards, tables.ply)
        weighed = _shortlist(worth, rng) & (cards != 0) & learning
        option, table = np.nonzero(weighed)
        outlooks = np.zeros((OPTIONS, count), np.float32)
        if len(table):
            after = tables.take(table)
            after.play(option % 4, cards[option, table])
            outlooks[option, table] = mind.outlook(after)
        gains = np.where(tables.ours, outlooks, -outlooks)
        sample = words, cards != 0, weighed, gains, tutor.advise(cards, learning), tables.held[1:], tables.style[1:]
        decisions.append([array.compress(learning, axis=-1) for array in sample])

        plain = casual(tables)
        usual = nearest(cards, *plain)
        meant, tried = _odds(np.where(weighed, worth, NEVER), weighed, style, usual)
        taken = np.where(weighed, np.log(tried) + rng.gumbel(size=tried.shape), NEVER).argmax(0)
        move = np.where((style == Style.SHREWD) & (taken == usual), plain, (taken % 4, cards[taken, each]))
        suit, card = np.where(learning, move, (suit, card)).astype(np.int16)
        trust = np.where(learning, TRUST * np.minimum(1, meant / tried)[taken, each], 1)
        base = learning * ((meant * outlooks).sum(0) - trust * outlooks[taken, each])
        steps.append((open_words(tables), tables.won + tables.tricks_left / 2, tables.ours, base, trust))
        tutor.watch(suit, card)
        tables.play(suit, card)

    # Retrace, from the last trick back to the first.
    outcome, positions = mind.outlook(tables), []
    for words, even, ours, base, trust in reversed(steps):
        outcome = base + trust * outcome
        positions.append([words, np.where(ours, outcome - even, even - outcome).astype(np.float32)])
    return Decisions(*_joined(decisions)), Positions(*_joined(positions))


def _odds(worth: Array, weighed: Array, style: Array, usual: Array) -> tuple[Array, Array]:
    """The chance of each option as the player means to play, and as it does in practice.

    The expert strays now and then, so that judgement also knows the roads that it would not take.
    """
    expert, shrewd = style == Style.EXPERT, shrewd_odds(worth, usual)
    straying = 0.96 * softmax(worth / 0.03) + 0.04 * softmax(np.where(weighed, 0, NEVER))
    return np.where(expert, softmax(worth / 0.01), shrewd), np.where(expert, straying, shrewd)


def _shortlist(worth: Array, rng: np.random.Generator) -> Array:
    """The best option, and others with a leaning to the better."""
    rank = np.where(worth == worth.max(0), -NEVER, worth + 0.1 * rng.gumbel(size=worth.shape))
    rank += 1e-3 * rng.random(worth.shape)  # no ties
    listed: Array = rank >= np.sort(rank, axis=0)[-WEIGHED]
    return listed


def _joined(rows: list[list[Array]]) -> list[Array]:
    return [np.concatenate(column, axis=-1) for column in zip(*rows, strict=True)]

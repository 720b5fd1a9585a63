"""Imagining the hidden cards: layouts that fit the suits not followed, and favour those that explain the play.

A layout is favoured if it explains a seat's bid, its choice of trumps and each card that it has played, taking it to
play plainly: for a trick that it wants, and under one that it does not.
"""

from collections.abc import Callable

import numpy as np

from whist.games.computer.batch import NO_CARD, Array, Turn, casual_scores, code, codes, suit_code
from whist.games.computer.position import SeatPosition, best_play, strength

SURPRISE = 0.2  # how likely a card that plain play would not have chosen is, beside one that it would
_IMPOSSIBLE = 1e-9  # not nought, so that some layout is always left

Likelihood = Callable[[int, Array], Array | float]  # of what a seat has done, given its cards as dealt
Wants = Callable[[int, int], bool]  # whether a seat that has won so many tricks would want another


def imagine(position: SeatPosition, count: int, wants: Wants, likelihood: Likelihood | None = None) -> Array:
    """So many layouts of the cards still held, by layout, seat and place. The seat's own are in the order of `hand`.

    The other seats are dealt in turn. After each, the layouts are drawn again by how well they explain that seat.
    """
    random = np.random.default_rng(position.seed)
    unseen = codes(position.unseen)
    hands = np.full((count, position.players, max(position.held)), NO_CARD, np.int8)
    hands[:, position.seat, : len(position.hand)] = codes(position.hand)
    taken = np.zeros((count, len(unseen)), bool)
    rows = np.arange(count)[:, None]
    others = [seat for seat, held in enumerate(position.held) if held and seat != position.seat]
    for seat in sorted(others, key=lambda seat: -sum(void == seat for void, _ in position.voids)):
        held = position.held[seat]
        barred = np.array([(seat, card.suit) in position.voids for card in position.unseen])
        order = random.random(taken.shape, np.float32) + barred + 2 * taken.view(np.int8)
        places = order.argpartition(held - 1, axis=1)[:, :held]
        taken[rows, places] = True
        hands[:, seat, :held] = unseen[places]
        weights = np.where(barred[places].any(1), _IMPOSSIBLE, 1.0)
        dealt = _as_dealt(position, seat, hands[:, seat, :held])
        weights *= _likelihood_of_play(position, seat, dealt, wants)
        if likelihood:
            weights *= likelihood(seat, dealt)
        totals = weights.cumsum()
        kept = totals.searchsorted((np.arange(count) + random.random()) / count * totals[-1]).clip(max=count - 1)
        hands = hands[kept]
        taken = taken[kept]
    return hands[random.permutation(count)]


def _as_dealt(position: SeatPosition, seat: int, held: Array) -> Array:
    """By place and layout: the cards that the seat has played, in order, and then those that it holds."""
    played = codes(card for trick in (*position.tricks, position.trick) for who, card in trick if who == seat)
    return np.vstack([np.tile(played[:, None], len(held)), held.T])


def _likelihood_of_play(position: SeatPosition, seat: int, dealt: Array, wants: Wants) -> Array:
    weights = np.ones(dealt.shape[1])
    won = 0
    for trick in (*position.tricks, position.trick):
        seats = [who for who, _ in trick]
        if seat not in seats:
            continue
        before = trick[: seats.index(seat)]
        led = np.full(len(weights), code(before[0][1]) >> 4, np.int8) if before else None
        best = strength(best_play(before, position.trump)[1], position.trump) if before else 0
        turn = Turn(dealt, suit_code(position.trump), led, best, position.players - 1 - len(before))
        scores = np.where(turn.legal, casual_scores(turn, np.array(wants(seat, won))), -1000)
        weights *= np.where(scores[0] == scores.max(0), 1, SURPRISE)
        dealt = dealt[1:]
        won += best_play(trick, position.trump)[0] == seat
    return weights

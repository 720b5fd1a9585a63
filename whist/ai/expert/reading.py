"""Reading the cards: a layout is as likely as the others were to play, from those hands, what they did play.

A reading is believed only in part. Every style may slip, the evidence counts in full only among casual players, no one
layout may dominate, and a fifth are kept however unlikely. So a person's odd card cannot leave the expert with no
layout. The numbers here, and the shrewd style, were fitted on seeds of their own: to hands among the yardstick's
players, the characters, and casual players who choose one card in eight at random.
"""

import numpy as np

from whist.ai.expert.fits import chance_if_casual, fit_by_style, packed
from whist.ai.expert.imagine import Layouts, Position
from whist.ai.expert.mind import Hunch, Mind, softmax
from whist.ai.expert.styles import OPPONENTS, PARTNERS, Style, draw
from whist.ai.expert.tables import Array, Tables

READ = 2  # layouts that are read in every style, for each one that is kept
SIFTED = 18  # further layouts drawn for each one that is read, times the chance that the others are casual
CREDIT = 0.65  # how far the reading is believed, since no real player is quite one of the styles
CASUAL_CREDIT = 0.6  # added to that, times the chance that the others are casual
OVERLAP = 0.82  # the share of that credit that instinct has given the same cards already, and must not count twice
MOST_SURE = 0.97  # the sifting is never surer than this that a seat is casual
IN_CASE = 0.2  # the share of layouts kept however ill they read, so that a small risk to the game is still seen
ALIKE = 0.9  # how often the opponents' styles are drawn as one, and not each by itself
PAIRS = ALIKE * np.diag(OPPONENTS) + (1 - ALIKE) * np.outer(OPPONENTS, OPPONENTS)  # by the left's style and the right's


def likely_layouts(mind: Mind, position: Position, hunch: Hunch, count: int) -> Layouts:
    """Layouts drawn from instinct's beliefs and weighed by the play so far, with each seat in a style that fits it."""
    drawn, head_start = _sifted(position, hunch, READ * count)
    partner, opponents = _fits_of_sides(mind, position, drawn)
    fit = np.logaddexp.reduce(partner) + np.logaddexp.reduce(opponents)
    chances = softmax(head_start + _credit(hunch) * fit)
    chances = np.minimum(chances, (READ * count) ** -0.5)  # no one draw may explain away a run of odd cards
    chances /= chances.sum()

    luck = position.chances("keep", 3, count)
    kept, weights = _kept(drawn, chances, luck[0])
    tables = drawn.take(kept)
    pair = draw(softmax(opponents[:, kept]), luck[1])
    tables.style[1], tables.style[3] = np.divmod(pair, len(Style))
    tables.style[2] = draw(softmax(partner[:, kept]), luck[2])
    return Layouts(tables, weights)


def _sifted(position: Position, hunch: Hunch, count: int) -> tuple[Tables, Array]:
    """Up to `count` layouts that are worth reading, and the log of the weight with which each starts.

    Few layouts fit the cards of a casual player, but it costs little to find those among many. The others are seldom
    chosen, and start with more weight to make up for that.
    """
    casualness = _casualness(hunch)
    credit = _credit(hunch)
    further = int(SIFTED * casualness.mean()) if position.history else 0
    drawn, belief = position.imagine(hunch, count * (1 + further))
    head_start = -OVERLAP * credit * belief
    if not further:
        return drawn, head_start

    chances = np.array([chance_if_casual(position, seat, drawn.held[seat]) for seat in (1, 2, 3)])
    odds = chances / chances.mean(1, keepdims=True)
    sure = MOST_SURE * casualness
    favour = credit * np.log(1 - sure + sure * odds).sum(0)
    even_steps = (np.arange(count) + 0.5) / count
    chosen, times = np.unique(np.searchsorted(softmax(favour).cumsum(), even_steps), return_counts=True)
    return drawn.take(chosen), head_start[chosen] - favour[chosen] + np.log(times)


def _fits_of_sides(mind: Mind, position: Position, drawn: Tables) -> tuple[Array, Array]:
    """The log of the chance of a style and the cards so far, by layout: for partner, and for each of the PAIRS."""
    left, opposite, right = (fit_by_style(mind, position, seat, drawn.held[seat]) for seat in (1, 2, 3))
    partner = np.log(PARTNERS)[:, None] + opposite
    opponents = np.log(PAIRS)[..., None] + left[:, None] + right
    return partner, opponents.reshape(PAIRS.size, -1)


def _kept(drawn: Tables, chances: Array, luck: Array) -> tuple[Array, Array]:
    """The numbers of the layouts to keep, one for each chance in `luck`, and the share of belief that each carries."""
    _, layout, repeats = np.unique(packed(drawn.held[1:3]).T, axis=0, return_inverse=True, return_counts=True)
    shares = (1 - IN_CASE) * chances + IN_CASE / (len(repeats) * repeats[layout.ravel()])
    kept = np.searchsorted(shares.cumsum(), luck * shares.sum())
    weights = (chances / shares)[kept]
    return kept, weights / weights.sum()


def _casualness(hunch: Hunch) -> Array:
    """How likely instinct thinks it that each of the other seats is casual."""
    chances: Array = softmax(hunch.styles)[Style.CASUAL]
    return chances


def _credit(hunch: Hunch) -> float:
    """The strength at which the evidence of the cards counts, where 1 is in full."""
    return min(CREDIT + CASUAL_CREDIT * float(_casualness(hunch).mean()), 1.0)

"""What each network is trying to get right, as the slope of its loss at its outputs."""

import numpy as np

from tools.train.practice import Decisions, Positions
from whist.ai.expert.mind import BOOK, GAINS, HOLDERS, STYLE, STYLES, TRICKS_PER_UNIT, Hunch, softmax
from whist.ai.expert.network import sum_suits
from whist.ai.expert.options import OPTIONS
from whist.ai.expert.styles import NEVER
from whist.ai.expert.tables import Array

PLACES = (1 << np.arange(13, dtype=np.int16))[:, None, None]


def instinct_slope(decisions: Decisions, outputs: Array, samples: Array) -> Array:
    present, weighed, gains, book, held, style = (array.take(samples, axis=-1) for array in decisions[1:])
    hunch, slope = Hunch(outputs), np.empty_like(outputs)

    # Least squares on the gaps between options, caring most for those that might be chosen.
    care = softmax(np.where(weighed, hunch.gains / 0.15, NEVER))
    miss = (hunch.gains - gains) / TRICKS_PER_UNIT * weighed
    slope[GAINS] = (care * (miss - (care * miss).sum(0))).reshape(4, 4, -1)

    wrong = softmax(np.where(present, hunch.book, NEVER)) - (np.arange(OPTIONS)[:, None] == book)
    slope[BOOK] = (1.5 * wrong * (book >= 0)).reshape(4, 4, -1)

    holds = held[:, None] & PLACES != 0
    slope[HOLDERS] = (0.15 * (softmax(hunch.holders) - holds) * holds.any(0)).reshape(39, 4, -1)

    wrong = softmax(hunch.styles) - (np.arange(STYLES)[:, None, None] == style)
    slope[STYLE] = 0.1 * wrong.reshape(3 * STYLES, 1, -1)
    return slope


def judgement_slope(positions: Positions, outputs: Array, samples: Array) -> Array:
    miss = sum_suits(outputs) - positions.edge[samples]
    return np.repeat(miss[:, None], 4, axis=1)

"""The layouts that the expert imagines, as cards that a test can look at."""

import numpy as np

from whist.ai.expert.imagine import Position
from whist.ai.expert.mind import WEIGHTS, Mind
from whist.ai.expert.reading import likely_layouts

MIND = Mind.load(WEIGHTS)


def read(view, count=64):
    """The position, the layouts that the expert keeps there, and the chance of each."""
    position = Position(view)
    return position, *likely_layouts(MIND, position, MIND.hunch(position.table), count)


def belief_in_each_layout(view, count=64):
    """The share of belief in each distinct layout, however often it was kept."""
    _, tables, chances = read(view, count)
    _, layout = np.unique(tables.held.reshape(16, -1), axis=1, return_inverse=True)
    return np.bincount(layout.ravel(), chances)


def layouts_as_cards(position, tables):
    """Each layout, as the cards that every seat still holds."""
    for held in tables.held.transpose(2, 0, 1).tolist():
        yield {
            position.view.seat.after(turn): [
                position.card(suit, 1 << place) for suit in range(4) for place in range(13) if masks[suit] >> place & 1
            ]
            for turn, masks in enumerate(held)
        }

"""The short cuts that the networks take change none of their outputs."""

import numpy as np
import pytest

from tests.ai.layouts import MIND
from tools.train.practice import deal
from whist.ai.expert.features import seat_words
from whist.ai.expert.network import CHUNK, depth


def layer_by_layer(network, words):
    """The outputs for one table, by unit and suit."""
    weights = network.weights
    state = np.maximum(weights["input"] @ (words[network.word] & network.bit[..., 0] != 0), 0)
    for block in range(depth(weights)):
        mean = state.mean(1)
        context = np.concatenate([state[:, 0], mean]) if network.has_trumps else mean
        shared = (weights[f"context{block}"] @ context)[:, None] + weights[f"bias{block}"]
        state = state + weights[f"down{block}"] @ np.maximum(weights[f"up{block}"] @ state + shared, 0)
    return weights["output"] @ state


@pytest.mark.parametrize("has_trumps", [True, False])
@pytest.mark.parametrize("outputs", [None, 8])
def test_each_table_gets_its_own_outputs_however_the_tables_are_repeated_and_ordered(has_trumps, outputs):
    dice = np.random.default_rng(0)
    network = MIND.instinct(has_trumps)
    words = seat_words(deal(dice, 2 * CHUNK, has_trumps).take(dice.integers(2 * CHUNK, size=3 * CHUNK)))
    expected = np.stack([layer_by_layer(network, words[..., table]) for table in range(3 * CHUNK)], axis=-1)
    np.testing.assert_allclose(network(words, outputs), expected[:outputs], atol=1e-3)

"""A small residual network that treats the plain suits alike. Arrays run unit, suit, table."""

from collections.abc import Sequence

import numpy as np

from whist.ai.expert.tables import Array

Weights = dict[str, Array]
CHUNK = 256  # tables at a time: few enough to stay in the processor's cache


class Network:
    """Each suit passes through the same layers, and each block also sees the mean suit, and any trumps."""

    def __init__(self, weights: Weights, widths: Sequence[int]) -> None:
        self.weights = weights
        self.has_trumps = weights["context0"].shape[1] > len(weights["input"])
        self.word = np.repeat(np.arange(len(widths)), widths)  # each input is one bit of one word
        self.bit = np.concatenate([1 << np.arange(width) for width in widths]).astype(np.int16)[:, None, None]

    def __call__(self, words: Array) -> Array:
        starts = range(0, words.shape[-1], CHUNK)
        return np.concatenate([self.forward(words[..., start : start + CHUNK]) for start in starts], axis=-1)

    def forward(self, words: Array) -> Array:
        """The outputs for each suit."""
        weights = self.weights
        inputs = (words[self.word] & self.bit != 0).astype(np.float32)
        state = rectify(times(weights["input"], inputs))
        for block in range(depth(weights)):
            mean = np.float32(0.25) * sum_suits(state)
            context = np.concatenate([state[:, 0], mean]) if self.has_trumps else mean
            hidden = times(weights[f"up{block}"], state)
            hidden += (weights[f"context{block}"] @ context + weights[f"bias{block}"])[:, None]
            rectify(hidden)
            change = times(weights[f"down{block}"], hidden)
            state = np.add(change, state, out=change)
        return times(weights["output"], state)


def shapes(
    inputs: int, outputs: int, width: int, hidden: int, blocks: int, has_trumps: bool
) -> dict[str, tuple[int, int]]:
    layers = {"input": (width, inputs), "output": (outputs, width)}
    for block in range(blocks):
        layers |= {f"up{block}": (hidden, width), f"context{block}": (hidden, (1 + has_trumps) * width)}
        layers |= {f"bias{block}": (hidden, 1), f"down{block}": (width, hidden)}
    return layers


def depth(weights: Weights) -> int:
    return sum(name.startswith("up") for name in weights)


def times(matrix: Array, units: Array) -> Array:
    product: Array = matrix @ units.reshape(len(units), -1)
    return product.reshape(len(matrix), 4, -1)


def sum_suits(units: Array) -> Array:
    total: Array = np.ones(4, np.float32) @ units
    return total


def rectify(units: Array) -> Array:
    np.maximum(units, np.zeros(units.shape[1:], np.float32), out=units)
    return units

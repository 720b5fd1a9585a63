"""A small residual network that treats the plain suits alike. Arrays run unit, suit, table."""

from collections.abc import Sequence
from math import ceil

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

    def __call__(self, words: Array, outputs: int | None = None) -> Array:
        """The outputs for each suit and table, or just the first so many. Tables that look the same are done once."""
        rows = np.ascontiguousarray(words.reshape(-1, words.shape[-1]).T)
        _, first, same = np.unique(rows.view(f"V{rows[0].nbytes}").ravel(), return_index=True, return_inverse=True)
        chunks = np.array_split(first, ceil(len(first) / CHUNK))
        results = [self._forward(words.take(chunk, axis=-1), outputs) for chunk in chunks]
        return np.concatenate(results, axis=-1).take(same, axis=-1)

    def _forward(self, words: Array, outputs: int | None) -> Array:
        weights = self.weights
        inputs = (words[self.word] & self.bit != 0).astype(np.float32)
        state = rectify(times(weights["input"], inputs))
        *blocks, last = range(depth(weights))
        for block in blocks:
            state += times(weights[f"down{block}"], self._hidden(block, state))
        output = weights["output"][:outputs]
        down_and_out = output @ weights[f"down{last}"]  # two layers as one, which is less work
        result: Array = times(output, state) + times(down_and_out, self._hidden(last, state))
        return result

    def _hidden(self, block: int, state: Array) -> Array:
        """A block's hidden units, from each suit's state and the context that all share."""
        weights = self.weights
        mean = np.float32(0.25) * sum_suits(state)
        context = np.concatenate([state[:, 0], mean]) if self.has_trumps else mean
        hidden = times(weights[f"up{block}"], state)
        hidden += (weights[f"context{block}"] @ context + weights[f"bias{block}"])[:, None]
        return rectify(hidden)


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

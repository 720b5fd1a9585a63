"""Gradients of the expert's network, and the Muon optimiser that follows them."""

from collections.abc import Callable

import numpy as np

from whist.ai.expert.network import CHUNK, Network, Weights, depth, sum_suits, times
from whist.ai.expert.tables import Array

# Given the outputs for some numbered samples, the slope of the loss at each output.
Slope = Callable[[Array, Array], Array]


def fresh_weights(layers: dict[str, tuple[int, int]], rng: np.random.Generator) -> Weights:
    gains = {"input": 1.4, "up": 1.0, "context": 0.7, "down": 0.3, "bias": 0.0, "output": 0.05}
    return {
        name: (rng.standard_normal(shape) * gains[name.rstrip("0123456789")] / shape[1] ** 0.5).astype(np.float32)
        for name, shape in layers.items()
    }


def gradient(network: Network, tape: list[Array], slope: Array) -> Weights:
    """Back-propagate `slope`, using up the tape of one forward pass."""
    weights, state = network.weights, tape.pop()
    found = {"output": _outer(slope, state)}
    slope = times(weights["output"].T, slope)
    for block in reversed(range(depth(weights))):
        hidden, context, state = tape.pop(), tape.pop(), tape.pop()
        found[f"down{block}"] = _outer(slope, hidden)
        inner = times(weights[f"down{block}"].T, slope)
        inner *= hidden > 0
        shared = sum_suits(inner)
        found[f"up{block}"] = _outer(inner, state)
        found[f"context{block}"] = shared @ context.T
        found[f"bias{block}"] = shared.sum(1, keepdims=True)
        to_context = weights[f"context{block}"].T @ shared
        slope += times(weights[f"up{block}"].T, inner)
        slope += np.float32(0.25) * to_context[-len(state) :, None]
        if network.has_trumps:
            slope[:, 0] += to_context[: len(state)]
    slope *= state > 0
    found["input"] = _outer(slope, tape.pop())
    return found


class Learner:
    """Muon for the inner layers, which learns several times faster here than Adam; Adam for the rest."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self._mean = {name: np.zeros_like(array) for name, array in network.weights.items()}
        self._square = {name: np.zeros_like(array) for name, array in network.weights.items()}
        self._steps = 0

    def learn(self, words: Array, samples: Array, slope: Slope, rate: float) -> None:
        """Take one step on the numbered `samples` of `words`."""
        weights = self.network.weights
        total = {name: np.zeros_like(array) for name, array in weights.items()}
        for chunk in np.array_split(samples, -(-len(samples) // CHUNK)):
            tape: list[Array] = []
            outputs = self.network.forward(words.take(chunk, axis=-1), tape)
            for name, part in gradient(self.network, tape, slope(outputs, chunk)).items():
                total[name] += part
        self._steps += 1
        for name, array in weights.items():
            array *= 1 - 0.03 * rate
            array -= rate * self._direction(name, total[name] / len(samples))

    def _direction(self, name: str, slope: Array) -> Array:
        mean, square = self._mean[name], self._square[name]
        mean += 0.1 * (slope - mean)
        if name.startswith(("bias", "output")):
            square += 0.01 * (slope * slope - square)
            step: Array = 0.15 * mean / (np.sqrt(square / (1 - 0.99**self._steps)) + 1e-9)
            return step
        return _orthogonal(mean + 0.1 * (slope - mean))


def _orthogonal(matrix: Array) -> Array:
    """Bring every singular value near 1, by Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return np.transpose(_orthogonal(matrix.T))
    matrix = matrix / (float(np.linalg.norm(matrix)) + 1e-12)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix


def _outer(slope: Array, units: Array) -> Array:
    product: Array = slope.reshape(len(slope), -1) @ units.reshape(len(units), -1).T
    return product

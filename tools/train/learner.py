"""The optimiser that lowers a network's loss."""

from collections.abc import Callable
from math import ceil

import torch

from tools.train.networks import PART, PRECISION, TorchNetwork

DECAY = 0.03  # of the weights, for each unit of the learning rate
BY_ADAM = ("bias", "output")
ADAM_SHARE = 0.15  # of the learning rate
NEW_SLOPE = 0.1  # the latest step's share in the running mean of the slopes
NEW_SQUARE = 0.01  # and in that of their squares
NEW_LOSS = 0.01  # and in the loss that is reported


class Learner:
    """Muon for the inner layers, which learns several times faster here than Adam, and Adam for the rest.

    `loss` gives the network's loss on so many samples, freshly drawn.
    """

    def __init__(self, network: TorchNetwork, loss: Callable[[int], torch.Tensor], batch: int) -> None:
        self._layers = network.layers
        self._loss = loss
        self._batch = batch
        self._mean = {name: torch.zeros_like(layer) for name, layer in self._layers.items()}
        self._square = {name: torch.zeros_like(layer) for name, layer in self._layers.items()}
        self._steps = 0
        self.recent_loss = 0.0

    def learn(self, steps: int, rate: float) -> None:
        for _ in range(steps):
            self._step(rate)

    def _step(self, rate: float) -> None:
        self._steps += 1
        parts = ceil(self._batch / PART)
        total = 0.0
        for _ in range(parts):
            loss = self._loss(self._batch // parts) / parts
            loss.backward()
            total += loss.item()
        self.recent_loss += max(1 / self._steps, NEW_LOSS) * (total - self.recent_loss)
        with torch.no_grad():
            for name, layer in self._layers.items():
                layer -= rate * (self._direction(name, layer.grad) + DECAY * layer)
                layer.grad = None

    def _direction(self, name: str, slope: torch.Tensor) -> torch.Tensor:
        mean = self._mean[name].lerp_(slope, NEW_SLOPE)
        if name.startswith(BY_ADAM):
            square = self._square[name].lerp_(slope * slope, NEW_SQUARE) / (1 - (1 - NEW_SQUARE) ** self._steps)
            return ADAM_SHARE * mean / (square.sqrt() + 1e-9)
        return _orthogonal(mean.lerp(slope, NEW_SLOPE))


def _orthogonal(matrix: torch.Tensor) -> torch.Tensor:
    """Bring every singular value near 1, by Newton-Schulz iteration with Muon's usual coefficients."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = (matrix / (matrix.norm() + 1e-12)).to(PRECISION)
    for _ in range(5):
        gram = matrix @ matrix.T
        factor = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, factor, matrix, beta=3.4445)
    return matrix

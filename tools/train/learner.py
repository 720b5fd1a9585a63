"""Learning: a pool of samples to draw from, and the optimiser that lowers a network's loss."""

from collections.abc import Callable, Sequence

import torch

from tools.train.device import DEVICE
from tools.train.networks import PRECISION, DeviceNetwork

DECAY = 0.03  # of the weights, for each unit of the learning rate
BY_ADAM = ("bias", "output")


class Pool:
    """The latest samples, in tensors whose last axis is the sample. They never move, as a recorded step needs."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._added = 0
        self._filled = torch.zeros((), dtype=torch.long, device=DEVICE)
        self._columns: list[torch.Tensor] = []

    def add(self, samples: Sequence[torch.Tensor]) -> None:
        """Write these over the oldest."""
        if not self._columns:
            self._columns = [each.new_zeros((*each.shape[:-1], self._capacity), device=DEVICE) for each in samples]
        count = min(samples[0].shape[-1], self._capacity)
        places = (self._added + torch.arange(count, device=DEVICE)) % self._capacity
        for column, each in zip(self._columns, samples, strict=True):
            column[..., places] = each[..., :count].to(DEVICE)
        self._added += count
        self._filled.fill_(min(self._added, self._capacity))

    def draw(self, count: int) -> list[torch.Tensor]:
        places = torch.randint(2**62, (count,), device=DEVICE) % self._filled
        return [column.index_select(-1, places) for column in self._columns]


class Learner:
    """Muon for the inner layers, which learns several times faster here than Adam, and Adam for the rest."""

    def __init__(self, network: DeviceNetwork, loss: Callable[[], torch.Tensor]) -> None:
        self._layers = network.layers
        self._loss = loss
        self._mean = {kind: torch.zeros_like(layer) for kind, layer in self._layers.items()}
        self._square = {kind: torch.zeros_like(self._layers[kind]) for kind in BY_ADAM}
        self._steps = torch.zeros((), device=DEVICE)
        self._rate = torch.zeros((), device=DEVICE)
        self._recorded: Callable[[], None] | None = None
        self.recent_loss = torch.zeros((), device=DEVICE)

    def learn(self, steps: int, rate: float) -> None:
        self._rate.fill_(rate)
        if self._recorded is None:
            self._recorded = _as_graph(self._step) if DEVICE.type == "cuda" else self._step
        for _ in range(steps):
            self._recorded()

    def _step(self) -> None:
        loss = self._loss()
        slopes = torch.autograd.grad(loss, list(self._layers.values()))
        with torch.no_grad():
            self._steps += 1
            self.recent_loss.lerp_(loss, (1 / self._steps).clamp_min(0.01))
            for (kind, layer), slope in zip(self._layers.items(), slopes, strict=True):
                layer -= self._rate * (self._direction(kind, slope) + DECAY * layer)

    def _direction(self, kind: str, slope: torch.Tensor) -> torch.Tensor:
        mean = self._mean[kind].lerp_(slope, 0.1)
        if kind in BY_ADAM:
            square = self._square[kind].lerp_(slope * slope, 0.01) / (1 - torch.pow(0.99, self._steps))
            return 0.15 * mean / (square.sqrt() + 1e-9)
        return _orthogonal(mean.lerp(slope, 0.1))


def _orthogonal(matrices: torch.Tensor) -> torch.Tensor:
    """Bring every singular value near 1, by Newton-Schulz iteration."""
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonal(matrices.mT).mT
    matrices = (matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)).to(PRECISION)
    for _ in range(5):
        gram = matrices @ matrices.mT
        factor = torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrices = torch.baddbmm(matrices, factor, matrices, beta=3.4445)
    return matrices


def _as_graph(step: Callable[[], None]) -> Callable[[], None]:
    """Record a step as a CUDA graph. It is hundreds of tiny kernels, which Python could not start fast enough."""
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):  # PyTorch asks for a few steps aside first
        for _ in range(3):
            step()
    torch.cuda.synchronize()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        step()
    replay: Callable[[], None] = graph.replay
    return replay

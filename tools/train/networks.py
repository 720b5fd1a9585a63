"""The expert's networks in PyTorch. They compute what whist/ai/expert/network.py does, from the same weights."""

import numpy as np
import torch
from torch.nn.functional import linear, pad

from whist.ai.expert.mind import SHAPES, Mind
from whist.ai.expert.network import Network, Weights, depth
from whist.ai.expert.tables import Array

PRECISION = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
PART = 1024  # tables at a time: more would not stay in the processor's cache
ROUNDED = 32  # tables are padded to a multiple of this, since PyTorch builds a kernel for each size that it meets
FIRST_SCALES = {"input": 1.4, "up": 1.0, "context": 0.7, "down": 0.3, "bias": 0.0, "output": 0.05}


class TorchNetwork(Network):
    """A network that can learn. Its `layers` share their memory with the `weights`, which are what is saved."""

    def __init__(self, network: Network) -> None:
        self.weights = network.weights
        self.has_trumps = network.has_trumps
        self.word = network.word
        self.bit = network.bit
        self.layers = {name: torch.from_numpy(array).requires_grad_() for name, array in self.weights.items()}

    def __call__(self, words: Array, outputs: int | None = None) -> Array:
        with torch.no_grad():
            parts = [self.outputs(part) for part in torch.from_numpy(words).split(PART, dim=-1)]
        result: Array = torch.cat(parts, dim=-1).numpy()[:outputs]
        return result

    def outputs(self, words: torch.Tensor) -> torch.Tensor:
        """The outputs by unit, suit and table. Within, tensors run suit, table, unit."""
        count = words.shape[-1]
        words = pad(words, (0, -count % ROUNDED))
        layers = {name: layer.to(PRECISION) for name, layer in self.layers.items()}
        bits = words.index_select(0, torch.from_numpy(self.word)) & torch.from_numpy(self.bit)
        inputs = bits.clamp_(max=1).to(PRECISION).flatten(1)
        state = linear(inputs.T, layers["input"]).relu_().unflatten(0, (4, -1))
        for block in range(depth(self.weights)):
            first, second, third, fourth = state
            mean = 0.25 * (first + second + third + fourth)
            context = torch.cat([first, mean], dim=1) if self.has_trumps else mean
            hidden = linear(state, layers[f"up{block}"])
            hidden += linear(context, layers[f"context{block}"], layers[f"bias{block}"][:, 0])
            state = linear(hidden.relu_(), layers[f"down{block}"]).add_(state)
        outputs = layers["output"] @ state.flatten(0, 1).T
        return outputs.unflatten(1, (4, -1))[..., :count].float()


def move_to_torch(mind: Mind, has_trumps: bool) -> tuple[TorchNetwork, TorchNetwork]:
    """Have PyTorch work one pair of a mind's networks, and return its instinct and its judgement."""
    prefix = "" if has_trumps else "no_trump_"
    instinct = mind.networks[f"{prefix}instinct"] = TorchNetwork(mind.instinct(has_trumps))
    judgement = mind.networks[f"{prefix}judgement"] = TorchNetwork(mind.judgement(has_trumps))
    return instinct, judgement


def untrained(seed: int) -> Mind:
    """A mind with small random weights."""
    rng = np.random.default_rng(seed)

    def fresh(layers: dict[str, tuple[int, int]]) -> Weights:
        scales = {name: FIRST_SCALES[name.rstrip("0123456789")] / shape[1] ** 0.5 for name, shape in layers.items()}
        return {name: scales[name] * rng.standard_normal(shape, np.float32) for name, shape in layers.items()}

    return Mind({name: fresh(layers) for name, layers in SHAPES.items()})

"""The expert's networks in PyTorch. They compute what whist/ai/expert/network.py does, from the same weights."""

import numpy as np
import torch
from torch.nn.functional import pad

from tools.train.device import DEVICE, to_numpy, unwrap, wrap
from whist.ai.expert.mind import SHAPES, Mind
from whist.ai.expert.network import Network, Weights, depth
from whist.ai.expert.tables import Array

HAS_BFLOAT16 = DEVICE.type == "cuda" or torch.cpu.get_capabilities().get("avx512_bf16")
PRECISION = torch.bfloat16 if HAS_BFLOAT16 else torch.float32
ALIGNED = 8  # a GPU multiplies matrices fastest when their sides are multiples of this
BLOCK_LAYERS = ("up", "context", "bias", "down")
FIRST_SCALES = {"input": 1.4, "up": 1.0, "context": 0.7, "down": 0.3, "bias": 0.0, "output": 0.05}


class DeviceNetwork(Network):
    """A network on the device. Each kind of layer is one tensor, by block, so that one step can update them all."""

    def __init__(self, network: Network) -> None:
        self.weights = network.weights
        self.has_trumps = network.has_trumps
        self._spare = -len(network.word) % ALIGNED  # inputs that are always nil
        self.word = np.pad(network.word, (0, self._spare))
        self.bit = np.pad(network.bit.ravel(), (0, self._spare))[:, None, None]
        self._names = {"input": ["input"], "output": ["output"]}
        self._names |= {kind: [f"{kind}{block}" for block in range(depth(self.weights))] for kind in BLOCK_LAYERS}
        self.layers = {
            kind: torch.tensor(np.stack([self.weights[name] for name in names]), device=DEVICE, requires_grad=True)
            for kind, names in self._names.items()
        }

    def __call__(self, words: Array) -> Array:
        with torch.no_grad():
            return wrap(self.outputs(unwrap(words)))

    def outputs(self, words: torch.Tensor) -> torch.Tensor:
        """The outputs by unit, suit and table."""
        count = words.shape[-1]
        words = pad(words, (0, -count % ALIGNED))
        layers = {kind: layer.to(PRECISION) for kind, layer in self.layers.items()}
        inputs = (words.index_select(0, unwrap(self.word)) & unwrap(self.bit)).bool().to(PRECISION)
        state = (pad(layers["input"][0], (0, self._spare)) @ inputs.flatten(1)).relu_()
        for up, context, bias, down in zip(*(layers[kind] for kind in BLOCK_LAYERS), strict=True):
            suits = state.unflatten(1, (4, -1))
            seen = torch.cat([suits[:, 0], suits.mean(1)]) if self.has_trumps else suits.mean(1)
            shared = torch.addmm(bias, context, seen)
            hidden = (up @ state).unflatten(1, (4, -1)) + shared[:, None]
            state = torch.addmm(state, down, hidden.relu_().flatten(1))
        return (layers["output"][0] @ state).unflatten(1, (4, -1))[..., :count].float()

    def fetch(self) -> None:
        """Bring `weights`, which are what is saved, up to date with the layers on the device."""
        for kind, names in self._names.items():
            self.weights |= zip(names, to_numpy(wrap(self.layers[kind].detach())), strict=True)


def on_device(mind: Mind, has_trumps: bool) -> tuple[DeviceNetwork, DeviceNetwork]:
    """Move one pair of a mind's networks to the device, and return its instinct and its judgement."""
    prefix = "" if has_trumps else "no_trump_"
    instinct = mind.networks[f"{prefix}instinct"] = DeviceNetwork(mind.instinct(has_trumps))
    judgement = mind.networks[f"{prefix}judgement"] = DeviceNetwork(mind.judgement(has_trumps))
    return instinct, judgement


def untrained(seed: int) -> Mind:
    """A mind with small random weights."""
    rng = np.random.default_rng(seed)

    def fresh(layers: dict[str, tuple[int, int]]) -> Weights:
        scales = {name: FIRST_SCALES[name.rstrip("0123456789")] / shape[1] ** 0.5 for name, shape in layers.items()}
        return {name: scales[name] * rng.standard_normal(shape, np.float32) for name, shape in layers.items()}

    return Mind({name: fresh(layers) for name, layers in SHAPES.items()})

"""The trained networks: instinct, which sees one seat's view, and judgement, which values an open deal.

One pair plays with trumps, and another without.
"""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from whist.ai.expert.features import OPEN_WIDTHS, SEAT_WIDTHS, open_words, seat_words
from whist.ai.expert.network import Network, Weights, shapes, sum_suits
from whist.ai.expert.options import OPTIONS
from whist.ai.expert.tables import Array, Tables

WEIGHTS = Path(__file__).with_name("weights.npz")
STYLES = 5
TRICKS_PER_UNIT = 0.1  # the scale of the outputs that are gains
GAINS = slice(0, 4)
BOOK = slice(4, 8)
HOLDERS = slice(8, 47)
STYLE = slice(47, 47 + 3 * STYLES)
_INSTINCT = partial(shapes, sum(SEAT_WIDTHS), STYLE.stop, width=80, hidden=120, blocks=4)
_JUDGEMENT = partial(shapes, sum(OPEN_WIDTHS), 1, width=96, hidden=160, blocks=5)
SHAPES = {
    "instinct": _INSTINCT(has_trumps=True),
    "judgement": _JUDGEMENT(has_trumps=True),
    "no_trump_instinct": _INSTINCT(has_trumps=False),
    "no_trump_judgement": _JUDGEMENT(has_trumps=False),
}


class Hunch(NamedTuple):
    """Instinct's outputs at each table. All but the gains are log-odds."""

    outputs: Array

    @property
    def gains(self) -> Array:
        """The tricks that each option is worth, next to the others."""
        return TRICKS_PER_UNIT * self.outputs[GAINS].reshape(OPTIONS, -1)

    @property
    def book(self) -> Array:
        """Which option the book would play."""
        return self.outputs[BOOK].reshape(OPTIONS, -1)

    @property
    def holders(self) -> Array:
        """Who holds each unseen card: by other seat, place and suit."""
        return self.outputs[HOLDERS].reshape(3, 13, 4, -1)

    @property
    def styles(self) -> Array:
        """How the others play: by style and other seat."""
        return sum_suits(self.outputs[STYLE]).reshape(STYLES, 3, -1)


class Mind:
    """The expert's trained networks, with trumps and without."""

    def __init__(self, weights: dict[str, Weights]) -> None:
        self.networks = {
            name: Network(layers, SEAT_WIDTHS if name.endswith("instinct") else OPEN_WIDTHS)
            for name, layers in weights.items()
        }

    def instinct(self, has_trumps: bool) -> Network:
        return self.networks["instinct" if has_trumps else "no_trump_instinct"]

    def judgement(self, has_trumps: bool) -> Network:
        return self.networks["judgement" if has_trumps else "no_trump_judgement"]

    @classmethod
    def load(cls, path: Path) -> Mind:
        """Read plain arrays, which can run no code. Raises if any is missing, misshapen or not finite."""
        weights: dict[str, Weights] = {name: {} for name in SHAPES}
        with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
            for name, layers in SHAPES.items():
                for layer, shape in layers.items():
                    array = weights[name][layer] = stored[f"{name}.{layer}"].astype(np.float32)
                    if array.shape != shape or not np.isfinite(array).all():
                        raise ValueError(f"{name}.{layer} is not {shape[0]} by {shape[1]} finite numbers")
        return cls(weights)

    def save(self, path: Path) -> None:
        networks = self.networks
        arrays = {f"{name}.{layer}": array for name, net in networks.items() for layer, array in net.weights.items()}
        np.savez(path, allow_pickle=False, **{name: array.astype(np.float16) for name, array in arrays.items()})

    def hunch(self, tables: Tables) -> Hunch:
        return Hunch(self.instinct(tables.has_trumps)(seat_words(tables)))

    def leanings(self, tables: Tables, wanted: Array) -> Hunch:
        """The part of a hunch that picks a card, worked out only at the tables where it is `wanted`."""
        outputs = np.zeros((BOOK.stop, 4, len(wanted)), np.float32)
        if wanted.any():
            words = seat_words(tables).compress(wanted, axis=-1)
            outputs[..., wanted] = self.instinct(tables.has_trumps)(words, BOOK.stop)
        return Hunch(outputs)

    def outlook(self, tables: Tables) -> Array:
        """The tricks that our side can expect to have at the end of each deal."""
        if tables.tricks_left > 1:
            edge = sum_suits(self.judgement(tables.has_trumps)(open_words(tables)))[0]
            outlook: Array = tables.won + np.float32(tables.tricks_left / 2) + np.where(tables.ours, edge, -edge)
            return outlook
        tables = tables.take(np.arange(len(tables)))
        while tables.tricks_left:
            tables.play(tables.held[0].argmax(0), tables.held[0].max(0))
        return tables.won.astype(np.float32)


def softmax(odds: Array) -> Array:
    """Probabilities along the first axis."""
    weights: Array = np.exp(np.maximum(odds - odds.max(0), -30))
    weights /= weights.sum(0)
    return weights

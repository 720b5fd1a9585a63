"""The samples that a network learns from."""

from collections.abc import Sequence
from math import ceil

import numpy as np
import torch

from whist.ai.expert.tables import Array


class Pool:
    """The latest samples. They come and go along the last axis, but are kept by row, which is quicker to draw from."""

    def __init__(self, capacity: int, dice: np.random.Generator) -> None:
        self._capacity = capacity
        self._dice = dice
        self._added = 0
        self._columns: list[Array] = []

    def add(self, samples: Sequence[Array]) -> None:
        """Write these over the oldest."""
        if not self._columns:
            self._columns = [np.empty((self._capacity, *each.shape[:-1]), each.dtype) for each in samples]
        count = samples[0].shape[-1]
        places = (self._added + np.arange(count)) % self._capacity
        for column, each in zip(self._columns, samples, strict=True):
            column[places] = np.moveaxis(each, -1, 0)
        self._added += count

    def draw(self, count: int) -> list[torch.Tensor]:
        """Samples at random, from the later half of all so far at most: the first came from much weaker networks."""
        ages = self._dice.integers(min(ceil(self._added / 2), self._capacity), size=count)
        places = (self._added - 1 - ages) % self._capacity
        return [torch.from_numpy(column.take(places, axis=0)).movedim(0, -1).contiguous() for column in self._columns]

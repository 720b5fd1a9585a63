"""A cache of pictures that stays within a budget, so that memory is flat however long the game runs."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class Shelf:
    def __init__(self, budget: int) -> None:
        self._budget = budget  # in pixels
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._pixels = 0
        self._in_use: set[Hashable] = set()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._pictures

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        self._in_use.add(key)
        if (picture := self._pictures.get(key)) is None:
            picture = self._pictures[key] = make()
            self._pixels += picture.width * picture.height
        self._pictures.move_to_end(key)
        return picture

    def tidy(self) -> None:
        """After a frame: drop the stalest pictures, but none that the frame used."""
        while self._pixels > self._budget and next(iter(self._pictures)) not in self._in_use:
            _, picture = self._pictures.popitem(last=False)
            self._pixels -= picture.width * picture.height
        self._in_use.clear()

"""A cache of pictures that stays within a budget, so that memory is flat however long the game runs."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING

from pygame import Surface

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

Make = Callable[[], Surface]


class PaintingThread:
    """It starts with its first job."""

    _pool: ThreadPoolExecutor | None = None

    def submit(self, make: Make) -> Future[Surface]:
        from concurrent.futures import ThreadPoolExecutor  # slow to load, and the first frame has no need of it

        self._pool = self._pool or ThreadPoolExecutor(1, "painter")
        return self._pool.submit(make)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


class PictureCache:
    def __init__(self, budget: float) -> None:
        self._budget = budget  # in pixels
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._pixels = 0
        self._in_use: set[Hashable] = set()
        self._promised: set[Hashable] = set()
        self._wanted: dict[Hashable, Make] = {}
        self._ordered: dict[Hashable, Future[Surface]] = {}
        self._thread = PaintingThread()

    @property
    def in_use(self) -> frozenset[Hashable]:
        """What this frame has used so far."""
        return frozenset(self._in_use)

    def order(self, pictures: dict[Hashable, Make]) -> None:
        """Have these made in turn, off the drawing path, once the next frame is out. The last order is dropped."""
        for key in self._ordered.keys() - pictures.keys():
            self._ordered.pop(key).cancel()
        self._wanted, self._promised = pictures, set(pictures)

    def keep(self, keys: Iterable[Hashable]) -> None:
        """Count these as used in this frame."""
        self._in_use.update(keys)

    def has(self, key: Hashable) -> bool:
        return key in self._pictures or (key in self._ordered and self._ordered[key].done())

    def expects(self, key: Hashable) -> bool:
        return key in self._pictures or key in self._promised

    def under_way(self, key: Hashable) -> Future[Surface] | None:
        """Take it off the order, and hand it over if it is being made."""
        ordered = self._ordered.pop(key, None)
        return ordered if ordered and not ordered.cancel() else None

    def get(self, key: Hashable, make: Make) -> Surface:
        self._in_use.add(key)
        if (picture := self._pictures.get(key)) is None:
            ordered = self.under_way(key)
            picture = self._pictures[key] = ordered.result() if ordered else make()
            self._pixels += picture.width * picture.height
        self._pictures.move_to_end(key)
        return picture

    def tidy(self) -> None:
        """After a frame: drop the stalest pictures, but none that the frame used or the last order asked for."""
        if self._pixels > self._budget:
            for key in [key for key in self._pictures if key not in self._in_use and key not in self._promised]:
                picture = self._pictures.pop(key)
                self._pixels -= picture.width * picture.height
                if self._pixels <= self._budget:
                    break
        self._in_use.clear()

    def begin_order(self) -> None:
        for key, make in self._wanted.items():
            if key not in self._pictures and key not in self._ordered:
                self._ordered[key] = self._thread.submit(make)
        self._wanted = {}

    def close(self) -> None:
        self._thread.close()

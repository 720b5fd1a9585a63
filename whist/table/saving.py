"""The table's one interface to saved matches, and a session's writes through it."""

from collections.abc import Callable
from typing import Protocol

from whist.model.any_save import AnySave


class SaveStore(Protocol):
    """A place where a match is saved. A table is given one, and knows nothing else of the disk."""

    def write(self, save: AnySave, done: Callable[[bool], object]) -> None:
        """Begin to write `save`. Sooner or later, `done` is told whether it is safe on disk."""


class MatchStore(SaveStore, Protocol):
    """Where a host's match is saved."""

    def discard(self) -> None:
        """Forget the saved match."""


class SaveWriter:
    """A session's writes to its store, counted so that play can wait for them. With no store it writes nothing."""

    def __init__(self, store: SaveStore | None) -> None:
        self._store = store
        self._under_way = 0

    @property
    def is_busy(self) -> bool:
        """Whether the store has still to answer for some write."""
        return self._under_way > 0

    def write(self, save: AnySave, on_saved: Callable[[], object] | None = None) -> None:
        """A match with no hand yet is not written, so that it displaces no other."""
        if self._store is None or not save.hands:
            return

        def done(is_safe: bool) -> None:
            self._under_way -= 1
            if is_safe and on_saved:
                on_saved()

        self._under_way += 1
        self._store.write(save, done)

"""The seals that each profile has won in the Season."""

from collections.abc import Callable, Iterable

from whist.features.season.progress import all_rewards
from whist.model.looks import Locked
from whist.store.callbacks import ignore
from whist.store.folder import DataFolder
from whist.store.slots import SlotData

_PREFIX = "seal/"  # a slot each, so that a write can only ever add to them


class Seals:
    """The current profile's seals. One shows at once, even if the disk refuses it."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self.held: frozenset[str] = frozenset()
        self._loaded_for: object = None

    def locked(self) -> Locked:
        """The rooms, tables and backs that are still to be won, and how. After a change of profile, it reads theirs."""
        if self._loaded_for != self._owner():
            self.load()
        return {reward: reward.how_to_win for reward in all_rewards() if not reward.is_won(self.held)}

    def load(self, done: Callable[[bool], object] = ignore) -> None:
        """`done` is told whether they could be read."""
        if self._loaded_for != self._owner():
            self.held = frozenset()
            self._loaded_for = self._owner()

        def take(found: dict[str, SlotData] | None) -> None:
            if found is not None:
                self.held = frozenset(slot.removeprefix(_PREFIX) for slot in found)
            done(found is not None)

        self._folder.slots.load(_PREFIX, take)

    def add(self, seals: Iterable[str]) -> None:
        for seal in sorted(set(seals) - self.held):
            self.held |= {seal}
            self._folder.slots.put(_PREFIX + seal, SlotData({}))

    def _owner(self) -> object:
        """A value that differs whenever the seals may be somebody else's."""
        return self._folder.settings.now.main_profile, self._folder.profiles.changes

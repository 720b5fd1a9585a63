"""The seals that the current profile has won in the Season. One shows at once, and is written behind."""

from collections.abc import Callable, Iterable

from whist.features.season.progress import all_rewards
from whist.model.looks import Locked
from whist.store.slots import SlotData, Slots

_SLOT = "seal/"  # a slot each, so that a write can only ever add to them


class Seals:
    def __init__(self, slots: Slots, whose: Callable[[], object]) -> None:
        """What `whose` gives differs whenever the seals may be somebody else's."""
        self._slots, self._whose = slots, whose
        self.held: frozenset[str] = frozenset()
        self._loaded_for: object = None

    def locked(self) -> Locked:
        """The rooms, tables and backs that are still to be won, and how. After a change of profile, it reads theirs."""
        if self._loaded_for != self._whose():
            self.load()
        return {reward: reward.how_to_win for reward in all_rewards() if not reward.is_won(self.held)}

    def load(self, done: Callable[[bool], object] = bool) -> None:
        """`done` hears whether they could be read."""
        if self._loaded_for != self._whose():
            self.held, self._loaded_for = frozenset(), self._whose()

        def take(found: dict[str, SlotData] | None) -> None:
            if found is not None:
                self.held = frozenset(slot.removeprefix(_SLOT) for slot in found)
            done(found is not None)

        self._slots.load(_SLOT, take)

    def add(self, seals: Iterable[str]) -> None:
        for seal in sorted(set(seals) - self.held):
            self.held |= {seal}
            self._slots.put(_SLOT + seal, SlotData({}))

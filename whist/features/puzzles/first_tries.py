"""The puzzles at which the current profile has used up the first try, by a hint or a wrong card."""

from whist.store.slots import SlotData, Slots

_PREFIX = "tried/"  # a slot each, so that a write can only ever add to them


class FirstTries:
    """The set of puzzles that can no longer earn a star. It only ever grows."""

    def __init__(self, slots: Slots) -> None:
        self._slots = slots
        self.used: set[str] = set()  # the puzzles' keys
        self.is_loaded = False  # until it is, any puzzle may have been tried

    def load(self) -> None:
        """Call it before setting a puzzle, as the profile may have changed."""

        def take(found: dict[str, SlotData] | None) -> None:
            self.used.update(slot.removeprefix(_PREFIX) for slot in found or ())
            self.is_loaded = found is not None

        self.used.clear()
        self.is_loaded = False
        self._slots.load(_PREFIX, take)

    def use(self, key: str) -> None:
        """It is saved at once, so that neither leaving nor a kill gives the first try back."""
        if key not in self.used:
            self.used.add(key)
            self._slots.put(_PREFIX + key, SlotData({}))

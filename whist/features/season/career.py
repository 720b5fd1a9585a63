"""One profile's way through the Season: the evenings that were left unfinished, and what closing one wins."""

from collections.abc import Callable, Collection
from typing import Any

from whist.features.season.attempt import Attempt
from whist.features.season.evenings import Evening, evenings
from whist.features.season.progress import Reward, reached, rewards, seal, seals_of
from whist.features.season.seals import Seals
from whist.features.talk.talk import Talk
from whist.model.player import Player
from whist.model.save import Save
from whist.store.slots import SlotData, Slots, SlotStore
from whist.table.deals import fresh_code
from whist.thinking.thinker import Thinker

_PREFIX = "evening/"  # and then its key, so that no evening displaces another
_LAST_PLAYED = "evening/last"


class Career:
    """The Season and the drive of whoever is playing. It makes their attempts, saves them, and awards the seals."""

    def __init__(self, slots: Slots, seals: Seals, thinker: Thinker, talk: Talk, person: Callable[[], Player]) -> None:
        self.seals = seals
        self._slots = slots
        self._thinker = thinker
        self._talk = talk
        self._person = person
        self._unfinished: dict[str, SlotData] = {}  # by the evening's key
        self._last_played = ""

    def load(self, done: Callable[[bool], object]) -> None:
        """Read the profile's seals and unfinished evenings. `done` is told whether they could be read."""

        def seals_loaded(was_read: bool) -> None:
            if was_read:
                self._slots.load(_PREFIX, evenings_loaded)
            else:
                done(False)

        def evenings_loaded(found: dict[str, SlotData] | None) -> None:
            if found is not None:
                self._unfinished = {name.removeprefix(_PREFIX): data for name, data in found.items() if data.save}
                self._last_played = str(found.get(_LAST_PLAYED, SlotData({})).state.get("evening"))
            done(found is not None)

        self.seals.load(seals_loaded)

    @property
    def is_saving(self) -> bool:
        return self._slots.is_saving

    @property
    def unfinished_keys(self) -> Collection[str]:
        return self._unfinished.keys()

    def current_evening(self) -> Evening:
        """The evening last played if it is unfinished, or else the latest that is, or else the next to be won."""
        unfinished = [evening for evening in evenings() if evening.key in self._unfinished]
        for evening in unfinished:
            if evening.key == self._last_played:
                return evening
        return unfinished[-1] if unfinished else evenings()[reached(self.seals.held)]

    def evening_to_continue(self, number: int) -> Evening:
        """The evening of that number, from 1, if it is open. Otherwise the current one."""
        is_open = 1 <= number <= reached(self.seals.held) + 1
        return evenings()[number - 1] if is_open else self.current_evening()

    def seals_of(self, evening: Evening) -> tuple[bool, ...]:
        """For each of its goals, whether the seal is held."""
        return seals_of(evening, self.seals.held)

    def new_attempt(self, evening: Evening) -> Attempt:
        """An attempt with fresh deals. Nothing is saved until its session is started."""

        def state(_: Save) -> dict[str, Any]:
            return attempt.state | {"said": self._talk.said}

        store = SlotStore(self._slots, _PREFIX + evening.key, state)
        attempt = Attempt(evening, fresh_code(), self._person(), self._thinker, store)
        return attempt

    def unfinished_attempt(self, evening: Evening) -> Attempt | None:
        """The attempt that was left at that evening, if any. A damaged one raises ValueError, and is then forgotten."""
        saved = self._unfinished.get(evening.key)
        if not saved or not saved.save:
            return None
        attempt = self.new_attempt(evening)
        try:
            attempt.take_up(saved.state, saved.save)
        except ValueError:
            del self._unfinished[evening.key]
            raise
        return attempt

    def resume(self, evening: Evening, done: Callable[[bool], object]) -> None:
        """Tell `done` whether the unfinished attempt may go on: only if it can be saved, or it is a rehearsal."""
        saved = self._unfinished[evening.key]
        self._talk.restore(saved.state.get("said"))
        self._slots.put(_PREFIX + evening.key, saved, done)

    def note_played(self, evening: Evening) -> None:
        """Remember the evening as the one at which the map opens."""
        if evening.is_in_the_story:
            self._slots.put(_LAST_PLAYED, SlotData({"evening": evening.key}))

    def abandon(self, evening: Evening) -> None:
        """Erase the evening's saved attempt."""
        self._slots.put(_PREFIX + evening.key, SlotData({}))

    def close(self, attempt: Attempt) -> list[Reward]:
        """Award a finished attempt's seals, and erase it. Returns the prizes that they win."""
        won_before = rewards(self.seals.held)
        self.seals.add(seal(attempt.evening, goal) for goal, is_met in enumerate(attempt.met) if is_met)
        self.abandon(attempt.evening)
        return [prize for prize in rewards(self.seals.held) if prize not in won_before]

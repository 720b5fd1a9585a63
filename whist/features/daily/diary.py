"""One profile's days of today's deals: which to open, how each is saved, and the streak."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from typing import Any, NamedTuple

from whist import clock
from whist.features.daily.day import DAILY_OPTIONS, DEALS, RIVALS, YOU, Day, table
from whist.model.player import Player
from whist.model.save import Save
from whist.store.slots import SlotData, Slots, SlotStore
from whist.table.session import Session
from whist.thinking.thinker import Thinker
from whist.words.daily import Daily

_PREFIX = "daily/"  # and then the date
_LAST_OPENED = "daily/last"


class DaySummary(NamedTuple):
    """How far a day was played, without its cards."""

    on_time: bool = False
    done: int = 0  # deals
    place: int = 0  # or 0 until all the deals are played and ranked


class Diary:
    """The saved days of whoever is playing, with one of them open as `day`.

    Only the first try at a deal counts, so call `note_opened` and wait for its answer before showing a day's cards.
    """

    def __init__(self, slots: Slots) -> None:
        self._slots = slots
        self._saved: dict[date, SlotData] = {}  # the days that have been begun
        self._last_opened = ""
        self.day = Day(clock.today())
        self._was_opened_as_today = False

    def load(self, done: Callable[[bool], object]) -> None:
        """Read the profile's days. `done` is told whether they could be read."""

        def loaded(found: dict[str, SlotData] | None) -> None:
            if found is not None:
                self._saved = {}
                for name, data in found.items():
                    with suppress(ValueError):
                        self._saved[date.fromisoformat(name.removeprefix(_PREFIX))] = data
                self._last_opened = str(found.get(_LAST_OPENED, SlotData({})).state.get("day"))
            done(found is not None)

        self._slots.load(_PREFIX, loaded)

    def date_to_open(self) -> date:
        """The day last opened, if it was begun and not finished. Otherwise today."""
        for when in self._saved:
            if str(when) == self._last_opened and self.summary(when).done != DEALS:
                return when
        return clock.today()

    def note_opened(self, when: date, done: Callable[[bool], object]) -> None:
        """Save that this day was the last one opened. `done` is told whether it was, and so whether play may go on."""
        self._slots.put(_LAST_OPENED, SlotData({"day": str(when)}), done)

    def open(self, when: date) -> None:
        self.day = Day.read(when, self._saved.get(when, SlotData({})).state)
        self._was_opened_as_today = when == clock.today()

    @property
    def is_out_of_date(self) -> bool:
        """Whether the open day was today's, and midnight came before it was begun."""
        return self._was_opened_as_today and self.day.date != clock.today() and self.day.date not in self._saved

    @property
    def is_saving(self) -> bool:
        return self._slots.is_saving

    @property
    def unfinished_deal(self) -> Save | None:
        """The open day's next deal, if it was left in the middle."""
        save = self._saved.get(self.day.date, SlotData({})).save
        if save and not save.sheet and save.hands[0].deal == self.day.deal(self.day.done):
            return save
        return None

    def play_next_deal(self, person: Player, thinker: Thinker) -> Session:
        """A session for the open day's next deal, which saves into this diary. It is not yet started."""
        day = self.day
        if day.date == clock.today() and not day.done:
            day.on_time = True
        save = self.unfinished_deal or day.next_match(person)
        store = SlotStore(self._slots, _slot_of(day), partial(self._state_with, day))
        return Session(save.reseated(table(person)), thinker, store, DAILY_OPTIONS)

    def save_rivals(self) -> None:
        """Save what the rivals have played of the open day, if the person has begun it."""
        begun = self._saved.get(self.day.date)
        if begun:
            data = SlotData(self.day.state, begun.save)
            self._saved[self.day.date] = data
            self._slots.put(_slot_of(self.day), data)

    def summary(self, when: date) -> DaySummary:
        """The file may have been edited, so a value of the wrong kind counts as nothing."""
        state = self._saved.get(when, SlotData({})).state
        done = state.get("done")
        place = state.get("place")
        return DaySummary(
            on_time=state.get("on_time") is True,
            done=done if type(done) is int else 0,
            place=place if type(place) is int else 0,
        )

    def can_be_opened(self, when: date) -> bool:
        """Any day up to today can, and so can one that was begun before the computer's clock went back."""
        return when <= clock.today() or when in self._saved

    @property
    def latest_date(self) -> date:
        """The last day that can be opened."""
        return max([clock.today(), *self._saved])

    @property
    def streak(self) -> int:
        """The days running that were begun on their date and finished. Today's may be still to come."""
        when = clock.today()
        if not self._adds_to_streak(when):
            when -= timedelta(days=1)
        days = 0
        while self._adds_to_streak(when):
            days += 1
            when -= timedelta(days=1)
        return days

    def result_line(self) -> str:
        """The open day's result in one line, to be shared. It names no card."""
        day = self.day
        places = " · ".join(str(day.place_in_deal(number)) for number in range(DEALS))
        return Daily.SHARE(date=day.date, place=day.place, field=len(RIVALS) + 1, places=places, streak=self.streak)

    def _adds_to_streak(self, when: date) -> bool:
        summary = self.summary(when)
        return summary.on_time and summary.done == DEALS

    def _state_with(self, day: Day, save: Save) -> dict[str, Any]:
        """The state to write with `save`, so that a finished hand goes into the day together with its last card."""
        day.add(YOU, save.hands[0].replayed())
        self._saved[day.date] = SlotData(day.state, save)
        return day.state


def _slot_of(day: Day) -> str:
    return f"{_PREFIX}{day.date}"

"""Past hands as the running game uses them. Each method returns at once, and calls `done` on a later tick."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from sqlite3 import Connection
from typing import TypeVar

from whist.features.coach import past_rows
from whist.features.coach.past import CostlyCard, DateSpan, JudgedCard, JudgedHand, Listing, PastHand, SortOrder
from whist.model.player import Who
from whist.store.disk_queue import DiskQueue
from whist.store.limits import cause_of
from whist.store.statistics import Statistics
from whist.words.troubles import Trouble

T = TypeVar("T")


class History:
    def __init__(self, statistics: Statistics, disk: DiskQueue) -> None:
        self._statistics, self._disk = statistics, disk

    def costly_cards(self, who: Who, done: Callable[[list[CostlyCard]], object], most: int = 50) -> None:
        """The latest costly cards of that profile."""
        self._read(partial(past_rows.costly_cards, who, most), list[CostlyCard](), done)

    def judged_hands(self, who: Who, done: Callable[[list[JudgedHand]], object], most: int = 1000) -> None:
        self._read(partial(past_rows.judged_hands, who, most), list[JudgedHand](), done)

    def waiting_hands(self, who: Who, done: Callable[[int], object]) -> None:
        """How many hands played without help are still to be judged."""
        self._read(partial(past_rows.waiting_hands, who), 0, done, quietly=True)

    def listing(self, who: Who, order: SortOrder, start: int, count: int, done: Callable[[Listing], object]) -> None:
        self._read(partial(past_rows.listing, who, order, start, count), Listing(), done)

    def next_place(self, who: Who, date: str, span: DateSpan, way: int, done: Callable[[int], object]) -> None:
        self._read(partial(past_rows.next_place, who, date, span, way), 0, done)

    def mark(self, result: int, marked: bool) -> None:
        job = partial(self._statistics.records.change, partial(past_rows.mark, result, marked))
        self._disk.write(f"mark {result}", job, Trouble.COUNT)

    # Nobody asked for these two, so they fail without a word.

    def unjudged(self, done: Callable[[PastHand | None], object]) -> None:
        """A hand that awaits the expert, if its judgement could be kept."""
        if self._disk.reaches_disk("records"):
            self._read(past_rows.unjudged, None, done, quietly=True)
        else:
            done(None)

    def keep_judgement(self, hand: PastHand, cards: Sequence[JudgedCard], done: Callable[[bool], object]) -> None:
        job = partial(self._statistics.records.change, partial(past_rows.keep_judgement, hand, cards))
        self._disk.write("judgement", job, done=done)

    def _read(
        self, query: Callable[[Connection], T], nothing: T, done: Callable[[T], object], *, quietly: bool = False
    ) -> None:
        def read() -> T:
            try:
                return self._statistics.records.ask(query, nothing)
            except OSError as error:
                if not quietly:
                    self._disk.tell(Trouble.READ_STATISTICS(cause=cause_of(error)))
                return nothing

        self._disk.run(read, done)

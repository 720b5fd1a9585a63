"""Past hands as the running game reads and marks them."""

from collections.abc import Callable, Sequence
from functools import partial

from whist.features.coach import past_rows
from whist.features.coach.past import CostlyCard, DateSpan, JudgedCard, JudgedHand, Listing, PastHand, SortOrder
from whist.model.player import Who
from whist.store.folder import DataFolder
from whist.words.troubles import Trouble


class History:
    """The coach's view of the records. Each method returns at once, and calls `done` on a later tick."""

    def __init__(self, folder: DataFolder) -> None:
        self._records = folder.records

    def costly_cards(self, who: Who, done: Callable[[list[CostlyCard]], object], most: int = 50) -> None:
        """The latest costly cards of that profile."""
        self._records.read(partial(past_rows.costly_cards, who, most), list[CostlyCard](), done)

    def judged_hands(self, who: Who, done: Callable[[list[JudgedHand]], object], most: int = 1000) -> None:
        self._records.read(partial(past_rows.judged_hands, who, most), list[JudgedHand](), done)

    def waiting_hands(self, who: Who, done: Callable[[int], object]) -> None:
        """How many hands played without help are still to be judged."""
        self._records.read(partial(past_rows.waiting_hands, who), 0, done, notice=None)

    def listing(self, who: Who, order: SortOrder, start: int, count: int, done: Callable[[Listing], object]) -> None:
        self._records.read(partial(past_rows.listing, who, order, start, count), Listing(), done)

    def next_place(self, who: Who, date: str, span: DateSpan, way: int, done: Callable[[int], object]) -> None:
        self._records.read(partial(past_rows.next_place, who, date, span, way), 0, done)

    def mark(self, result: int, marked: bool) -> None:
        self._records.write(partial(past_rows.mark, result, marked), Trouble.COUNT, key=("mark", result))

    # Nobody asked for these two, so they fail without a notice.

    def unjudged(self, done: Callable[[PastHand | None], object]) -> None:
        """A hand that awaits the expert, if its judgement could be saved."""
        if self._records.is_saving:
            self._records.read(past_rows.unjudged, None, done, notice=None)
        else:
            done(None)

    def keep_judgement(self, hand: PastHand, cards: Sequence[JudgedCard], done: Callable[[bool], object]) -> None:
        self._records.write(partial(past_rows.keep_judgement, hand, cards), None, done, key="judgement")

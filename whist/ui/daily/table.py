"""The flow at the table for one of today's deals."""

from dataclasses import replace
from functools import partial
from typing import Protocol

from whist.features.coach.analysis import Subject
from whist.features.daily.day import DEALS, table
from whist.features.daily.diary import Diary
from whist.features.talk.talk import Said
from whist.model.cast import CHARACTERS
from whist.table.session import Session
from whist.ui.coach.review_flow import review_of, with_worst_card
from whist.ui.daily.summary import DealSummary
from whist.ui.menu.rows import Button
from whist.ui.shell.scene import Report
from whist.ui.table.flow import TableFlow
from whist.ui.table.parts import TableParts
from whist.ui.table.scenes.hand_summary import HandSummary
from whist.words.daily import Daily, date_in_words
from whist.words.season import SoFar
from whist.words.table import Paused, Summary


class ShowStandings(Protocol):
    """A callback that opens the day's standings. In mid-deal they offer only the way back."""

    def __call__(self, *, in_mid_deal: bool) -> None: ...


class DailyTable(TableFlow):
    """A table at which the next deal of the diary's open day is played. Its score is the day's standings."""

    session: Session

    def __init__(
        self, parts: TableParts, session: Session, diary: Diary, show_standings: ShowStandings, leave: Report
    ) -> None:
        super().__init__(parts, session)
        self._diary = diary
        self._day = diary.day
        self._number = diary.day.done
        self._place = self._day.place if self._day.done and self._day.is_ranked else 0  # before this deal
        self._show_standings = show_standings
        self._leave = leave
        self.table.title = partial(date_in_words, self._day.date)
        self.table.in_place_of_points = self._place_in_words, partial(Daily.AT_TABLE, DEALS, number=self._number + 1)

    def summary(self) -> HandSummary:
        summary = DealSummary(
            self.stage,
            self.table,
            self.next_steps,
            self.pause,
            self.show_scores,
            day=self._day,
            number=self._number,
            talk_of=self._talk_of,
        )
        return with_worst_card(summary, self.parts, self.session)

    def show_scores(self) -> None:
        self._show_standings(in_mid_deal=not self.table.sight.over)

    def next_steps(self) -> list[Button]:
        return [
            Button(Daily.STANDINGS(), self.show_scores),
            Button(Summary.REVIEW(), self._review),
            Button(Summary.LEAVE(), self._leave),
        ]

    def ways_out(self) -> list[Button]:
        return [Button(Paused.TO_TITLE(), self._leave), *super().ways_out()]

    def remarks(self) -> list[str]:
        return [Paused.SAVED()] if self._diary.is_saving else []

    def _place_in_words(self) -> str:
        return SoFar.PLACE(measure=self._place) if self._place else ""

    def _review(self) -> None:
        self.stack.open(review_of(self.parts, [Subject.of_session(self.session)]))

    def _talk_of(self, key: str) -> tuple[Said, ...]:
        """What that rival says of their own play of the deal. The three at this table have no lines."""
        if not self.stage.settings.talk:
            return ()
        sight = replace(self.table.sight, tricks=self._day.hand(key, self._number).tricks)
        return self.parts.talk.about(sight, table(CHARACTERS[key]), None)

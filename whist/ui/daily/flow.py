"""Today's deals: from the standings to the table and back, while the nine play them too."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from pygame import FRect

from whist import clock
from whist.features.coach.analysis import Subject
from whist.features.daily.day import DAILY_OPTIONS, DEALS, RIVALS, SEAT, YOU, Day, streak, table
from whist.features.talk.talk import Said
from whist.model.cast import CHARACTERS
from whist.model.player import Player
from whist.model.save import Save
from whist.store.slots import SlotData, Slots, SlotStore
from whist.table.for_tricks import FOR_TRICKS
from whist.table.session import Session
from whist.thinking.jobs import Job
from whist.ui.coach.review_flow import review_of
from whist.ui.daily.calendar import CalendarPage, draw_leaf
from whist.ui.daily.compared import Compared
from whist.ui.daily.standings import Standings
from whist.ui.daily.summary import DealSummary
from whist.ui.match.flow import MatchFlow
from whist.ui.menu.feature import Feature
from whist.ui.menu.page import QuestionPage
from whist.ui.menu.rows import Button
from whist.ui.paint.canvas import Canvas
from whist.ui.shell import clipboard
from whist.ui.table.flow import TableFlow
from whist.ui.table.scenes.hand_summary import HandSummary
from whist.words.daily import Daily, date_in_words
from whist.words.season import SoFar
from whist.words.table import Paused, Summary
from whist.words.title import Common, TitleEntry, TitleNote

_SLOT, _LAST = "daily/", "daily/last"


class DailyFlow(Feature):
    menu = TitleEntry.MORE
    label = TitleEntry.DAILY
    note = TitleNote.DAILY
    flag = "daily"
    day: Day

    def __init__(self, matches: MatchFlow, slots: Slots) -> None:
        self.matches, self.slots, self._stage, self._stack = (
            matches,
            slots,
            matches.parts.stage,
            matches.parts.stack,
        )
        self._days: dict[date, SlotData] = {}
        self._session: Session | None = None
        self._rivals: Job[None] | None = None
        self._shown_as_today = False  # whether `day` was today when it was turned to

    def draw_picture(self, canvas: Canvas, box: FRect) -> None:
        draw_leaf(canvas, box)

    def open(self) -> None:
        """At the day last played, if it was left unfinished, whatever the date is now. Else at today."""
        asked_from = self._stack.top

        def loaded(found: dict[str, SlotData] | None) -> None:
            if self._stack.top is not asked_from:
                return
            if found is None:
                self.matches.home()
                return
            self._days = {}
            for slot, data in found.items():
                with suppress(ValueError):
                    self._days[date.fromisoformat(slot.removeprefix(_SLOT))] = data
            last = found.get(_LAST, SlotData({})).state.get("day")
            left = (day for day, each in self._days.items() if str(day) == last and each.state.get("done") != DEALS)
            day = next(left, clock.today())
            self._if_saving(day, partial(self._turn_to, day))

        self.leave()
        self.slots.load(_SLOT, loaded)

    def update(self) -> None:
        """The rivals stop playing once the day is out of sight, as somebody else may play next."""
        if isinstance(self._stack.top, Standings) and self._is_out_of_date:
            self._stack.top.close()
            self._turn_to(clock.today())
        is_at_table = self._session is not None and self.matches.session is self._session
        in_sight = is_at_table or Standings in map(type, self._stack.scenes)
        if self._rivals and (not in_sight or self._rivals.done):
            self.leave()

    def show_standings(self, *, only_to_look: bool = False) -> None:
        def buttons() -> list[Button]:
            return [Button(Common.BACK(), page.back)] if only_to_look else self._buttons(page)

        page: Standings = Standings(self._stage, self.day, self._person, self._streak, buttons, self._compare)
        self._stack.open(page)

    def review(self, number: int, key: str) -> None:
        players = table(self._person if key == YOU else CHARACTERS[key])
        subject = Subject(self.day.hand(key, number), players, FOR_TRICKS, (0, 0), (SEAT,), self.matches.parts.thinker)
        self._stack.open(review_of(self.matches.parts, [subject]))

    def leave(self) -> None:
        """What the rivals have played so far is kept too."""
        rivals, self._rivals = self._rivals, None
        if rivals and (kept := self._days.get(self.day.day)):
            self._days[self.day.day] = SlotData(self.day.state, kept.save)
            self.slots.put(self._slot, self._days[self.day.day])

    @property
    def _person(self) -> Player:
        return self.matches.people.profiles.current.player

    @property
    def _unfinished(self) -> Save | None:
        save = self._days.get(self.day.day, SlotData({})).save
        return save if save and save.hands[0].deal == self.day.deal(self.day.done) and not save.sheet else None

    @property
    def _is_out_of_date(self) -> bool:
        """Whether today's deals were opened, and midnight came before they were begun."""
        return self._shown_as_today and self.day.day != clock.today() and self.day.day not in self._days

    def _if_saving(self, day: date, then: Callable[[], object]) -> None:
        """Note `day` as the last one opened, and go on only if that was saved. An unsaved try would be a rehearsal."""
        asked_from = self._stack.top

        def written(safe: bool) -> None:
            if self._stack.top is not asked_from:
                return
            if safe:
                then()
            else:
                self._stack.open(
                    QuestionPage(self._stage, TitleEntry.DAILY(), Daily.NOT_SAVING(), {Common.BACK(): None})
                )

        self.slots.put(_LAST, SlotData({"day": str(day)}), written)

    def _turn_to(self, day: date) -> None:
        self.leave()
        self._shown_as_today = day == clock.today()
        self.day = Day.read(day, self._days.get(day, SlotData({})).state)
        rivals = Job(self.day.rivals_play(self.matches.parts.thinker))
        self._rivals = rivals
        self._stage.jobs.add(rivals, while_=lambda: self._rivals is rivals)
        self.show_standings()

    def _buttons(self, page: Standings) -> list[Button]:
        def choose(day: date) -> None:
            calendar.close()
            page.close()
            if self.matches.session:  # the table beneath is another day's
                self.matches.home()
            self._turn_to(day)

        calendar = CalendarPage(self._stage, self._states, clock.today, choose)
        others = [Button(Daily.CALENDAR(), lambda: self._stack.open(calendar))]
        if self.day.done < DEALS:
            play = (Daily.RESUME if self._unfinished else Daily.PLAY)(number=self.day.done + 1)
            return [
                Button(play, partial(self._if_saving, self.day.day, self._play)),
                *others,
                Button(Common.BACK(), page.back),
            ]
        return [
            Button(Common.DONE(), self.matches.home),
            *[Button(Daily.COPY(), self._copy)] * self.day.is_ranked,
            *others,
        ]

    def _play(self) -> None:
        if self._is_out_of_date:  # the next update turns to the new day
            return
        day = self.day
        day.on_time = day.on_time or (day.day == clock.today() and not day.done)
        save = (self._unfinished or day.next_match(self._person)).reseated(table(self._person))
        store = SlotStore(self.slots, self._slot, partial(self._note, day))
        self._session = session = Session(save, self.matches.parts.thinker, store, DAILY_OPTIONS)
        self.matches.hold(session)
        DailyMode(self, session).start()

    def _note(self, day: Day, save: Save) -> dict[str, Any]:
        """A finished hand goes into the day in the same write as its last trick."""
        day.add(YOU, save.hands[0].replayed())
        self._days[day.day] = SlotData(day.state, save)
        return day.state

    @property
    def _slot(self) -> str:
        return f"{_SLOT}{self.day.day}"

    @property
    def _states(self) -> dict[date, dict[str, Any]]:
        return {day: data.state for day, data in self._days.items()}

    def _streak(self) -> int:
        return streak(self._states, clock.today())

    def _compare(self, number: int) -> None:
        self._stack.open(Compared(self._stage, self.day, number, partial(self.review, number)))

    def _copy(self) -> None:
        day = self.day
        places = " · ".join(str(day.place_in(range(number, number + 1))) for number in range(DEALS))
        line = Daily.SHARE(date=day.day, place=day.place, field=len(RIVALS) + 1, places=places, streak=self._streak())
        copied = clipboard.copy(line, by_pad=self._stage.input.device >= 0)
        heading = Daily.COPIED if copied else Daily.NOT_COPIED
        self._stack.open(QuestionPage(self._stage, heading(), line, {Common.BACK(): None}))


class DailyMode(TableFlow):
    def __init__(self, deals: DailyFlow, session: Session) -> None:
        super().__init__(deals.matches.parts, session)
        day = deals.day
        self._deals, self._day, self._number = deals, day, day.done
        self.table.title = partial(date_in_words, day.day)
        place = partial(SoFar.PLACE, measure=day.place) if day.done and day.is_ranked else str
        self.table.in_place_of_points = place, partial(Daily.AT_TABLE, DEALS, number=self._number + 1)

    def summary(self) -> HandSummary:
        return DealSummary(
            self.stage,
            self.table,
            self.next_steps,
            self.pause,
            self.show_scores,
            day=self._day,
            number=self._number,
            talk_of=self._talk_of,
        )

    def show_scores(self) -> None:
        self._deals.show_standings(only_to_look=not self.table.sight.over)

    def next_steps(self) -> list[Button]:
        return [
            Button(Daily.STANDINGS(), self._deals.show_standings),
            Button(
                Summary.REVIEW(), lambda: self.stack.open(review_of(self.parts, [Subject.of_session(self.session)]))
            ),
            Button(Summary.LEAVE(), self._deals.matches.home),
        ]

    def ways_out(self) -> list[Button]:
        return [Button(Paused.TO_TITLE(), self._deals.matches.home), *super().ways_out()]

    def remarks(self) -> list[str]:
        return [Paused.SAVED() * self._deals.slots.is_saving]

    def _talk_of(self, key: str) -> tuple[Said, ...]:
        """What that rival says of their own play of the deal. Those at this table have no lines."""
        sight = replace(self.table.sight, tricks=self._day.hand(key, self._number).tricks)
        return self.parts.talk.about(sight, table(CHARACTERS[key]), None) if self.stage.settings.talk else ()

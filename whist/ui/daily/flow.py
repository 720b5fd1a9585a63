"""The flow of today's deals: from the standings to the table and back, while the nine characters play them too."""

from collections.abc import Callable
from datetime import date
from functools import partial

from whist import clock
from whist.features.coach.analysis import Subject
from whist.features.daily.day import DEALS, SEAT, YOU, table
from whist.features.daily.diary import Diary
from whist.model.cast import CHARACTERS
from whist.model.player import Player
from whist.model.stakes import ForTricks
from whist.store.slots import Slots
from whist.table.session import Session
from whist.thinking.jobs import Job
from whist.ui.coach.review_flow import review_of
from whist.ui.daily.calendar import CalendarPage
from whist.ui.daily.compared import Compared
from whist.ui.daily.standings import Standings
from whist.ui.daily.table import DailyTable
from whist.ui.match.flow import MatchFlow
from whist.ui.menu.feature import Feature
from whist.ui.menu.page import QuestionPage
from whist.ui.menu.rows import Button
from whist.ui.shell import clipboard
from whist.words.daily import Daily, DailyTile
from whist.words.title import Common


class DailyFlow(Feature):
    """The feature of four deals a day. Its `diary` has the rules, and this leads from page to page."""

    label = DailyTile.LABEL
    note = DailyTile.NOTE
    key = "daily"

    def __init__(self, matches: MatchFlow, slots: Slots) -> None:
        self.diary = Diary(slots)
        self._matches = matches
        self._parts = matches.parts
        self._stage = matches.parts.stage
        self._stack = matches.parts.stack
        self._session: Session | None = None
        self._rivals: Job[None] | None = None

    def open(self) -> None:
        self._load(self._turn_to)

    def take_up(self) -> None:
        """Go straight to the table if a deal was left in the middle."""

        def turn_to(when: date) -> None:
            self._turn_to(when)
            if self.diary.unfinished_deal:
                self._play()

        self._load(turn_to)

    def _load(self, turn_to: Callable[[date], object]) -> None:
        def loaded(was_read: bool) -> None:
            if not was_read:
                self._matches.home()
                return
            when = self.diary.date_to_open()
            self._if_saving(when, partial(turn_to, when))

        self.leave()
        self.diary.load(self._stack.unless_moved_on(loaded))

    def update(self) -> None:
        """Turn the page at midnight, and stop the rivals once the day is out of sight."""
        if isinstance(self._stack.top, Standings) and self.diary.is_out_of_date:
            self._stack.top.close()
            self._turn_to(clock.today())
        is_at_table = self._session is not None and self._matches.session is self._session
        is_in_sight = is_at_table or any(isinstance(scene, Standings) for scene in self._stack.scenes)
        if self._rivals and (not is_in_sight or self._rivals.done):
            self.leave()

    def leave(self) -> None:
        if self._rivals:
            self._rivals = None
            self.diary.save_rivals()

    @property
    def _person(self) -> Player:
        return self._matches.people.profiles.current.player

    def _if_saving(self, when: date, then: Callable[[], object]) -> None:
        """Go on only if the game can save, or else say why not."""

        def answered(is_saved: bool) -> None:
            if is_saved:
                then()
            else:
                self._show_message(self.label(), Daily.NOT_SAVING())

        self.diary.note_opened(when, self._stack.unless_moved_on(answered))

    def _turn_to(self, when: date) -> None:
        self.leave()
        self.diary.open(when)
        rivals = Job(self.diary.day.rivals_play(self._parts.thinker))
        self._rivals = rivals
        self._stage.jobs.add(rivals, while_=lambda: self._rivals is rivals)
        self._show_standings(in_mid_deal=False)

    def _show_standings(self, *, in_mid_deal: bool) -> None:
        def buttons() -> list[Button]:
            return [Button(Common.BACK(), page.back)] if in_mid_deal else self._buttons(page)

        page: Standings = Standings(self._stage, self.diary, self._person, buttons, self._compare)
        self._stack.open(page)

    def _buttons(self, page: Standings) -> list[Button]:
        day = self.diary.day
        calendar = Button(Daily.CALENDAR(), partial(self._open_calendar, page))
        if day.done < DEALS:
            label = Daily.RESUME if self.diary.unfinished_deal else Daily.PLAY
            play = Button(label(number=day.done + 1), partial(self._if_saving, day.date, self._play))
            return [play, calendar, Button(Common.BACK(), page.back)]
        done = Button(Common.DONE(), self._matches.home)
        if day.is_ranked:
            return [done, Button(Daily.COPY(), self._copy), calendar]
        return [done, calendar]

    def _open_calendar(self, standings: Standings) -> None:
        def choose(when: date) -> None:
            calendar.close()
            standings.close()
            if self._matches.session:  # the table beneath is another day's
                self._matches.home()
            self._turn_to(when)

        calendar = CalendarPage(self._stage, self.diary, choose)
        self._stack.open(calendar)

    def _play(self) -> None:
        if self.diary.is_out_of_date:  # the next update turns to the new day
            return
        self._session = self.diary.play_next_deal(self._person, self._parts.thinker)
        self._matches.hold(self._session)
        self._note_place()
        self._session.watch(lambda events, sight: self._note_place())
        DailyTable(self._parts, self._session, self.diary, self._show_standings, self._matches.home).start()

    def _note_place(self) -> None:
        done = self.diary.day.done
        if done < DEALS:
            self._matches.last_played.note(self.key, done + 1)
        else:
            self._matches.last_played.clear()

    def _compare(self, number: int) -> None:
        self._stack.open(Compared(self._stage, self.diary.day, number, partial(self._review, number)))

    def _review(self, number: int, key: str) -> None:
        players = table(self._person if key == YOU else CHARACTERS[key])
        hand = self.diary.day.hand(key, number)
        subject = Subject.of_hand(hand, players, ForTricks(), (0, 0), SEAT, self._parts.thinker)
        self._stack.open(review_of(self._parts, [subject]))

    def _copy(self) -> None:
        line = self.diary.result_line()
        is_copied = clipboard.copy(line, by_pad=self._stage.input.device >= 0)
        self._show_message(Daily.COPIED() if is_copied else Daily.NOT_COPIED(), line)

    def _show_message(self, heading: str, text: str) -> None:
        self._stack.open(QuestionPage(self._stage, heading, text, {Common.BACK(): None}))

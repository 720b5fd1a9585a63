"""An evening of the Season, or a drive, at the table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from whist.features.coach.analysis import Subject
from whist.features.season.attempt import Attempt
from whist.features.season.evenings import NEWCOMER
from whist.thinking.jobs import Job, Work
from whist.ui.coach.review_flow import review_of
from whist.ui.input.intents import Do
from whist.ui.match.flow import MatchFlow
from whist.ui.menu.page import QuestionPage
from whist.ui.menu.rows import Button
from whist.ui.season.goals import so_far
from whist.ui.season.pages import Maxims, Terms
from whist.ui.season.summary import DriveStandings, Reckoning
from whist.ui.shell.scene import Report
from whist.ui.table.flow import TableFlow
from whist.ui.table.scenes.hand_summary import HandSummary
from whist.ui.table.scenes.play import with_keys
from whist.words.season import AtDrive, Story
from whist.words.table import Paused, Summary

_WORK_A_TICK = 4  # cards


class Hosting(NamedTuple):
    """What the evening asks of whoever began it."""

    held: Sequence[bool]  # its seals from earlier tries
    is_saving: Callable[[], bool]
    close: Report
    afresh: Report
    leave: Report


class EveningMode(TableFlow):
    def __init__(self, matches: MatchFlow, attempt: Attempt, hosting: Hosting) -> None:
        evening = attempt.evening
        matches.hold(attempt.session)
        self.place = evening.place
        super().__init__(
            matches.parts, attempt.session, frozenset({NEWCOMER, NEWCOMER.partner} if evening.open_partner else ())
        )
        self._matches, self._attempt, self._hosting = matches, attempt, hosting
        self._once_marked: Report | None = None
        self.table.title = lambda: evening.title
        if evening.hands:
            number = partial(Story.ROUND if evening.is_drive else Story.HAND, evening.hands, number=attempt.number + 1)
            self.table.in_place_of_points = partial(so_far, attempt, evening.goals[0], len(attempt.marks)), number

    def start(self) -> None:
        super().start()
        self._start_marking()

    def caption(self, *, on_turn: bool) -> str:
        attempt, evening, sight = self._attempt, self._attempt.evening, self.table.sight
        if evening.turn_about and attempt.number % 2 and len(sight.held(NEWCOMER)) == 13:
            return Story.SAME_DEAL()
        if not (on_turn and not self.session.hint_is_wanted and (advice := attempt.whisper(sight.view(NEWCOMER)))):
            return ""
        words = Story.WHISPER(name=attempt.player(evening.coach).shown_name, maxim=advice)
        is_first = not (attempt.number or sight.tricks)
        return with_keys(words, self.stage.input.cap(Do.CONFIRM), first=True) if is_first else words

    def summary(self) -> HandSummary:
        return Reckoning(
            self.stage,
            self.table,
            self.next_steps,
            self.pause,
            self.show_scores,
            attempt=self._attempt,
            on_tick=self._act_if_marked,
        )

    def show_scores(self) -> None:
        evening = self._attempt.evening
        if evening.is_drive:
            self.stack.open(DriveStandings(self.stage, self._attempt))
        elif evening.hands:
            self._show_terms()
        else:
            super().show_scores()

    def next_steps(self) -> list[Button]:
        onward = Button(AtDrive.STANDINGS(), self._show_standings) if self._attempt.evening.is_drive else self._onward()
        return [
            Button(onward.label, partial(self._when_marked, onward.action)),
            Button(
                Summary.REVIEW(), lambda: self.stack.open(review_of(self.parts, [Subject.of_session(self.session)]))
            ),
            *[Button(Summary.LEAVE(), self._hosting.leave)] * (not self._attempt.is_played_out),
        ]

    def pages(self) -> list[Button]:
        return [Button(Story.GOALS(), self._show_terms), *super().pages()]

    def ways_out(self) -> list[Button]:
        """After its last card an evening is left by closing it, which gives the seals."""
        answers = {Story.PLAY_ON(): None, Story.AFRESH(): self._hosting.afresh}
        ask = partial(QuestionPage, self.stage, Story.AFRESH(), Story.ASK_AFRESH(), answers)
        early = (
            Button(Story.AFRESH(), lambda: self.stack.open(ask())),
            Button(Paused.LEAVE_TABLE(), self._hosting.leave),
        )
        may_leave = not self._attempt.is_played_out or self._attempt.is_held_up
        return [*(early if may_leave else ()), *super().ways_out()]

    def remarks(self) -> list[str]:
        return [Paused.SAVED() * self._hosting.is_saving()]

    def _onward(self) -> Button:
        if self._attempt.is_played_out:
            return Button(Story.FAREWELL(), self._hosting.close)
        return Button((AtDrive.NEXT if self._attempt.evening.is_drive else Summary.NEXT_HAND)(), self._go_on)

    def _go_on(self) -> None:
        self._matches.leave()
        self._attempt.go_on()
        if self._attempt.session is self.session:
            self._matches.hold(self.session)
            self._start_marking()
        else:
            EveningMode(self._matches, self._attempt, self._hosting).start()

    def _start_marking(self) -> None:
        self.stage.jobs.add(Job(self._marking()), while_=lambda: self._matches.session is self.session)

    def _marking(self) -> Work[None]:
        """A card a tick while the hand is played, and faster once the player is waiting."""
        while not self._attempt.marked:
            for _ in range(_WORK_A_TICK if self.session.finished else 1):
                self._attempt.work()
            yield

    def _when_marked(self, action: Report) -> None:
        """A Confirm that comes too soon is not lost."""
        self._once_marked = action
        self._act_if_marked()

    def _act_if_marked(self) -> None:
        if self._attempt.marked and self._once_marked:
            action, self._once_marked = self._once_marked, None
            action()

    def _show_standings(self) -> None:
        self.stack.open(DriveStandings(self.stage, self._attempt, lambda: [self._onward()]))

    def _show_terms(self) -> None:
        maxims = self._attempt.evening.maxims
        more = [Button(Story.MAXIMS(), lambda: self.stack.open(Maxims(self.stage, maxims)))] * bool(maxims)
        self.stack.open(Terms(self.stage, self._attempt, self._hosting.held, more))

"""The flow at the table for an evening of the Season, or a drive."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from whist.engine import Card, CardPlayed, Dealt
from whist.features.coach.analysis import Subject
from whist.features.season.attempt import Attempt
from whist.features.season.career import Career
from whist.features.season.evenings import NEWCOMER
from whist.features.season.whispers import after_a_card, before_a_card
from whist.table.events import Happening, TurnCame, Undone
from whist.table.session import Session
from whist.table.sight import Sight
from whist.thinking.jobs import Job, Work
from whist.ui.coach.review_flow import review_of
from whist.ui.input.intents import Do
from whist.ui.match.flow import MatchFlow
from whist.ui.menu.page import QuestionPage
from whist.ui.menu.rows import Button
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import PALE_GOLD
from whist.ui.season.goals import so_far
from whist.ui.season.pages import Maxims, Terms
from whist.ui.season.summary import DriveStandings, EveningSummary
from whist.ui.shell.scene import Report
from whist.ui.table.flow import TableFlow
from whist.ui.table.prompts import with_keys
from whist.ui.table.scenes.hand_summary import HandSummary
from whist.words.phrase import Wording
from whist.words.season import AtDrive, Story
from whist.words.table import Paused, Summary

_WORK_A_TICK = 4  # cards
_READING = 200  # ticks in which to read a remark


class EveningExits(NamedTuple):
    """The ways out of an evening's table."""

    close: Report
    begin_afresh: Report
    leave: Report


class EveningTable(TableFlow):
    """A table at which an attempt is played. Where the seats change between hands, each hand has a new one."""

    session: Session

    def __init__(self, matches: MatchFlow, career: Career, attempt: Attempt, exits: EveningExits) -> None:
        evening = attempt.evening
        matches.hold(attempt.session)
        self.place = evening.place
        super().__init__(matches.parts, attempt.session, evening.open_seats)
        self._matches = matches
        self._career = career
        self._attempt = attempt
        self._exits = exits
        self._is_confirmed = False
        self._remark: Wording | None = None  # the coach's, on the card just played
        self.table.title = lambda: evening.title
        if evening.hands:
            progress = partial(so_far, attempt, evening.goals[0], len(attempt.marks))
            phrase = Story.ROUND if evening.is_drive else Story.HAND
            self.table.in_place_of_points = progress, partial(phrase, evening.hands, number=attempt.number + 1)

    def start(self) -> None:
        super().start()
        self._start_marking()

    def see(self, events: tuple[Happening, ...], sight: Sight) -> None:
        for event in events:
            if isinstance(event, CardPlayed) and event.seat is NEWCOMER:
                self._notice(event.card)
            elif isinstance(event, Undone | Dealt) or event == TurnCame(NEWCOMER):
                self._remark = None
                self.director.acts.linger = 0
        super().see(events, sight)

    def caption(self, *, on_turn: bool) -> str:
        attempt = self._attempt
        sight = self.table.sight
        if attempt.evening.repeats_a_deal(attempt.number) and len(sight.held(NEWCOMER)) == 13:
            return Story.SAME_DEAL()
        whisper = self._whisper(on_turn=on_turn)
        if not whisper:
            return ""
        words = Story.WHISPER(words=whisper)
        if attempt.number or sight.tricks or not on_turn:
            return words
        return with_keys(words, self.stage.input.cap(Do.CONFIRM), first=True)

    def adorn(self, canvas: Canvas) -> None:
        """Draw the coach at the newcomer's elbow."""
        if self._attempt.evening.coach:
            chair = self.table.layout.chairs[NEWCOMER].cameo
            beside = canvas.box.right - chair.centerx, chair.bottom
            above = chair.centerx + 6, chair.top - 40
            box = FRect(0, 0, 72, 90).move_to(midbottom=beside if canvas.upright else above)
            coach = self._attempt.player(self._attempt.evening.coach)
            draw_face(canvas, coach, "", box, "vexed" if self._remark else "")
            canvas.text(coach.shown_name, around((box.centerx, box.bottom + 12), 170, 22), 15, PALE_GOLD, italic=True)

    def summary(self) -> HandSummary:
        return EveningSummary(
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
        attempt = self._attempt
        review = Button(Summary.REVIEW(), self._review)
        if attempt.may_be_closed and not attempt.over:
            close = Button(Story.FAREWELL(), self._exits.close)
            if attempt.mastery_is_in_reach:
                return [Button(Story.FOR_MASTERY_PLAY_ON(), self._go_on), close, review]
            return [close, Button(Summary.NEXT_HAND(), self._go_on), review]
        standings = Button(AtDrive.STANDINGS(), self._show_standings)
        onward = standings if attempt.evening.is_drive else self._onward()
        if not attempt.marked:
            onward = Button(onward.label, self._confirm_once_marked)
        if attempt.is_played_out:
            return [onward, review]
        return [onward, review, Button(Summary.LEAVE(), self._exits.leave)]

    def pages(self) -> list[Button]:
        return [Button(Story.GOALS(), self._show_terms), *super().pages()]

    def ways_out(self) -> list[Button]:
        if not self._attempt.may_be_left:
            return super().ways_out()
        return [
            Button(Story.AFRESH(), self._ask_to_begin_afresh),
            Button(Paused.LEAVE_TABLE(), self._exits.leave),
            *super().ways_out(),
        ]

    def remarks(self) -> list[str]:
        return [Paused.SAVED()] if self._career.is_saving else []

    def _review(self) -> None:
        self.stack.open(review_of(self.parts, [Subject.of_session(self.session)]))

    def _ask_to_begin_afresh(self) -> None:
        answers = {Story.PLAY_ON(): None, Story.AFRESH(): self._exits.begin_afresh}
        self.stack.open(QuestionPage(self.stage, Story.AFRESH(), Story.ASK_AFRESH(), answers))

    def _onward(self) -> Button:
        if self._attempt.is_played_out:
            return Button(Story.FAREWELL(), self._exits.close)
        label = AtDrive.NEXT if self._attempt.evening.is_drive else Summary.NEXT_HAND
        return Button(label(), self._go_on)

    def _go_on(self) -> None:
        self._matches.leave()
        self._attempt.go_on()
        if self._attempt.session is self.session:
            self._matches.hold(self.session)
            self._start_marking()
        else:
            EveningTable(self._matches, self._career, self._attempt, self._exits).start()

    def _start_marking(self) -> None:
        self.stage.jobs.add(Job(self._marking()), while_=lambda: self._matches.session is self.session)

    def _marking(self) -> Work[None]:
        """A card a tick while the hand is played, and faster once the player is waiting."""
        while not self._attempt.marked:
            for _ in range(_WORK_A_TICK if self.session.finished else 1):
                self._attempt.work()
            yield

    def _confirm_once_marked(self) -> None:
        """A Confirm that comes before the marks is not lost. What it does depends on them."""
        self._is_confirmed = True

    def _act_if_marked(self) -> None:
        if self._attempt.marked and self._is_confirmed:
            self._is_confirmed = False
            self.next_steps()[0].action()

    def _whisper(self, *, on_turn: bool) -> str:
        evening = self._attempt.evening
        if self._remark:
            return self._remark()
        if not evening.coach or not on_turn or self.session.hint_is_wanted:
            return ""
        view = self.table.sight.view(NEWCOMER)
        return before_a_card(view, evening.maxims, with_basics=self._attempt.number < evening.basics)

    def _notice(self, card: Card) -> None:
        """Have the coach remark on the card if it was a blunder, and the trick lie until that has been read."""
        if self._attempt.evening.coach:
            self._remark = after_a_card(self.table.sight.view(NEWCOMER), card, self._attempt.evening.maxims)
            self.director.acts.linger = _READING if self._remark else 0

    def _show_standings(self) -> None:
        self.stack.open(DriveStandings(self.stage, self._attempt, lambda: [self._onward()]))

    def _show_terms(self) -> None:
        evening = self._attempt.evening
        buttons = []
        if evening.maxims:
            buttons.append(Button(Story.MAXIMS(), lambda: self.stack.open(Maxims(self.stage, evening.maxims))))
        self.stack.open(Terms(self.stage, self._attempt, self._career.seals_of(evening), buttons))

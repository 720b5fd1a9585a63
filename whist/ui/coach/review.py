"""The review: the scene in which the coach explains a finished hand."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, NamedTuple

from whist.engine import CardPlayed, Hand, Seat
from whist.features.coach.analysis import Subject
from whist.features.coach.study import AS_DEALT, Study
from whist.table.spoken import the_hands
from whist.thinking.jobs import Job
from whist.ui.coach.choices import chips
from whist.ui.coach.commentary import Comment, on_the_card, on_the_deal, on_the_line
from whist.ui.coach.playback import Frame, Playback
from whist.ui.coach.review_board import ReviewBoard
from whist.ui.coach.review_picture import draw_result, draw_review
from whist.ui.coach.verdict import trick_at
from whist.ui.input.intents import JUMPS, SCROLLS, STEPS, Do, Intent
from whist.ui.menu.rows import Button
from whist.ui.paint.canvas import Canvas, Point
from whist.ui.paint.transcript import transcribe
from whist.ui.paint.tween import PACE
from whist.ui.shell.scene import Report, Scene
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.ui.table.aloud import answer
from whist.ui.table.bar import Tool, ToolBar
from whist.words.coach.review import Reviewing
from whist.words.glossary import Glossary, Term
from whist.words.names import seat_name
from whist.words.title import Common

WATCHING = 300  # ticks for which each trick of par lies on the table, once its reason is there to read


class Exits(NamedTuple):
    """The callbacks for where a review may lead. It has a button for each that is given."""

    play_on: Callable[[Subject, Hand, Seat], object]
    more: Callable[[Callable[[], list[Button]]], object] | None = None  # opens a page of the lesser buttons
    watch_par: Callable[[Subject], object] | None = None
    replay: Report | None = None
    leave: Report | None = None  # in place of closing
    glossary: Report | None = None


class Review(Scene):
    """The scene that shows a hand with all its cards open, and the coach's word on any card in it.

    It opens on the costliest card. Confirm plays that card's two lines, then goes to the next costliest, and at last
    leaves. Anywhere else, Confirm goes to the next trick.
    """

    name = "review"
    needs_the_expert = True
    playback: Playback | None
    chosen: int | None  # one of the alternatives, if the focus is among them
    _play_shown: int

    def __init__(
        self, stage: Stage, subjects: Sequence[Subject], exits: Exits, terms: Collection[Term], *, of_par: bool = False
    ) -> None:
        """`of_par` is for the hand in which par was made, which plays itself until the player does anything."""
        super().__init__(stage)
        self._subjects = subjects
        self._exits = exits
        self._terms = terms  # those that the player has learnt
        self._of_par = of_par
        self._autoplay_ticks: float | None = 0 if of_par else None  # on this trick; None once it is stopped
        self._open(0)
        self.bar = ToolBar(stage, self.board, self._tools)

    @property
    def animating(self) -> bool:
        plays_itself = self._autoplay_ticks is not None or self.playback is not None
        return self.study.is_at_work or self.board.moving or plays_itself

    @property
    def _frame(self) -> Frame | None:
        return self.playback.frame if self.playback else None

    def watched_job(self) -> Job[Any] | None:
        return self.study.job()

    def handle(self, intent: Intent) -> None:
        if not intent.is_a_person:
            return
        study = self.study
        self.stage.speech.say(answer(intent.do, study.sight(), self.board.narrator, study.seat))
        if intent.do is not Do.HOVER:
            self._autoplay_ticks = None
            was_playing = self.playback is not None
            self.playback = None
            if was_playing and intent.do is Do.BACK:
                return
        if not intent.at and self.bar.focus is None and self._among_alternatives(intent):
            return
        if self.bar.handle(intent):
            return
        if step := STEPS.get(intent.do):
            study.show(study.play + step)
        elif step := (JUMPS | SCROLLS).get(intent.do):
            study.show_trick(study.trick + step)
        elif intent.do is Do.CONFIRM and intent.at:
            self._click(intent)
        elif intent.do is Do.CONFIRM:
            self._go_forward(may_leave=not intent.hasty)
        elif intent.do is Do.MENU:
            self._next_hand()

    def update(self) -> None:
        pace = PACE[self.stage.settings.speed]
        study = self.study
        study.tick()
        if self._autoplay_ticks is not None and (study.worth or not study.alternatives):
            self._autoplay_ticks += pace
            if self._autoplay_ticks > WATCHING:
                study.show_trick(study.trick + 1)
                self._autoplay_ticks = 0 if study.trick < study.tricks else None
        if self.playback:
            self.playback.update(pace)
            if not self.playback.frame:
                self.playback = None
        self._update_board()
        self.board.update(pace)

    def draw(self, canvas: Canvas) -> None:
        draw_review(canvas, self.board, self.study, self._frame, self.chosen, self._comment())
        self._draw_verdict(canvas)
        self.bar.draw(canvas)

    def reading(self) -> Reading:
        """The expert's answers are read once they are whole."""
        study = self.study
        heading, text = self._comment()
        lines = [heading]
        focus = ""
        if self.playback and self.board.focus:
            seat, card = self.board.tricks[-1].plays[-1]
            focus = self.board.narrator.tell(CardPlayed(seat, card)).headline
        elif not study.alternatives:
            lines += [text, *the_hands(study.sight(), self.board.narrator, study.seat)]
        elif study.alternatives.done or study.mistake:
            focus = text
        if study.analysis.done or study.analysis.is_held_up:
            lines += transcribe(self.stage.canvas, self._draw_verdict)
        return Reading(lines, self.bar.focus_aloud() or focus)

    def _comment(self) -> Comment:
        study = self.study
        if self._frame:
            return on_the_line(study, self._frame)
        if study.alternatives:
            return on_the_card(study, self.chosen, self._terms)
        if self._of_par:
            return Comment(Reviewing.PAR_AS_DEALT(), Reviewing.PAR_IS(seat=seat_name(study.seat)))
        return on_the_deal(study, self.number, len(self._subjects))

    def _update_board(self) -> None:
        """Have the board show the line being played, or else the card in question."""
        study = self.study
        if study.play != self._play_shown:
            self._play_shown = study.play
            self.chosen = None
        before = self.board.focus
        if self._frame:
            hand = self._frame.hand
            self.board.show(hand, hand.plays[-1])
        else:
            hand = study.subject.hand
            self.board.show(hand, None if study.play == AS_DEALT else hand.plays[study.play])
        if self.board.focus != before:
            self.stage.audio.play("card" if self.board.moving else "tick")

    def _draw_verdict(self, canvas: Canvas) -> None:
        draw_result(canvas, self.board, self.study, of_par=self._of_par)

    def _tools(self) -> list[Tool]:
        study = self.study
        tools = [Tool(Common.BACK(), Do.BACK, self._leave)]
        if not self._of_par:
            label = Reviewing.SHOW_LINES()
            widest = f"MMM {label}"  # room for a key's cap whatever the device, so that the row holds still
            if self._has_lines_to_show:
                label = f"{self.stage.input.cap(Do.CONFIRM)} {label}".strip()
            tools.append(Tool(label, None, self._play_lines, study.mistake is not None, widest=widest))
            is_any = bool(study.analysis.costly)
            tools.append(Tool(Reviewing.NEXT_COSTLY(), Do.HINT, self._next_costly, is_any, repeats=True))
        tools.append(Tool(Reviewing.PLAY_ON(), Do.LAST_TRICK, self._play_on, study.trick < 13))
        if self._exits.more:
            tools.append(Tool(Reviewing.MORE(), None, partial(self._exits.more, self._more_buttons)))
        return tools

    def _more_buttons(self) -> list[Button]:
        exits = self._exits
        buttons = [Button(Reviewing.SEAT(seat=seat_name(self.study.seat.left)), self._next_seat)]
        if self.study.analysis.par_hand:
            buttons.append(Button(Reviewing.WATCH_PAR(), self._watch_par))
        if exits.replay:
            buttons.append(Button(Reviewing.REPLAY(), exits.replay))
        if len(self._subjects) > 1:
            buttons.append(Button(Reviewing.EARLIER_HAND(), partial(self._open, self.number - 1)))
            buttons.append(Button(Reviewing.LATER_HAND(), partial(self._open, self.number + 1)))
        if exits.glossary:
            buttons.append(Button(Glossary.HEADING(), exits.glossary))
        return buttons

    def _among_alternatives(self, intent: Intent) -> bool:
        """Down goes through them, and Up comes back out. Returns whether `intent` was for them."""
        choices = self.study.alternatives
        if not choices:
            return False
        if intent.do is Do.DOWN:
            self._choose(0 if self.chosen is None else (self.chosen + 1) % len(choices.choices))
        elif self.chosen is not None and intent.do in (Do.UP, Do.BACK):
            self._choose(self.chosen - 1 if self.chosen and intent.do is Do.UP else None)
        elif self.chosen is not None and intent.do is Do.CONFIRM and self.study.trick < 13:
            self._play_on()
        else:
            return False
        return True

    def _choose(self, place: int | None) -> None:
        self.chosen = place
        self.stage.audio.play("tick")

    def _click(self, intent: Intent) -> None:
        study = self.study
        regions = self.board.regions
        plays = study.subject.hand.plays
        boxes = chips(regions.panel, len(study.alternatives.choices)) if study.alternatives else []

        def chip_at(point: Point) -> int | None:
            return next((place for place, box in enumerate(boxes) if box.inflate(4, 4).collidepoint(point)), None)

        place = intent.target(chip_at)
        card = intent.target(self.board.card_at)
        if place is not None:
            self._choose(place)
        elif card in plays:
            study.show(plays.index(card))
        elif trick := intent.target(partial(trick_at, regions.line)):
            study.show_trick(trick)

    @property
    def _has_lines_to_show(self) -> bool:
        return self.study.mistake is not None and self.study.play not in self._lines_seen

    def _go_forward(self, *, may_leave: bool) -> None:
        study = self.study
        is_costly = study.play in study.analysis.costly and study.analysis.all_judged
        if self._has_lines_to_show:
            self._play_lines()
        elif is_costly and study.next_costly is not None:
            study.show(study.next_costly)
        elif not is_costly and study.trick < study.tricks:
            study.show_trick(study.trick + 1)
        elif may_leave:
            self._next_hand()

    def _play_lines(self) -> None:
        if self.study.mistake:
            self._lines_seen.add(self.study.play)
            self.chosen = None
            self.playback = Playback(self.study.mistake)

    def _next_costly(self) -> None:
        study = self.study
        if study.analysis.costly:
            study.show(study.analysis.worst_first[0] if study.next_costly is None else study.next_costly)

    def _open(self, number: int) -> None:
        self.number = number % len(self._subjects)
        subject = self._subjects[self.number]
        self.study = Study(subject, of_par=self._of_par)
        self.board = ReviewBoard(self.stage.canvas, subject.hand, subject.players)
        self.playback = None
        self.chosen = None
        self._play_shown = AS_DEALT
        self._lines_seen: set[int] = set()

    def _next_hand(self) -> None:
        if self.number + 1 < len(self._subjects):
            self._open(self.number + 1)
        else:
            self._leave()

    def _next_seat(self) -> None:
        self.study.judge(self.study.seat.left)

    def _play_on(self) -> None:
        if self.study.trick < 13:
            self._exits.play_on(self.study.subject, self.study.to_play_on(self.chosen), self.study.seat)

    def _watch_par(self) -> None:
        par = self.study.par_subject()
        if self._exits.watch_par and par:
            self._exits.watch_par(par)

    def _leave(self) -> None:
        if self._exits.leave:
            self._exits.leave()
        else:
            self.close()

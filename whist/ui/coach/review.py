"""The review: the scene in which a finished hand is gone through card by card."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from whist.engine import CardPlayed, Hand, Match, Seat
from whist.features.coach.analysis import Alternatives, Analysis, Subject
from whist.model.player import THE_EXPERT
from whist.table.sight import EVERY_SEAT, Sight
from whist.table.spoken import the_hands
from whist.thinking.jobs import Job
from whist.ui.coach.choices import chips, draw_choices, draw_panel, introduction
from whist.ui.coach.review_board import ReviewBoard
from whist.ui.coach.verdict import draw_line, draw_verdict, trick_at
from whist.ui.input.intents import JUMPS, POINTER, SCROLLS, STEPS, Do, Intent
from whist.ui.paint.canvas import Canvas, Point
from whist.ui.paint.lettering import key
from whist.ui.paint.transcript import transcribe
from whist.ui.paint.tween import PACE
from whist.ui.shell.scene import Report, Scene
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.ui.table.aloud import answer
from whist.ui.table.bar import Tool, ToolBar
from whist.words.coach.review import Reviewing
from whist.words.glossary import Glossary
from whist.words.names import card_sign, seat_name
from whist.words.title import Common

AS_DEALT = -1
WATCHING = 300  # ticks for which each trick of par lies on the table, once its reason is there to read
HEAD_START = 180  # ticks for which the cards asked about go first, before the marking of costly ones takes over


class Exits(NamedTuple):
    """The callbacks for where a review may lead. It has a button for each that is given."""

    play_on: Callable[[Subject, Hand, Seat], object] | None = None
    watch_par: Callable[[Subject], object] | None = None
    replay: Report | None = None
    leave: Report | None = None  # in place of closing
    glossary: Report | None = None


class Review(Scene):
    """The scene that shows a hand with all its cards open, and the expert's opinion of any card in it."""

    name = "review"
    needs_the_expert = True

    def __init__(self, stage: Stage, subjects: Sequence[Subject], exits: Exits, *, of_par: bool = False) -> None:
        """`of_par` is for the hand in which par was made, which plays itself until the player does anything."""
        super().__init__(stage)
        self._subjects = subjects
        self._exits = exits
        self._of_par = of_par
        self._autoplay_ticks: float | None = 0 if of_par else None  # on this trick; None once it is stopped
        self.play = AS_DEALT  # the place among the hand's cards of the one in question
        self.alternatives: Alternatives | None = None
        self.chosen: int | None = None  # one of those, if the focus is among them
        self._open(0)
        self.bar = ToolBar(stage, self.board, self._tools)

    @property
    def trick(self) -> int:
        """The one on show, from 1."""
        return self.play // 4 + 1

    @property
    def animating(self) -> bool:
        thinking = not self.analysis.done or (self.alternatives is not None and not self.alternatives.done)
        if self.subject.thinker.is_unavailable:
            thinking = False
        return thinking or self.board.moving or self._autoplay_ticks is not None

    @property
    def _is_explained(self) -> bool:
        choices = self.alternatives
        return not choices or choices.worth_at(choices.place_of(choices.played)) is not None

    def handle(self, intent: Intent) -> None:
        if not intent.is_a_person:
            return
        self.stage.speech.say(answer(intent.do, self._sight(), self.board.narrator, self.seat))
        if intent.do is not Do.HOVER:
            self._autoplay_ticks = None
        if not intent.at and self.bar.focus is None and self._among_alternatives(intent):
            return
        if self.bar.handle(intent):
            return
        if step := STEPS.get(intent.do):
            self._show(self.play + step)
        elif step := (JUMPS | SCROLLS).get(intent.do):
            self._show_trick(self.trick + step)
        elif intent.do is Do.CONFIRM and intent.at:
            self._click(intent)
        elif intent.do is Do.CONFIRM and self.trick < self._tricks:
            self._show_trick(self.trick + 1)
        elif intent.do is Do.MENU or (intent.do is Do.CONFIRM and not intent.hasty):
            self._next_hand()

    def update(self) -> None:
        pace = PACE[self.stage.settings.speed]
        if self.alternatives and not self.alternatives.done:
            self._alternatives_ticks += 1
        if self._autoplay_ticks is not None and self._is_explained:
            self._autoplay_ticks += pace
            if self._autoplay_ticks > WATCHING:
                self._show_trick(self.trick + 1)
                self._autoplay_ticks = 0 if self.trick < self._tricks else None
        self.board.update(pace)

    def draw(self, canvas: Canvas) -> None:
        board = self.board
        choices = self.alternatives
        regions = self.board.regions
        worth = choices.worth_at(choices.place_of(choices.played)) if choices else None
        board.starred = worth.best.card if worth and worth.is_known and not worth.is_equal else None
        board.lit = choices.choices[self.chosen] if choices and self.chosen is not None else ()
        board.costly = [each.card for each in (*self.analysis.costly.values(), worth) if each and each.is_costly]
        board.draw(canvas)
        draw_line(canvas, regions.line, self.analysis, self.seat, self.trick)
        self._draw_verdict(canvas)
        if choices:
            place = choices.place_of(choices.played) if self.chosen is None else self.chosen
            draw_choices(canvas, regions.panel, self._headings(choices), choices, place, self._prompt(choices))
        else:
            draw_panel(canvas, regions.panel, *self._as_dealt())
        self.bar.draw(canvas)

    def reading(self) -> Reading:
        """The expert's answers are read once they are whole."""
        choices = self.alternatives
        lines: list[str] = []
        focus = ""
        if choices:
            place = choices.place_of(choices.played) if self.chosen is None else self.chosen
            lines.append(". ".join(self._headings(choices)))
            if choices.done and (worth := choices.worth_at(place)):
                focus = f"{worth.say()} {self._prompt(choices)}"
        else:
            lines += [*self._as_dealt(), *the_hands(self._sight(), self.board.narrator, self.seat)]
        if self.analysis.done or self.analysis.is_held_up:
            lines += transcribe(self.stage.canvas, self._draw_verdict)
        return Reading(lines, self.bar.focus_aloud() or focus)

    def watched_job(self) -> Job[None]:
        """The card asked about, or else the whole hand. Somebody who keeps stepping must not starve the marking."""
        if not self.alternatives or self.alternatives.done:
            return self.analysis
        if self._alternatives_ticks > HEAD_START and not self.analysis.all_judged:
            return self.analysis
        return self.alternatives

    def _sight(self) -> Sight:
        """Every hand, just before the card in question."""
        subject = self.subject
        hand = self.subject.before(max(0, self.play))
        return Sight.of(Match(subject.rules, hand=hand, opening_score=subject.score), EVERY_SEAT)

    def _draw_verdict(self, canvas: Canvas) -> None:
        taken = self.subject.hand.won[self.seat.side] if self.subject.hand.over else None
        par = self.analysis.par
        if self._of_par:
            par = taken
            taken = None
        draw_verdict(canvas, self.board.regions.verdict, self.analysis, self.seat, par, taken)

    def _tools(self) -> list[Tool]:
        exits = self._exits
        last = len(self.subject.hand.plays) - 1
        costly = bool(self.analysis.costly)
        earlier = Reviewing.EARLIER_CARD(key=key("left"))
        later = Reviewing.LATER_CARD(key=key("right"))
        seats = [Reviewing.SEAT(seat=seat_name(seat)) for seat in Seat]
        hands = {Reviewing.EARLIER_HAND: self.number - 1, Reviewing.LATER_HAND: self.number + 1}
        tools = [
            Tool(Common.BACK(), Do.BACK, self._leave),
            Tool(earlier, None, lambda: self._show(self.play - 1), self.play > AS_DEALT, repeats=True),
            Tool(later, None, lambda: self._show(self.play + 1), self.play < last, repeats=True),
        ]
        if not self._of_par:
            tools.append(Tool(Reviewing.NEXT_COSTLY(), Do.HINT, self._next_costly, costly, repeats=True))
            tools.append(Tool(seats[self.seat], None, self._next_seat, widest=seats[Seat.SOUTH], repeats=True))
        if exits.play_on:
            tools.append(Tool(Reviewing.PLAY_ON(), Do.LAST_TRICK, self._play_on, self.trick < 13))
        if exits.watch_par:
            tools.append(Tool(Reviewing.WATCH_PAR(), None, self._watch_par, self.analysis.par is not None))
        if len(self._subjects) > 1:
            tools += [Tool(label(), None, partial(self._open, number), repeats=True) for label, number in hands.items()]
        if exits.glossary:
            tools.append(Tool(Glossary.HEADING(), Do.GLOSSARY, exits.glossary))
        if exits.replay:
            tools.append(Tool(Reviewing.REPLAY(), None, exits.replay))
        return tools

    def _among_alternatives(self, intent: Intent) -> bool:
        """Down goes through them, and Up comes back out. Returns whether `intent` was for them."""
        if not self.alternatives:
            return False
        if intent.do is Do.DOWN:
            self._choose(0 if self.chosen is None else (self.chosen + 1) % len(self.alternatives.choices))
        elif self.chosen is not None and intent.do in (Do.UP, Do.BACK):
            self._choose(self.chosen - 1 if self.chosen and intent.do is Do.UP else None)
        elif self.chosen is not None and intent.do is Do.CONFIRM and self._exits.play_on and self.trick < 13:
            self._play_on()
        else:
            return False
        return True

    def _choose(self, place: int | None) -> None:
        self.chosen = place
        self.stage.audio.play("tick")

    def _click(self, intent: Intent) -> None:
        regions = self.board.regions
        plays = self.subject.hand.plays
        boxes = chips(regions.panel, len(self.alternatives.choices)) if self.alternatives else []

        def chip_at(point: Point) -> int | None:
            return next((place for place, box in enumerate(boxes) if box.inflate(4, 4).collidepoint(point)), None)

        if (place := intent.target(chip_at)) is not None:
            self._choose(place)
        elif (card := intent.target(self.board.card_at)) and card in plays:
            self._show(plays.index(card))
        elif trick := intent.target(partial(trick_at, regions.line)):
            self._show_trick(trick)

    def _open(self, number: int) -> None:
        self.number = number % len(self._subjects)
        self.subject = subject = self._subjects[self.number]
        self._tricks = (len(subject.hand.plays) + 3) // 4
        self.board = ReviewBoard(self.stage.canvas, subject.hand, subject.players)
        self.play = AS_DEALT
        self.alternatives = None
        self.chosen = None
        self._judge(subject.seats[0] if subject.seats else Seat.SOUTH)

    def _next_hand(self) -> None:
        if self.number + 1 < len(self._subjects):
            self._open(self.number + 1)
        else:
            self._leave()

    def _judge(self, seat: Seat) -> None:
        self.seat = seat
        self.analysis = Analysis(self.subject, seat, finds_par=not self._of_par)
        self._alternatives_ticks = 0

    def _show(self, play: int) -> None:
        plays = self.subject.hand.plays
        if AS_DEALT <= play < len(plays) and play != self.play:
            self.stage.audio.play("tick" if play // 4 == self.play // 4 else "card")
            self.play = play
            self.chosen = None
            self.board.focus = None if play == AS_DEALT else plays[play]
            self.alternatives = None if play == AS_DEALT else Alternatives(self.subject, play)

    def _show_trick(self, trick: int) -> None:
        """Show that trick, at the seat's own card if the record goes so far."""
        if 0 <= trick <= self._tricks:
            own = [AS_DEALT, *self.subject.plays_of(self.seat), len(self.subject.hand.plays) - 1]
            self._show(own[trick])

    def _next_costly(self) -> None:
        if plays := list(self.analysis.costly):
            self._show(next((play for play in plays if play > self.play), plays[0]))

    def _next_seat(self) -> None:
        self._judge(self.seat.left)
        self._show_trick(self.trick)

    def _play_on(self) -> None:
        """Play on from here: with the chosen alternative, or else with the card played if it was not this seat's."""
        hand = self.subject.before(max(0, self.play))
        choices = self.alternatives
        if choices and self.chosen is not None:
            hand = hand.play(choices.card_at(self.chosen))
        elif choices and hand.turn is not self.seat:
            hand = hand.play(choices.played)
        if self._exits.play_on and self.trick < 13:
            self._exits.play_on(self.subject, hand, self.seat)

    def _watch_par(self) -> None:
        if self._exits.watch_par and (hand := self.analysis.par_hand):
            players = list(self.subject.players)
            players[self.seat] = THE_EXPERT
            self._exits.watch_par(self.subject._replace(hand=hand, players=tuple(players), seats=(self.seat,)))

    def _leave(self) -> None:
        if self._exits.leave:
            self._exits.leave()
        else:
            self.close()

    def _headings(self, choices: Alternatives) -> tuple[str, str]:
        cut_short = self.trick == self._tricks and not self.subject.hand.over
        told = self.board.narrator.tell(CardPlayed(choices.view.seat, choices.played), self.play % 4)
        heading = Reviewing.RECORD_ENDS if cut_short else Reviewing.TRICK
        return heading(number=self.trick), told.headline

    def _prompt(self, choices: Alternatives) -> str:
        if self.chosen is None or not self._exits.play_on or self.trick == 13 or self.stage.input.device == POINTER:
            return ""
        return Reviewing.TRY_IT(key=self.stage.input.cap(Do.CONFIRM), card=card_sign(choices.card_at(self.chosen)))

    def _as_dealt(self) -> tuple[str, str]:
        if self._of_par:
            return Reviewing.PAR_AS_DEALT(), Reviewing.PAR_IS(seat=seat_name(self.seat))
        return introduction(self.subject, self.number, len(self._subjects), self.stage.input.cap(Do.CONFIRM))

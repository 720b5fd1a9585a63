"""Stepping through a hand with all the cards face up, while the expert looks for the costly ones."""

from collections.abc import Sequence
from functools import partial

from whist.engine import Seat, TrickWon
from whist.session.analysis import Analysis, Costly, Subject
from whist.session.sight import EVERY_SEAT
from whist.ui.input.intents import SCROLLS, STEPS, Do, Intent
from whist.ui.menu.rows import cycle
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.lettering import key
from whist.ui.paint.theme import CRIMSON, GOLD, IVORY, NAVY, NIGHT
from whist.ui.shell.scene import Report, Scene
from whist.ui.shell.stage import Stage
from whist.ui.table.bar import Bar, Tool
from whist.ui.table.director import PACE
from whist.ui.table.painter import draw_ribbon, draw_table
from whist.ui.table.table import Table
from whist.ui.table.verdict import draw_verdict
from whist.words.names import card_sign, seat_name
from whist.words.table import Reviewing, tricks_in_words
from whist.words.title import Common


class Review(Scene):
    name = "review"
    needs_the_expert = True

    def __init__(
        self, stage: Stage, subjects: Sequence[Subject], *, replay: Report | None = None, leave: Report | None = None
    ) -> None:
        super().__init__(stage)
        self._subjects, self._replay, self._on_leaving = subjects, replay, leave
        self._open(0)

    @property
    def lively(self) -> bool:
        return self.table.moving or not self.analysis.done

    @property
    def costly(self) -> Costly | None:
        """The costly card in the trick on show, if there is one."""
        return next((costly for costly in self.analysis.costly if costly.index // 4 + 1 == self.trick), None)

    def handle(self, intent: Intent) -> None:
        if not intent.is_a_person or self.bar.handle(intent):
            return
        if step := (STEPS | SCROLLS).get(intent.do):
            self._step(step)
        elif intent.do is Do.CONFIRM and not intent.slid and self.trick < self._tricks:
            self._step(1)
        elif intent.do is Do.MENU or (intent.do is Do.CONFIRM and not intent.hasty and not intent.at):
            self._onward()

    def update(self) -> None:
        self.analysis.step()
        self.table.marked = self.costly.better if self.costly else None
        self.table.update(PACE[self.stage.settings.speed])

    def draw(self, canvas: Canvas) -> None:
        hand, layout = self.subject.hand, self.table.layout
        draw_table(canvas, self.table)
        draw_verdict(canvas, layout, self.analysis, hand.won[self.seat.side] if hand.over else None, self.trick)
        draw_ribbon(canvas, layout, self._caption(), IVORY if self.costly else NIGHT)
        self._draw_tags(canvas)
        self.bar.draw(canvas)

    def _draw_tags(self, canvas: Canvas) -> None:
        trick, costly = self.table.trick, self.costly
        tags = {trick.cards[0]: (Reviewing.LED(), NAVY)} if trick and trick.cards else {}
        if costly:
            tags[costly.played] = Reviewing.COSTLY_LEAD() if costly.played in tags else Reviewing.COSTLY(), CRIMSON
        for card, (words, ground) in tags.items():
            pose = self.table.pose(card)
            box = around((pose.x, pose.y + pose.height * 0.04), canvas.measure(words, 14)[0] + 18, 24)
            canvas.plate(box, ground, GOLD, radius=12)
            canvas.text(words, box.inflate(-10, 0), 14)

    def _tools(self) -> list[Tool]:
        earlier, later = Reviewing.EARLIER_TRICK(key=key("left")), Reviewing.LATER_TRICK(key=key("right"))
        tools = [
            Tool(Common.BACK(), Do.BACK, self._leave),
            Tool(earlier, None, partial(self._step, -1), self.trick > 0, repeats=True),
            Tool(later, None, partial(self._step, 1), self.trick < self._tricks, repeats=True),
            Tool(Reviewing.NEXT_COSTLY(), Do.HINT, self._next_costly, bool(self.analysis.costly), repeats=True),
        ]
        if len(self.subject.seats) > 1:
            labels = [Reviewing.SEAT(seat=seat_name(seat)) for seat in Seat]
            tools.append(Tool(labels[self.seat], None, self._next_seat, widest=labels[Seat.SOUTH], repeats=True))
        if len(self._subjects) > 1:
            for step, do, label in (
                (-1, Do.JUMP_LEFT, Reviewing.EARLIER_HAND),
                (1, Do.JUMP_RIGHT, Reviewing.LATER_HAND),
            ):
                tools.append(Tool(label(), do, partial(self._open, self.number + step), repeats=True))
        return tools + ([Tool(Reviewing.REPLAY(), None, self._replay)] if self._replay else [])

    def _open(self, number: int) -> None:
        self.number = number % len(self._subjects)
        self.subject = subject = self._subjects[self.number]
        self._tricks = (len(subject.hand.plays) + 3) // 4
        self.table = Table(self.stage.canvas, subject.players, subject.seats[0])
        self.table.open_seats, self.table.has_panel = EVERY_SEAT, True
        self.table.score = self.table.score_before = subject.score
        focus = self.bar.focus if hasattr(self, "bar") else None
        self.bar: Bar = Bar(self.stage, self.table, self._tools)
        self.bar.focus = focus
        self._judge(subject.seats[0])
        self._show(0)

    def _judge(self, seat: Seat) -> None:
        self.seat, self.analysis = seat, Analysis(self.subject, seat)

    def _show(self, trick: int) -> None:
        self.trick, self.table.sight = trick, self.subject.after(trick)
        self.table.show_hand(16, trick_stays=bool(trick) and not self.table.sight.trick.cards)
        self.table.turn = None

    def _step(self, by: int) -> None:
        if 0 <= self.trick + by <= self._tricks:
            self.stage.audio.play("card")
            self._show(self.trick + by)

    def _next_costly(self) -> None:
        if tricks := [costly.index // 4 + 1 for costly in self.analysis.costly]:
            self._show(next((trick for trick in tricks if trick > self.trick), tricks[0]))

    def _next_seat(self) -> None:
        self._judge(cycle(self.subject.seats, self.seat, 1))
        self.table.show_to(self.seat)

    def _onward(self) -> None:
        if self.number + 1 < len(self._subjects):
            self._open(self.number + 1)
        else:
            self._leave()

    def _leave(self) -> None:
        (self._on_leaving or self.close)()

    def _caption(self) -> str:
        trick, count = self.table.trick, len(self._subjects)
        if costly := self.costly:
            cards = {"played": card_sign(costly.played), "better": card_sign(costly.better)}
            return Reviewing.COST(1, tricks=tricks_in_words(costly.tricks), reason=costly.reason.say(), **cards)
        if not self.trick or not trick:
            hand = Reviewing.ONE_AS_DEALT(count, number=f"{self.number + 1:,}") if count > 1 else Reviewing.AS_DEALT()
            return hand if self._tricks else Reviewing.UNPLAYED(hand=hand)
        if len(trick.cards) < 4:
            return Reviewing.RECORD_ENDS(number=self.trick)
        return Reviewing.TRICK(number=self.trick, what=self.table.narrator.tell(TrickWon(trick)).detail)

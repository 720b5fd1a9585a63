"""Stepping through a hand with all the cards face up, while the expert looks for the costly ones."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from whist.ai import Level
from whist.ai.company import Player
from whist.engine import Hand, Rules, Seat
from whist.engine.seats import Pair
from whist.session.analysis import Analysis, Costly
from whist.session.sitting import Sitting
from whist.ui.input.intents import SCROLLS, STEPS, Do, Intent
from whist.ui.menu.rows import cycle
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.lettering import card_sign, key
from whist.ui.paint.theme import CRIMSON, GOLD, IVORY, NAVY, NIGHT
from whist.ui.shell.scene import Scene
from whist.ui.table.bar import Bar, Tool
from whist.ui.table.director import PACE
from whist.ui.table.painter import draw_ribbon, draw_table
from whist.ui.table.table import Table
from whist.ui.table.verdict import draw_verdict
from whist.ui.words import Sides, does, tricks_in_words

if TYPE_CHECKING:
    from whist.ui.app import App


class Subject(NamedTuple):
    """A hand to review, and the seats whose play may be judged."""

    hand: Hand
    players: tuple[Player, ...]
    rules: Rules
    score: Pair
    seats: tuple[Seat, ...]

    @classmethod
    def of(cls, sitting: Sitting) -> Subject:
        seats = tuple(sorted(sitting.people, key=lambda seat: seat is not sitting.host))
        return cls(sitting.hand, sitting.players, sitting.match.rules, sitting.match.sheet[-1].before, seats)


class Review(Scene):
    name = "review"

    def __init__(self, app: App, subjects: Sequence[Subject], replay: Callable[[], object] | None = None) -> None:
        super().__init__(app)
        self._subjects, self._replay = subjects, replay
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
        elif intent.do is Do.CONFIRM and self.trick < self._tricks:
            self._step(1)
        elif intent.do is Do.MENU or (intent.do is Do.CONFIRM and not intent.hasty and not intent.at):
            self._onward()

    def update(self) -> None:
        self.analysis.step()
        self.table.marked = self.costly.better if self.costly else None
        self.table.update(PACE[self.app.settings.speed])

    def draw(self, canvas: Canvas) -> None:
        hand, layout = self.subject.hand, self.table.layout
        draw_table(canvas, self.table, self._sides)
        draw_verdict(canvas, layout, self.analysis, hand.won[self.seat.side] if hand.over else None, self.trick)
        draw_ribbon(canvas, layout, self._caption(), IVORY if self.costly else NIGHT)
        self._draw_tags(canvas)
        self.bar.draw(canvas)

    def _draw_tags(self, canvas: Canvas) -> None:
        trick, costly = self.table.trick, self.costly
        tags = {trick.cards[0]: ("Led", NAVY)} if trick and trick.cards else {}
        if costly:
            tags[costly.played] = "Costly lead" if costly.played in tags else "Costly", CRIMSON
        for card, (words, ground) in tags.items():
            pose = self.table.pose(card, self.table.layout)
            box = around((pose.x, pose.y + pose.height * 0.04), canvas.measure(words, 14)[0] + 18, 24)
            canvas.plate(box, ground, GOLD, radius=12)
            canvas.text(words, box.inflate(-10, 0), 14)

    def _tools(self) -> list[Tool]:
        tools = [
            Tool("Back", Do.BACK, self._leave),
            Tool(f"{key('left')} Trick", None, partial(self._step, -1), self.trick > 0, repeats=True),
            Tool(f"Trick {key('right')}", None, partial(self._step, 1), self.trick < self._tricks, repeats=True),
            Tool("Costly card", Do.HINT, self._next_costly, bool(self.analysis.costly), repeats=True),
        ]
        if len(self.subject.seats) > 1:
            tools.append(Tool(f"Seat: {self.seat.label}", None, self._next_seat, widest="Seat: South", repeats=True))
        if len(self._subjects) > 1:
            for step, do, label in ((-1, Do.JUMP_LEFT, "Earlier hand"), (1, Do.JUMP_RIGHT, "Later hand")):
                tools.append(Tool(label, do, partial(self._open, self.number + step), repeats=True))
        return tools + ([Tool("Replay the deal", None, self._replay)] if self._replay else [])

    def _open(self, number: int) -> None:
        self.number = number % len(self._subjects)
        self.subject = subject = self._subjects[self.number]
        self._tricks = (len(subject.hand.plays) + 3) // 4
        self._sides = Sides(subject.players, subject.rules)
        self.table = Table(self.app, subject.players, subject.seats[0])
        self.table.open_seats, self.table.has_panel = frozenset(Seat), True
        self.table.score = self.table.score_before = subject.score
        focus = self.bar.focus if hasattr(self, "bar") else None
        self.bar: Bar = Bar(self.table, self._tools)
        self.bar.focus = focus
        self._judge(subject.seats[0])
        self._show(0)

    def _judge(self, seat: Seat) -> None:
        subject, self.seat = self.subject, seat
        # Another person at the table is taken to play by the book.
        north, east, south, west = (Level(player.level or Level.BOOK) for player in subject.players)
        levels = north, east, south, west
        self.analysis = Analysis(self.app.thinker, subject.hand, seat, levels, subject.score, subject.rules)

    def _show(self, trick: int) -> None:
        self.trick, whole = trick, self.subject.hand
        hand = Hand.start(whole.deal, whole.plays[: 4 * trick])
        self.table.show_hand(hand, 16, trick_stays=bool(trick) and not hand.trick.cards)
        self.table.turn = None

    def _step(self, by: int) -> None:
        if 0 <= self.trick + by <= self._tricks:
            self.app.audio.play("card")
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
        if len(self.app.scenes) > 1:
            self.app.close(self)
        else:
            self.app.home()

    def _caption(self) -> str:
        players, trick = self.subject.players, self.table.trick
        if costly := self.costly:
            better, played = card_sign(costly.better), card_sign(costly.played)
            return f"{played} cost about {tricks_in_words(costly.tricks)}. {better} was better. {costly.reason.say()}"
        if not self.trick or not trick:
            which = f"Hand {self.number + 1:,} of {len(self._subjects):,}" if self._subjects[1:2] else "The hand"
            return f"{which}, as it was dealt" + ("" if self._tricks else ". No play was recorded.")
        if len(trick.cards) < 4:
            return f"Trick {self.trick}: the record ends here"
        return f"Trick {self.trick}: {does(players[trick.leader], 'lead')}, and {does(players[trick.winner], 'win')}"


def watch(app: App) -> None:
    """Open the records that the command line named."""
    options, seats = app.options, tuple(Seat.SOUTH.after(turn) for turn in range(4))
    subjects = [
        Subject(
            record.hand,
            tuple(Player(record.names[seat][:24] or seat.label) for seat in Seat),
            options.record_rules,
            options.record_score,
            seats,
        )
        for record in options.records
    ]
    app.show(Review(app, subjects))

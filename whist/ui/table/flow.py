"""What the modes at the table share: each watches its session, and leads from the deal to the play to the summary."""

from collections.abc import Callable
from functools import partial
from typing import Any

from whist.engine import CutForDeal, Dealt, Seat
from whist.features.coach.signals import signals
from whist.table.actions import NextHand
from whist.table.events import DealsRanOut, Happening, Reseated, Resumed
from whist.table.session import Session
from whist.table.sight import Sight
from whist.table.tracing import trace_session
from whist.ui.input.claims import Claims
from whist.ui.menu.rows import Button
from whist.ui.paint.canvas import Canvas, Point
from whist.ui.reference.convention_card import ConventionCard
from whist.ui.reference.glossary import GlossaryPage
from whist.ui.reference.how_to_play import HowToPlay
from whist.ui.settings.encoder import EncoderButtons
from whist.ui.settings.page import SettingsPage
from whist.ui.shell.heap import give_back_holes
from whist.ui.table.director import Director
from whist.ui.table.parts import TableParts
from whist.ui.table.scenes.at_table import AtTable
from whist.ui.table.scenes.deal import DealScene
from whist.ui.table.scenes.hand_summary import HandSummary
from whist.ui.table.scenes.last_trick import LastTrick
from whist.ui.table.scenes.pause import Pause
from whist.ui.table.scenes.play import PlayScene
from whist.ui.table.scenes.score_sheet import Export, ScoreSheet
from whist.ui.table.scenes.seats import ClaimSeatsPage
from whist.ui.table.scenes.signals import SignalsPage
from whist.ui.table.table import TablePicture
from whist.words.hand_records import Importing
from whist.words.learn import Learning
from whist.words.table import Paused, Summary
from whist.words.title import TitleEntry


class TableFlow:
    has_buttons = True  # the drawer of tools
    place = ""  # whose table and backs are used, if not those of the settings
    table_kind = TablePicture
    laying_out = 20  # ticks in which a hand that is taken up finds its places
    table: TablePicture
    _recalled: bool  # whether the characters have looked up the person at this table

    def __init__(self, parts: TableParts, session: Session, open_seats: frozenset[Seat] | None = None) -> None:
        self.parts, self.stage, self.stack, self.session = parts, parts.stage, parts.stack, session
        self.claims = Claims(self.stage.input.pads)
        self._open_seats = open_seats
        self._lay_table()
        self.export: Export | None = None
        self._scene: AtTable | None = None
        self._was_reading: list[str] = []  # when the game was paused
        trace_session(session, parts.trace)

    @property
    def _addressed(self) -> Seat | None:
        """The person whom the characters remember, if there is no doubt whom they mean by "you"."""
        host = self.session.main_seat
        return host if len(self.session.people) == 1 and not self.session.players[host].guest else None

    def start(self) -> None:
        self.stage.canvas.place = self.place
        self.session.start()

    def see(self, events: tuple[Happening, ...], sight: Sight) -> None:
        self.table.sight = sight
        if any(isinstance(event, Dealt) for event in events):
            if self.table.has_curtain != self.session.curtained:
                self._lay_table_again()
            self.table.show_score()
            self._show(DealScene(self.stage, self))
            self.table.prepare(
                card for event in events if isinstance(event, CutForDeal) for cut in event.cuts for _, card in cut
            )
        elif Reseated() in events:
            self._lay_table_again()
            self._take_up()
        elif Resumed() in events:
            self._take_up()
        elif DealsRanOut() in events:
            self.stage.notices.post(Importing.RAN_OUT())
        if self._scene:
            self._scene.consume(events)

    # What the scenes report.

    def dealt(self) -> None:
        give_back_holes()
        if self._addressed is not None and (not self._recalled or self.table.sight.score == (0, 0)):
            self._recalled = True
            self.parts.talk.remember(self.session.players[self._addressed])
        self._show(PlayScene(self.stage, self))

    def played_out(self) -> None:
        give_back_holes()
        summary = self.summary()
        summary.follows_play = self._scene is not None
        summary.consume(self.table.sight.match.outcome)
        if self.stage.settings.talk:
            summary.hear(self.parts.talk.about(self.table.sight, self.session.players, self._addressed))
        self.stack.show(summary)

    def awaits(self, seat: Seat, *, curtained: bool) -> None:
        self.parts.trace("curtain" if curtained else "turn", seat=seat.letter)

    def show_cards_of(self, seat: Seat | None) -> None:
        """Make that seat's hand the large one. Behind a curtain, only now is the table told what it holds."""
        seats = self.table.open_seats | ({seat} if seat is not None else set())
        self.session.watch(self.see, seats)
        self.table.sight = self.session.sight(seats)
        self.table.show_to(seat)
        self.table.prepare()

    def change(self, **settings: Any) -> None:
        self.parts.settings.change(**settings)

    def pause(self, heading: Paused = Paused.HEADING) -> None:
        self._was_reading = self.reading

        def buttons() -> list[Button]:
            seats = [Button(Paused.SEATS(), self.ask_for_seats)] if len(self.session.at_screen) > 1 else []
            return [*self.pages(), *seats, *self.ways_out()]

        def remarks() -> list[str]:
            lost = filter(self.claims.is_lost, self.session.at_screen)
            return [*(Paused.WHOSE_PAD(name=self.table.narrator.name(seat)) for seat in lost), *self.remarks()]

        self.stack.open(Pause(self.stage, heading, buttons, remarks))

    @property
    def reading(self) -> list[str]:
        """What is on the screen for the glossary to explain. Behind a curtain it might give a hint away."""
        return [] if self.session.curtained else self.stage.canvas.words

    def show_last_trick(self) -> None:
        self.stack.open(LastTrick(self.stage, self.table.narrator, self.table.sight.tricks))

    def show_scores(self) -> None:
        deals = [hand.deal for hand in self.session.save.hands if hand.result]
        self.stack.open(ScoreSheet(self.stage, self.table, deals, lambda: self.code_line, self.export))

    def show_signals(self) -> None:
        """Several people may be looking, and so it draws on a hand only where one person plays alone."""
        table, stage, reading = self.table, self.stage, self.reading
        listener = table.viewer if len(self.session.people) == 1 else None
        seat = Seat.SOUTH if listener is None else listener
        told = signals(table.sight.view(seat), table.players, public=listener is None) if table.trumps_known else []
        computers = [player for turn in (2, 1, 3, 0) if not (player := table.players[seat.after(turn)]).is_person]

        def explain(sentences: list[str]) -> None:
            self.stack.open(GlossaryPage(stage, [*sentences, *reading]))

        cards = (lambda: self.stack.open(ConventionCard(stage, computers))) if computers else None
        self.stack.open(SignalsPage(stage, told, table.players, listener, explain, cards))

    def ask_for_seats(self) -> None:
        self.stack.open(ClaimSeatsPage(self.stage, self.table.narrator, self.session.at_screen, self.claims))

    # Where one mode differs from another.

    @property
    def code_line(self) -> str:
        """How to get the same deals, if anybody can."""
        return ""

    @property
    def may_go_on(self) -> bool:
        """Whether the next card may be played, once the table is still."""
        return True

    def caption(self, *, on_turn: bool) -> str:
        """Words above the hand, in place of the usual prompt."""
        return ""

    def hurry_phone(self, seat: Seat, at: Point | None) -> None:
        """Somebody at the screen has pressed Confirm, or clicked `at`, while the table waits for that phone."""

    def adorn(self, canvas: Canvas) -> None:
        """Draw whatever else lies on the table."""

    def summary(self) -> HandSummary:
        return HandSummary(self.stage, self.table, self.next_steps, self.pause, self.show_scores)

    def next_steps(self) -> list[Button]:
        """What the summary offers. Confirm takes the first."""
        return []

    def pages(self) -> list[Button]:
        """The start of the pause menu."""
        return [
            Button(Learning.HOW_TO_PLAY(), lambda: self.stack.open(HowToPlay(self.stage))),
            Button(Learning.GLOSSARY(), lambda: self.stack.open(GlossaryPage(self.stage, self._was_reading))),
            Button(TitleEntry.SETTINGS(), lambda: open_settings(self.parts)),
        ]

    def ways_out(self) -> list[Button]:
        """The end of it."""
        return [Button(Paused.QUIT(), self.stack.quit)]

    def remarks(self) -> list[str]:
        """What is written below it."""
        return []

    def onward(self, play_again: Callable[[], object]) -> Button:
        """The way to the next deal, or with the match over to `play_again`."""
        label, session = self.next_label, self.session
        if label is Summary.PLAY_AGAIN:
            return Button(label(), play_again)
        return Button(
            label(), partial(session.submit, session.main_seat, NextHand()) if session.people else session.step
        )

    @property
    def next_label(self) -> Summary:
        match = self.table.sight.match
        if match.over:
            return Summary.PLAY_AGAIN
        return Summary.NEXT_GAME if max(match.score) >= match.rules.target else Summary.NEXT_HAND

    def _lay_table(self) -> None:
        session, self._recalled = self.session, False
        open_seats = self._open_seats or frozenset(() if session.curtained else session.at_screen)
        viewer = session.main_seat if session.main_seat in open_seats else min(open_seats, default=None)
        self.table = self.table_kind(self.stage.canvas, session.players, viewer)
        self.table.open_seats, self.table.has_panel = open_seats, self.stage.settings.cards_played
        self.table.has_curtain = session.curtained
        self.director = Director(self.table, self.stage.audio)
        session.watch(self.see, open_seats)

    def _lay_table_again(self) -> None:
        title = self.table.title
        self._lay_table()
        self.table.title = title
        self.table.sight = self.session.sight(self.table.open_seats)

    def _take_up(self) -> None:
        table, over = self.table, self.table.sight.over
        table.show_score()
        table.prepare()
        table.show_hand(0 if over else self.laying_out)
        if over:
            self.played_out()
        else:
            self.director.pause(32)
            self.dealt()

    def _show(self, scene: AtTable) -> None:
        self._scene = scene
        scene.shows_a_secret = self.session.curtained
        self.stack.show(scene)


def open_settings(parts: TableParts) -> None:
    stage, stack, change = parts.stage, parts.stack, parts.settings.change
    stack.open(SettingsPage(stage, change, lambda: stack.open(EncoderButtons(stage, change)), parts.locked))

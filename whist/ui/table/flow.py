"""The base of every flow at the table."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from whist.engine import Card, CutForDeal, Dealt, Seat
from whist.features.coach.signals import signals
from whist.table.actions import NextHand
from whist.table.events import DealsRanOut, Happening, Reseated, Resumed
from whist.table.narrator import listener_of
from whist.table.session import Session
from whist.table.sight import Sight
from whist.table.tracing import trace_session
from whist.table.way_on import WayOn
from whist.ui.input.claims import Claims
from whist.ui.menu.rows import Button
from whist.ui.paint.canvas import Canvas, Point
from whist.ui.reference.convention_card import ConventionCard
from whist.ui.reference.glossary import GlossaryPage
from whist.ui.reference.how_to_play import HowToPlay
from whist.ui.settings.encoder import EncoderButtons
from whist.ui.settings.page import SettingsPage
from whist.ui.shell.heap import give_back_holes
from whist.ui.shell.scene import Scene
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
from whist.words.reasons import Listener
from whist.words.table import Paused
from whist.words.title import TitleEntry


class TableFlow:
    """A flow that watches one session, and leads from the deal to the play to the summary.

    It keeps the `TablePicture` in step with what the screen may see, and opens the table's pages. Each feature that
    has a table subclasses it, and overrides what differs.
    """

    has_buttons = True  # the drawer of tools
    place = ""  # whose table and backs are used, if not those of the settings
    table_kind = TablePicture
    laying_out = 20  # ticks in which a hand that is taken up finds its places
    table: TablePicture
    director: Director

    def __init__(self, parts: TableParts, session: Session, open_seats: frozenset[Seat] | None = None) -> None:
        """`open_seats` lie face up. By default those are the people's at the screen, unless they have a curtain."""
        self.parts = parts
        self.stage = parts.stage
        self.stack = parts.stack
        self.session = session
        self.claims = Claims(self.stage.input.pads)
        self.export: Export | None = None
        self._open_seats = open_seats
        self._scene: AtTable | None = None
        self._has_recalled = False  # whether the characters have looked up the person at this table
        self._words_at_pause: list[str] = []
        self._lay_table()
        trace_session(session, parts.trace)

    @property
    def listener(self) -> Listener:
        """How reasons are told here: with the players' names, and the terms that have been learnt."""
        return listener_of(self.table.players, self.parts.terms())

    def start(self) -> None:
        self.show_place()
        self.session.start()

    def show_place(self) -> None:
        self.stage.canvas.place = self.place

    def see(self, events: tuple[Happening, ...], sight: Sight) -> None:
        """The window's watcher of the session."""
        self.table.sight = sight
        if any(isinstance(event, Dealt) for event in events):
            if self.table.has_curtain != self.session.curtained:
                self._lay_table_again()
            self.table.show_score()
            self._show(DealScene(self.stage, self))
            self.table.prepare(_cards_cut(events))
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
        """The deal has been shown."""
        give_back_holes()
        addressed = self._addressed_seat
        is_new_game = self.table.sight.score == (0, 0)
        if addressed is not None and (is_new_game or not self._has_recalled):
            self._has_recalled = True
            self.parts.talk.remember(self.session.players[addressed])
        self._show(PlayScene(self.stage, self))

    def step(self) -> None:
        """The animation is done, so the next thing may happen."""
        self.session.step()

    def played_out(self) -> None:
        """The last trick has been shown."""
        give_back_holes()
        summary = self.summary()
        summary.follows_play = self._scene is not None
        summary.consume(self.table.sight.match.outcome)
        if self.stage.settings.talk:
            summary.hear(self.parts.talk.about(self.table.sight, self.session.players, self._addressed_seat))
        self.stack.show(summary)
        self._report_covering_of(summary)

    def awaits(self, seat: Seat, *, curtained: bool) -> None:
        """The table is ready for that person's card, or for them to lift their curtain."""
        self.parts.trace("curtain" if curtained else "turn", seat=seat.letter)

    def show_cards_of(self, seat: Seat | None) -> None:
        """Make that seat's hand the large one. Behind a curtain, only now is the table told what it holds."""
        seats = self.table.open_seats if seat is None else self.table.open_seats | {seat}
        self.session.watch(self.see, seats)
        self.table.sight = self.session.sight(seats)
        self.table.show_to(seat)
        self.table.prepare()

    def change(self, **settings: Any) -> None:
        self.parts.settings.change(**settings)

    def pause(self, heading: Paused = Paused.HEADING) -> None:
        self._words_at_pause = self._public_words

        def buttons() -> list[Button]:
            seats = [Button(Paused.SEATS(), self.ask_for_seats)] if len(self.session.at_screen) > 1 else []
            return [*self.pages(), *seats, *self.ways_out()]

        def remarks() -> list[str]:
            lost = filter(self.claims.is_lost, self._at_screen)
            return [*(Paused.WHOSE_PAD(name=self.table.narrator.name(seat)) for seat in lost), *self.remarks()]

        self.stack.open(Pause(self.stage, heading, buttons, remarks))

    def show_last_trick(self) -> None:
        self.stack.open(LastTrick(self.stage, self.table.narrator, self.table.sight.tricks))

    def show_scores(self) -> None:
        deals = [hand.deal for hand in self.session.classic.hands if hand.result]
        self.stack.open(ScoreSheet(self.stage, self.table, deals, lambda: self.code_line, self.export))

    def show_signals(self) -> None:
        """Several people may be looking, and so it draws on a hand only where one person plays alone."""
        table = self.table
        words = self._public_words
        viewer = table.viewer if len(self.session.people) == 1 else None
        seat = Seat.SOUTH if viewer is None else viewer
        found = signals(table.sight.view(seat), table.players, public=viewer is None) if table.trumps_known else []
        partner_first = [table.players[each] for each in (seat.partner, seat.left, seat.right, seat)]
        computers = [player for player in partner_first if not player.is_person]

        def explain(sentences: list[str]) -> None:
            self.stack.open(GlossaryPage(self.stage, [*sentences, *words]))

        def show_conventions() -> None:
            self.stack.open(ConventionCard(self.stage, computers))

        conventions = show_conventions if computers else None
        self.stack.open(SignalsPage(self.stage, found, table.players, explain, conventions))

    def ask_for_seats(self) -> None:
        self.stack.open(ClaimSeatsPage(self.stage, self.table.narrator, self._at_screen, self.claims))

    def open_unpaused(self, scene: Scene) -> None:
        """Lay a page over the summary that is part of the game, and so is no pause."""
        self.stack.open(scene)
        self._report_covering_of(scene)

    # Where one flow differs from another.

    @property
    def code_line(self) -> str:
        """How to get the same deals, if anybody can."""
        return ""

    @property
    def may_go_on(self) -> bool:
        """Whether the next card may be played, once the table is still."""
        return True

    def set_covered(self, covered: bool) -> None:
        """A page or a menu has been laid over the table, or taken away."""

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
            Button(Learning.GLOSSARY(), lambda: self.stack.open(GlossaryPage(self.stage, self._words_at_pause))),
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
        way = WayOn.after(self.session.game)
        if way is WayOn.PLAY_AGAIN:
            return Button(way.label, play_again)
        return Button(way.label, partial(self.session.submit, self.session.main_seat, NextHand()))

    @property
    def _at_screen(self) -> tuple[Seat, ...]:
        return tuple(map(Seat, self.session.at_screen))

    @property
    def _addressed_seat(self) -> Seat | None:
        """The person whom the characters remember, if there is no doubt whom they mean by "you"."""
        seat = Seat(self.session.main_seat)
        return seat if len(self.session.people) == 1 and not self.session.players[seat].guest else None

    @property
    def _public_words(self) -> list[str]:
        """What is on the screen for the glossary to explain. Behind a curtain it might give a hint away."""
        return [] if self.session.curtained else self.stage.canvas.words

    def _lay_table(self) -> None:
        session = self.session
        open_seats = self._open_seats or frozenset(() if session.curtained else self._at_screen)
        viewer = Seat(session.main_seat) if session.main_seat in open_seats else min(open_seats, default=None)
        self.table = self.table_kind(self.stage.canvas, session.players, viewer)
        self.table.open_seats = open_seats
        self.table.has_panel = self.stage.settings.cards_played
        self.table.has_curtain = session.curtained
        self.director = Director(self.table, self.stage.audio)
        self._has_recalled = False
        session.watch(self.see, open_seats)

    def _lay_table_again(self) -> None:
        title = self.table.title
        self._lay_table()
        self.table.title = title
        self.table.sight = self.session.sight(self.table.open_seats)

    def _take_up(self) -> None:
        """Show a hand that is already under way, or over."""
        is_over = self.table.sight.over
        self.table.show_score()
        self.table.prepare()
        self.table.show_hand(0 if is_over else self.laying_out)
        if is_over:
            self.played_out()
        else:
            self.director.pause(32)
            self.dealt()

    def _show(self, scene: AtTable) -> None:
        self._scene = scene
        scene.shows_a_secret = self.session.curtained
        self.stack.show(scene)
        self._report_covering_of(scene)

    def _report_covering_of(self, scene: Scene) -> None:
        scene.on_covered = self.set_covered
        self.set_covered(False)


def open_settings(parts: TableParts) -> None:
    change = parts.settings.change

    def open_encoder() -> None:
        parts.stack.open(EncoderButtons(parts.stage, change))

    parts.stack.open(SettingsPage(parts.stage, change, open_encoder, parts.locked))


def _cards_cut(events: Iterable[Happening]) -> Iterator[Card]:
    for event in events:
        if isinstance(event, CutForDeal):
            for cut in event.cuts:
                yield from (card for _, card in cut)

"""The base of every flow at a table of classic whist."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from whist.engine import Card, CutForDeal, Dealt, Seat, Suit
from whist.features.coach.signals import signals
from whist.table.actions import NextHand
from whist.table.events import DealsRanOut, Happening, Reseated, Resumed
from whist.table.sight import Sight
from whist.table.spoken import narrate, the_hands
from whist.table.watched import WatchedSession
from whist.table.way_on import WayOn
from whist.ui.input.intents import Do
from whist.ui.menu.rows import Button
from whist.ui.paint.canvas import Canvas
from whist.ui.reference.convention_card import ConventionCard
from whist.ui.reference.glossary import GlossaryPage
from whist.ui.shell.heap import give_back_holes
from whist.ui.table.aloud import asked_of
from whist.ui.table.bar import Tool
from whist.ui.table.director import Director
from whist.ui.table.memory_panel import draw_memory
from whist.ui.table.painter import draw_table
from whist.ui.table.parts import TableParts
from whist.ui.table.prompts import prompt
from whist.ui.table.scenes.deal import DealScene
from whist.ui.table.scenes.hand_summary import HandSummary
from whist.ui.table.scenes.last_trick import LastTrick
from whist.ui.table.scenes.play import PlayScene
from whist.ui.table.scenes.score_sheet import Export, ScoreSheet
from whist.ui.table.scenes.signals import SignalsPage
from whist.ui.table.session_flow import SessionFlow
from whist.ui.table.table import TablePicture
from whist.words.hand_records import Importing
from whist.words.speech import Aloud, holding
from whist.words.table import Tools


class TableFlow(SessionFlow):
    """A flow that watches classic whist, and keeps a `TablePicture` in step with what the screen may see.

    Each feature that has a table subclasses it, and overrides what differs.
    """

    table_kind = TablePicture
    laying_out = 20  # ticks in which a hand that is taken up finds its places
    table: TablePicture
    director: Director

    def __init__(self, parts: TableParts, session: WatchedSession, open_seats: frozenset[Seat] | None = None) -> None:
        """`open_seats` lie face up. By default those are the people's at the screen, unless they have a curtain."""
        super().__init__(parts, session)
        self.export: Export | None = None
        self._open_seats = open_seats
        self._has_recalled = False  # whether the characters have looked up the person at this table
        self._lay_table()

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
        give_back_holes()
        addressed = self._addressed_seat
        is_new_game = self.table.sight.score == (0, 0)
        if addressed is not None and (is_new_game or not self._has_recalled):
            self._has_recalled = True
            self.parts.talk.remember(self.session.players[addressed])
        self._show(PlayScene(self.stage, self))

    def played_out(self) -> None:
        give_back_holes()
        summary = self.summary()
        summary.follows_play = self._scene is not None
        summary.consume(self.table.sight.match.outcome)
        if self.stage.settings.talk:
            summary.hear(self.parts.talk.about(self.table.sight, self.session.players, self._addressed_seat))
        self.show_summary(summary)

    def show_cards_of(self, seat: int | None) -> None:
        seats = self.table.open_seats if seat is None else self.table.open_seats | {Seat(seat)}
        self.session.watch(self.see, seats)
        self.table.sight = self.session.sight(seats)
        self.table.show_to(None if seat is None else Seat(seat))
        self.table.prepare()

    def own_tools(self) -> list[Tool]:
        signals = [Tool(Tools.SIGNALS(), Do.SIGNALS, self.show_signals)] if self.session.options.gives_help else []
        panel = Tool(Tools.CARDS_PLAYED(), Do.CARDS_PLAYED, self._toggle_panel, repeats=True, said=self._panel_aloud)
        return [*signals, panel]

    def draw_table(self, canvas: Canvas) -> None:
        self.table.has_panel = self.stage.settings.cards_played
        draw_table(canvas, self.table)
        if self.table.has_panel and self.table.layout.panel:
            draw_memory(canvas, self.table)

    def prompt(self, seat: int) -> str:
        return prompt(self.table)

    def narrate(self, events: Sequence[Happening]) -> Iterable[str]:
        return narrate(events, self.table.sight, self.table.narrator)

    def asked(self, do: Do) -> Iterable[str]:
        return asked_of(self.table, do)

    def hand_aloud(self, suit: Suit | None = None) -> Iterable[str]:
        return the_hands(self.table.sight, self.table.narrator, self.table.viewer, suit)

    def show_last_trick(self) -> None:
        self.stack.open(LastTrick(self.stage, self.table.name, self.table.sight.tricks))

    def show_scores(self) -> None:
        deals = self.session.finished_deals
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

    def summary(self) -> HandSummary:
        return HandSummary(self.stage, self.table, self.next_steps, self.pause, self.show_scores)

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

    def _toggle_panel(self) -> None:
        self.change(cards_played=not self.stage.settings.cards_played)

    def _panel_aloud(self) -> str:
        """The panel is read at its button, as it would be tiresome after every card."""
        if self.stage.settings.cards_played:
            return f"{Tools.CARDS_PLAYED()}\n{holding(self.table.sight.plays)}"
        return Aloud.IS_OFF(label=Tools.CARDS_PLAYED())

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


def _cards_cut(events: Iterable[Happening]) -> Iterator[Card]:
    for event in events:
        if isinstance(event, CutForDeal):
            for cut in event.cuts:
                yield from (card for _, card in cut)

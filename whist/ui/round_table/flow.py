"""The base of every flow at a table of German, knock-out or nomination whist."""

from collections.abc import Iterable, Sequence

from whist.engine import Suit
from whist.games.events import CardsDrawn, HandDealt
from whist.games.public_hand import PublicHand
from whist.games.sight import GameSight
from whist.table.events import Happening, Reseated, Resumed, Skipped
from whist.table.watched import WatchedSession
from whist.ui.input.intents import Do
from whist.ui.paint.canvas import Canvas
from whist.ui.reference.how_to_play import HowToPlay
from whist.ui.round_table.director import RoundDirector
from whist.ui.round_table.painter import draw_round_table
from whist.ui.round_table.picture import RoundPicture
from whist.ui.round_table.play import RoundPlayScene
from whist.ui.round_table.score_sheet import RoundScoreSheet
from whist.ui.round_table.summary import RoundSummary
from whist.ui.table.aloud import ASKS_FOR_CARDS, SUIT_KEYS
from whist.ui.table.bar import Tool
from whist.ui.table.parts import TableParts
from whist.ui.table.scenes.deal import DealScene
from whist.ui.table.scenes.last_trick import LastTrick
from whist.ui.table.session_flow import SessionFlow
from whist.words.games.narration import InGame
from whist.words.names import card_name


class RoundFlow(SessionFlow):
    """A flow that watches a game for two to seven, and keeps a `RoundPicture` in step with what the screen may see."""

    table_kind = RoundPicture
    table: RoundPicture
    director: RoundDirector

    def __init__(self, parts: TableParts, session: WatchedSession, open_seats: frozenset[int] | None = None) -> None:
        """`open_seats` lie face up. By default those are the people's at the screen, unless they have a curtain."""
        super().__init__(parts, session)
        self._open_seats = open_seats
        self._lay_table()

    def see(self, events: tuple[Happening, ...], sight: GameSight) -> None:
        """The window's watcher of the session."""
        if Skipped() in events:
            self.table.sight = sight
            self._take_up()
            return
        is_deal = any(isinstance(event, HandDealt) for event in events)
        is_first = self._scene is None
        if Reseated() in events or (is_deal and self.table.has_curtain != self.session.curtained):
            self._lay_table()
            is_first = True
            sight = self.session.game_sight(self.table.open_seats)
        self.table.sight = sight
        if is_deal:
            self._begin_deal(is_first=is_first)
        elif Reseated() in events or Resumed() in events:
            self._take_up()
        if self._scene:
            self._scene.consume(events)
        if is_deal:
            self.director.pick_up()

    def dealt(self) -> None:
        self._show(RoundPlayScene(self.stage, self))

    def played_out(self) -> None:
        talk = self.parts.talk.about_round(self.table.sight, self.session.players) if self.stage.settings.talk else []
        self.show_summary(RoundSummary(self.stage, self.table, talk, self.next_steps, self.pause, self.show_scores))

    def show_cards_of(self, seat: int | None) -> None:
        seats = self.table.open_seats if seat is None else self.table.open_seats | {seat}
        self.session.watch_game(self.see, seats)
        self.table.sight = self.session.game_sight(seats)
        self.table.show_to(seat)
        self.table.prepare()

    def show_last_trick(self) -> None:
        self.stack.open(LastTrick(self.stage, self.table.name, self.table.sight.public.tricks))

    def show_scores(self) -> None:
        self.stack.open(RoundScoreSheet(self.stage, self.table, lambda: self.code_line))

    def own_tools(self) -> list[Tool]:
        return []

    def offers(self) -> list[Tool]:
        """The tools that are shown above the hand, with the drawer shut."""
        return []

    def how_to_play(self) -> HowToPlay:
        return HowToPlay(self.stage, rules=self.table.sight.rules)

    def draw_table(self, canvas: Canvas) -> None:
        draw_round_table(canvas, self.table)

    def prompt(self, seat: int) -> str:
        view = self.table.sight.views[seat]
        return self.table.narrator.prompt(view) if view else ""

    def narrate(self, events: Sequence[Happening]) -> Iterable[str]:
        table = self.table
        yield from table.narrator.narrate(events, table.sight)
        # Others can hear speech, so a card that is drawn unseen is named only where nobody has a curtain.
        view = None if table.viewer is None or self.session.curtained else table.sight.views[table.viewer]
        for event in events:
            if isinstance(event, CardsDrawn) and view and view.seat != event.winner:
                yield InGame.DRAWN_UNSEEN(card=card_name(view.drawn[-1]))

    def asked(self, do: Do) -> Iterable[str]:
        if do in ASKS_FOR_CARDS:
            return self.hand_aloud(SUIT_KEYS.get(do))
        if do is Do.SAY_TRICK:
            return self.table.narrator.the_trick(self.table.sight)
        if do is Do.SAY_SCORE:
            return self.table.narrator.the_score(self.table.sight)
        return ()

    def hand_aloud(self, suit: Suit | None = None) -> Iterable[str]:
        return self.table.narrator.the_hands(self.table.sight, self.table.viewer, suit)

    def _lay_table(self) -> None:
        session = self.session
        open_seats = self._open_seats or frozenset(() if session.curtained else session.at_screen)
        viewer = session.main_seat if session.main_seat in open_seats else min(open_seats, default=None)
        self.table = self.table_kind(self.stage.canvas, session.players, viewer)
        self.table.open_seats = open_seats
        self.table.has_curtain = session.curtained
        self.director = RoundDirector(self.table, self.stage.audio)
        session.watch_game(self.see, open_seats)

    def _begin_deal(self, *, is_first: bool) -> None:
        table = self.table
        if is_first:  # the cut is shown at a table where nothing has been dealt yet
            table.hand = PublicHand.dealt(-1, table.sight.public.sizes)
            table.score = table.sight.score
        self._show(DealScene(self.stage, self))
        table.prepare()

    def _take_up(self) -> None:
        """Show a hand that is already under way, or over."""
        is_over = self.table.sight.public.turn is None
        self.director.stop()
        self.table.prepare()
        self.table.show_hand(0 if is_over else 20)
        if is_over:
            self.played_out()
        else:
            self.director.pause(32)
            self.dealt()

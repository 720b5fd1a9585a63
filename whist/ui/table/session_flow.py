"""The base of every flow at a table, whatever the game."""

from collections.abc import Iterable, Sequence
from typing import Any

from whist.engine import Suit
from whist.table.company import Company
from whist.table.events import Happening
from whist.table.narrator import listener_of
from whist.table.tracing import seat_in_trace, trace_session
from whist.table.watched import WatchedSession
from whist.ui.input.claims import Claims
from whist.ui.input.intents import Do
from whist.ui.menu.rows import Button
from whist.ui.paint.canvas import Canvas, Point
from whist.ui.reference.how_to_play import HowToPlay
from whist.ui.settings.address import server_spelling
from whist.ui.settings.encoder import EncoderButtons
from whist.ui.settings.page import SettingsPage
from whist.ui.shell.scene import Scene
from whist.ui.table.act_queue import ActQueue
from whist.ui.table.bar import Tool
from whist.ui.table.parts import TableParts
from whist.ui.table.picture import CardPicture
from whist.ui.table.scenes.at_table import AtTable
from whist.ui.table.scenes.pause import Pause
from whist.ui.table.scenes.seats import ClaimSeatsPage
from whist.words.learn import Learning
from whist.words.reasons import Listener
from whist.words.table import Paused
from whist.words.title import TitleEntry


class SessionFlow:
    """A flow that watches one session, leads from the deal to the play to the summary, and opens the table's pages.

    `TableFlow` completes it for classic whist, and `RoundFlow` for the games in which each plays alone.
    """

    has_buttons = True  # the drawer of tools
    place = ""  # whose table and backs are used, if not those of the settings
    table: CardPicture
    director: ActQueue

    def __init__(self, parts: TableParts, session: WatchedSession) -> None:
        self.parts = parts
        self.stage = parts.stage
        self.stack = parts.stack
        self.session = session
        self.claims = Claims(self.stage.input.pads)
        self._scene: AtTable | None = None
        self._words_at_pause: list[str] = []
        trace_session(session, parts.trace)

    @property
    def company(self) -> Company:
        return Company(self.session.players, self.session.is_classic)

    @property
    def listener(self) -> Listener:
        """How reasons are told here: with the players' names, and the terms that have been learnt."""
        return listener_of(self.table.players, self.parts.terms())

    def start(self) -> None:
        self.show_place()
        self.session.start()

    def show_place(self) -> None:
        self.stage.canvas.place = self.place

    def step(self) -> None:
        """The animation is done, so the next thing may happen."""
        self.session.step()

    def change(self, **settings: Any) -> None:
        self.parts.settings.change(**settings)

    def pause(self, heading: Paused = Paused.HEADING) -> None:
        self._words_at_pause = self._public_words

        def buttons() -> list[Button]:
            seats = [Button(Paused.SEATS(), self.ask_for_seats)] if len(self.session.at_screen) > 1 else []
            return [*self.pages(), *seats, *self.ways_out()]

        def remarks() -> list[str]:
            lost = filter(self.claims.is_lost, self.session.at_screen)
            return [*(Paused.WHOSE_PAD(name=self.table.name(seat)) for seat in lost), *self.remarks()]

        self.stack.open(Pause(self.stage, heading, buttons, remarks))

    def show_summary(self, summary: Scene) -> None:
        self.stack.show(summary)
        self._report_covering_of(summary)

    def open_unpaused(self, scene: Scene) -> None:
        """Lay a page over the summary that is part of the game, and so is no pause."""
        self.stack.open(scene)
        self._report_covering_of(scene)

    def awaits(self, seat: int, *, curtained: bool) -> None:
        """The table is ready for that person's move, or for them to lift their curtain."""
        self.parts.trace("curtain" if curtained else "turn", seat=seat_in_trace(self.session, seat))

    def ask_for_pads(self) -> None:
        if len(self.session.at_screen) > 1 and self.stage.input.pads.plugged:
            self.ask_for_seats()

    def ask_for_seats(self) -> None:
        page = ClaimSeatsPage(self.stage, self.company, self.session.at_screen, self.claims)
        self.stack.open(page)

    # What each game gives.

    def dealt(self) -> None:
        """The deal has been shown."""
        raise NotImplementedError

    def played_out(self) -> None:
        """The last trick has been shown."""
        raise NotImplementedError

    def show_cards_of(self, seat: int | None) -> None:
        """Make that seat's hand the large one. Behind a curtain, only now is the table told what it holds."""
        raise NotImplementedError

    def show_last_trick(self) -> None:
        """Open the page of the last trick."""
        raise NotImplementedError

    def show_scores(self) -> None:
        """Open the score sheet."""
        raise NotImplementedError

    def own_tools(self) -> list[Tool]:
        """The drawer's tools that only this game has."""
        raise NotImplementedError

    def draw_table(self, canvas: Canvas) -> None:
        """Draw the cloth and all that is on it."""
        raise NotImplementedError

    def prompt(self, seat: int) -> str:
        """What is asked of the person on turn."""
        raise NotImplementedError

    def narrate(self, events: Sequence[Happening]) -> Iterable[str]:
        """What speech says of these events."""
        raise NotImplementedError

    def asked(self, do: Do) -> Iterable[str]:
        """What speech answers to that key, if anything."""
        raise NotImplementedError

    def hand_aloud(self, suit: Suit | None = None) -> Iterable[str]:
        """The hands on show, or one suit of them, in words."""
        raise NotImplementedError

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

    def hurry(self) -> None:
        """Somebody at the screen has pressed Confirm in the play, while the table waits for no person."""
        self.director.hurry()

    def hurry_phone(self, seat: int, at: Point | None) -> None:
        """Somebody at the screen has pressed Confirm, or clicked `at`, while the table waits for that phone."""

    def adorn(self, canvas: Canvas) -> None:
        """Draw whatever else lies on the table."""

    def next_steps(self) -> list[Button]:
        """What the summary offers. Confirm takes the first."""
        return []

    def how_to_play(self) -> HowToPlay:
        """The reference, as the pause menu opens it."""
        return HowToPlay(self.stage, self._words_at_pause)

    def pages(self) -> list[Button]:
        """The start of the pause menu."""
        return [
            Button(Learning.HOW_TO_PLAY(), lambda: self.stack.open(self.how_to_play())),
            Button(TitleEntry.SETTINGS(), lambda: open_settings(self.parts)),
        ]

    def ways_out(self) -> list[Button]:
        """The end of it."""
        return [Button(Paused.QUIT(), self.stack.quit)]

    def remarks(self) -> list[str]:
        """What is written below it."""
        return []

    @property
    def _public_words(self) -> list[str]:
        """What is on the screen for the glossary to explain. Behind a curtain it might give a hint away."""
        return [] if self.session.curtained else self.stage.canvas.words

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

    def ask_for_server() -> None:
        parts.stack.open(server_spelling(parts.stage, lambda server: change(server=server)))

    parts.stack.open(SettingsPage(parts.stage, change, open_encoder, parts.locked, ask_for_server))

"""The base of the scenes in which cards move on the table."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from pygame import FRect

from whist.engine import Suit
from whist.model.settings import SPEEDS
from whist.table.actions import Undo
from whist.table.events import Happening
from whist.table.watched import WatchedSession
from whist.ui.input.claims import Claims
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.rows import cycle
from whist.ui.paint.canvas import Canvas, Point
from whist.ui.paint.transcript import transcribe
from whist.ui.shell.scene import Scene
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.ui.table.act_queue import ActQueue
from whist.ui.table.bar import Tool
from whist.ui.table.drawer import Drawer
from whist.ui.table.picture import CardPicture
from whist.words.reasons import Listener
from whist.words.table import Paused, SpeedTool, Tools


class SceneFlow(Protocol):
    """What these scenes ask of their flow, and report to it. `SessionFlow` says what each does."""

    claims: Claims
    has_buttons: bool

    @property
    def table(self) -> CardPicture: ...
    @property
    def director(self) -> ActQueue: ...
    @property
    def session(self) -> WatchedSession: ...
    @property
    def may_go_on(self) -> bool: ...
    @property
    def listener(self) -> Listener: ...
    def caption(self, *, on_turn: bool) -> str: ...
    def adorn(self, canvas: Canvas) -> None: ...
    def dealt(self) -> None: ...
    def step(self) -> None: ...
    def played_out(self) -> None: ...
    def awaits(self, seat: int, *, curtained: bool) -> None: ...
    def hurry(self) -> None: ...
    def hurry_phone(self, seat: int, at: Point | None) -> None: ...
    def show_cards_of(self, seat: int | None) -> None: ...
    def change(self, **settings: Any) -> None: ...
    def pause(self, heading: Paused = ...) -> None: ...
    def show_last_trick(self) -> None: ...
    def show_scores(self) -> None: ...
    def own_tools(self) -> list[Tool]: ...
    def draw_table(self, canvas: Canvas) -> None: ...
    def prompt(self, seat: int) -> str: ...
    def narrate(self, events: Sequence[Happening]) -> Iterable[str]: ...
    def asked(self, do: Do) -> Iterable[str]: ...
    def hand_aloud(self, suit: Suit | None = None) -> Iterable[str]: ...


class AtTable(Scene):
    """A scene that draws the table with its drawer of tools, and has the director show what happens."""

    needs_the_expert = True

    def __init__(self, stage: Stage, flow: SceneFlow) -> None:
        super().__init__(stage)
        self.flow = flow
        self.session = flow.session
        self.table = flow.table
        self.director = flow.director
        self.bar = Drawer(stage, self.table, self.tools, self.offers)
        self._prepared_for = stage.canvas.size, stage.settings

    def tools(self) -> list[Tool]:
        """The drawer's tools, and after them the `offers`."""
        flow = self.flow
        session = self.session
        tools = [
            Tool(Tools.MENU(), Do.MENU, flow.pause),
            Tool(Tools.LAST_TRICK(), Do.LAST_TRICK, flow.show_last_trick, self.table.has_tricks),
            Tool(Tools.SCORES(), Do.SCORES, flow.show_scores),
        ]
        if session.options.gives_help:
            tools.append(Tool(Tools.HINT(), Do.HINT, self.hint, self.can_play))
            if session.offers_undo:
                can_undo = not session.refusal(session.main_seat, Undo())
                tools.append(Tool(Tools.UNDO(), Do.UNDO, self.undo, can_undo))
        tools += flow.own_tools()
        longest = max((label() for label in SpeedTool), key=len)
        tools.append(Tool(self._speed_label(), Do.FASTER, self._cycle_speed, widest=longest, repeats=True))
        return [*tools, *self.offers()]

    def offers(self) -> list[Tool]:
        """The tools that are shown above the hand, with the drawer shut."""
        return []

    @property
    def can_play(self) -> bool:
        """Whether the person on turn can see their cards, and so can choose one."""
        return False

    def hint(self) -> None:
        """Ask for a hint. There is none until the cards are dealt."""

    def undo(self) -> None:
        """Take a card back. There is none until the cards are dealt."""

    def handle(self, intent: Intent) -> None:
        self.stage.speech.say(self.flow.asked(intent.do))
        if intent.do is Do.PAD_LOST:
            if intent.device in (self.stage.input.device, *self.flow.claims.devices.values()) and not self.covered:
                self.flow.pause(Paused.PAD_LOST)
        elif intent.do in (Do.FASTER, Do.SLOWER):
            place = SPEEDS.index(self.stage.settings.speed) + (1 if intent.do is Do.FASTER else -1)
            self.flow.change(speed=SPEEDS[min(max(place, 0), len(SPEEDS) - 1)])
            self.stage.speech.say([self._speed_label()])
        elif not intent.is_a_person or self.bar.handle(intent):
            return
        elif intent.do is Do.BACK:
            self.flow.pause()
        else:
            self.at_cards(intent)

    def at_cards(self, intent: Intent) -> None:
        """Handle an intent that was not meant for a button."""
        if intent.do is Do.CONFIRM:
            self.director.hurry()

    def consume(self, events: Sequence[Happening]) -> None:
        """Show what the session says has happened."""
        self.stage.speech.say(self.flow.narrate(events))
        for event in events:
            self.director.perform(event)

    def reading(self) -> Reading:
        return Reading(transcribe(self.stage.canvas, self.flow.adorn), self.bar.focus_aloud())

    def draw(self, canvas: Canvas) -> None:
        if self._prepared_for != (canvas.size, self.stage.settings):  # the look of the cards may have changed
            self._prepared_for = canvas.size, self.stage.settings
            self.table.prepare()
        self.flow.draw_table(canvas)
        self.flow.adorn(canvas)
        if self.flow.has_buttons:
            self.bar.draw(canvas)

    def notice_room(self, canvas: Canvas) -> FRect:
        return self.table.layout.notice

    def _cycle_speed(self) -> None:
        self.flow.change(speed=cycle(SPEEDS, self.stage.settings.speed, 1))

    def _speed_label(self) -> str:
        return SpeedTool[self.stage.settings.speed.upper()]()

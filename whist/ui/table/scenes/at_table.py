"""The base of the scenes in which cards move on the table."""

from collections.abc import Sequence
from typing import Any, Protocol

from pygame import FRect

from whist.engine import Seat
from whist.model.settings import SPEEDS
from whist.table.actions import Undo
from whist.table.events import Happening
from whist.table.session import Session
from whist.table.spoken import narrate
from whist.ui.input.claims import Claims
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.rows import cycle
from whist.ui.paint.canvas import Canvas, Point
from whist.ui.paint.transcript import transcribe
from whist.ui.shell.scene import Scene
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.ui.table.aloud import asked_of
from whist.ui.table.bar import Tool
from whist.ui.table.director import Director
from whist.ui.table.drawer import Drawer
from whist.ui.table.memory_panel import draw_memory
from whist.ui.table.painter import draw_table
from whist.ui.table.table import TablePicture
from whist.words.reasons import Listener
from whist.words.speech import Aloud, holding
from whist.words.table import Paused, SpeedTool, Tools


class SceneFlow(Protocol):
    """What these scenes ask of their flow, and report to it. `ui.table.flow.TableFlow` says what each does."""

    table: TablePicture
    director: Director
    claims: Claims
    has_buttons: bool

    @property
    def session(self) -> Session: ...
    @property
    def may_go_on(self) -> bool: ...
    @property
    def listener(self) -> Listener: ...
    def caption(self, *, on_turn: bool) -> str: ...
    def adorn(self, canvas: Canvas) -> None: ...
    def dealt(self) -> None: ...
    def step(self) -> None: ...
    def played_out(self) -> None: ...
    def awaits(self, seat: Seat, *, curtained: bool) -> None: ...
    def hurry_phone(self, seat: Seat, at: Point | None) -> None: ...
    def show_cards_of(self, seat: Seat | None) -> None: ...
    def change(self, **settings: Any) -> None: ...
    def pause(self, heading: Paused = ...) -> None: ...
    def show_last_trick(self) -> None: ...
    def show_scores(self) -> None: ...
    def show_signals(self) -> None: ...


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
            Tool(Tools.LAST_TRICK(), Do.LAST_TRICK, flow.show_last_trick, bool(self.table.sight.tricks)),
            Tool(Tools.SCORES(), Do.SCORES, flow.show_scores),
        ]
        if session.options.gives_help:
            tools.append(Tool(Tools.HINT(), Do.HINT, self.hint, self.can_play))
            if not session.people_are_opposed:
                can_undo = not session.refusal(session.main_seat, Undo())
                tools.append(Tool(Tools.UNDO(), Do.UNDO, self.undo, can_undo))
            tools.append(Tool(Tools.SIGNALS(), Do.SIGNALS, flow.show_signals))
        tools.append(Tool(Tools.CARDS_PLAYED(), Do.CARDS_PLAYED, self._toggle_panel, repeats=True))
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
        self.stage.speech.say(asked_of(self.table, intent.do))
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
        self.stage.speech.say(narrate(events, self.table.sight, self.table.narrator))
        for event in events:
            self.director.perform(event)

    def reading(self) -> Reading:
        tool = self.bar.focus_aloud()
        if tool == Tools.CARDS_PLAYED():  # its panel is read here, as it would be tiresome after every card
            is_on = self.stage.settings.cards_played
            tool = f"{tool}\n{holding(self.table.sight.plays)}" if is_on else Aloud.IS_OFF(label=tool)
        return Reading(transcribe(self.stage.canvas, self.flow.adorn), tool)

    def draw(self, canvas: Canvas) -> None:
        self.table.has_panel = self.stage.settings.cards_played
        if self._prepared_for != (canvas.size, self.stage.settings):  # the look of the cards may have changed
            self._prepared_for = canvas.size, self.stage.settings
            self.table.prepare()
        draw_table(canvas, self.table)
        if self.table.has_panel and self.table.layout.panel:
            draw_memory(canvas, self.table)
        self.flow.adorn(canvas)
        if self.flow.has_buttons:
            self.bar.draw(canvas)

    def notice_room(self, canvas: Canvas) -> FRect:
        return self.table.layout.notice

    def _toggle_panel(self) -> None:
        self.flow.change(cards_played=not self.stage.settings.cards_played)

    def _cycle_speed(self) -> None:
        self.flow.change(speed=cycle(SPEEDS, self.stage.settings.speed, 1))

    def _speed_label(self) -> str:
        return SpeedTool[self.stage.settings.speed.upper()]()

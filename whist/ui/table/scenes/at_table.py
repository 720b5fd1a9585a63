"""What the deal and the play have in common: the table, its director, and the drawer of tools."""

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
from whist.words.speech import Aloud, holding
from whist.words.table import Paused, SpeedTool, Tools


class Mode(Protocol):
    """What these scenes ask of the mode, and report to it. `modes.table.TableMode` says what each does."""

    table: TablePicture
    director: Director
    claims: Claims
    has_buttons: bool

    @property
    def session(self) -> Session: ...
    @property
    def may_go_on(self) -> bool: ...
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
    needs_the_expert = True

    def __init__(self, stage: Stage, mode: Mode) -> None:
        super().__init__(stage)
        self.mode, self.session, self.table, self.director = mode, mode.session, mode.table, mode.director
        self.bar = Drawer(stage, self.table, self.tools, self.offers)
        self._prepared_for = stage.canvas.size, stage.settings

    def tools(self) -> list[Tool]:
        mode, session, now = self.mode, self.session, self.stage.settings
        may_undo = not session.refusal(session.main_seat, Undo())
        aids = [Tool(Tools.HINT(), Do.HINT, self.hint, self.may_play), Tool(Tools.UNDO(), Do.UNDO, self.undo, may_undo)]
        speed, longest = SpeedTool[now.speed.upper()](), max((each() for each in SpeedTool), key=len)
        return [
            Tool(Tools.MENU(), Do.MENU, mode.pause),
            Tool(Tools.LAST_TRICK(), Do.LAST_TRICK, mode.show_last_trick, bool(self.table.sight.tricks)),
            Tool(Tools.SCORES(), Do.SCORES, mode.show_scores),
            *(aids[: 1 if session.people_are_opposed else 2] if session.options.gives_help else ()),
            *[Tool(Tools.SIGNALS(), Do.SIGNALS, mode.show_signals)] * session.options.gives_help,
            Tool(
                Tools.CARDS_PLAYED(),
                Do.CARDS_PLAYED,
                lambda: mode.change(cards_played=not now.cards_played),
                repeats=True,
            ),
            Tool(
                speed, Do.FASTER, lambda: mode.change(speed=cycle(SPEEDS, now.speed, 1)), widest=longest, repeats=True
            ),
            *self.offers(),
        ]

    def offers(self) -> list[Tool]:
        return []

    @property
    def may_play(self) -> bool:
        return False

    def hint(self) -> None:
        """There is none to give until the cards are dealt."""

    def undo(self) -> None:
        """Nor anything to take back."""

    def handle(self, intent: Intent) -> None:
        self.stage.speech.say(asked_of(self.table, intent.do))
        if intent.do is Do.PAD_LOST:
            if intent.device in (self.stage.input.device, *self.mode.claims.devices.values()) and not self.covered:
                self.mode.pause(Paused.PAD_LOST)
        elif intent.do in (Do.FASTER, Do.SLOWER):
            place = SPEEDS.index(self.stage.settings.speed) + (1 if intent.do is Do.FASTER else -1)
            self.mode.change(speed=SPEEDS[min(max(place, 0), len(SPEEDS) - 1)])
            self.stage.speech.say([SpeedTool[self.stage.settings.speed.upper()]()])
        elif not intent.is_a_person or self.bar.handle(intent):
            return
        elif intent.do is Do.BACK:
            self.mode.pause()
        else:
            self.at_cards(intent)

    def at_cards(self, intent: Intent) -> None:
        """Whatever was not meant for a button."""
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
        return Reading(transcribe(self.stage.canvas, self.mode.adorn), tool)

    def draw(self, canvas: Canvas) -> None:
        self.table.has_panel = self.stage.settings.cards_played
        if self._prepared_for != (canvas.size, self.stage.settings):  # the look of the cards may have changed
            self._prepared_for = canvas.size, self.stage.settings
            self.table.prepare()
        draw_table(canvas, self.table)
        if self.table.has_panel and self.table.layout.panel:
            draw_memory(canvas, self.table)
        self.mode.adorn(canvas)
        if self.mode.has_buttons:
            self.bar.draw(canvas)

    def notice_room(self, canvas: Canvas) -> FRect:
        return self.table.layout.notice

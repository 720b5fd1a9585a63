"""What the deal and the play have in common: the table, its director, and the pause."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whist.engine import Event
from whist.store.settings import SPEEDS
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.rows import cycle
from whist.ui.paint.canvas import Canvas
from whist.ui.scenes.last_trick import LastTrick
from whist.ui.scenes.pause import Pause
from whist.ui.scenes.score_sheet import ScoreSheet
from whist.ui.shell.scene import Scene
from whist.ui.table.bar import Bar, Tool
from whist.ui.table.memory_panel import draw_memory
from whist.ui.table.painter import draw_table

if TYPE_CHECKING:
    from whist.ui.occasions.occasion import Occasion


class AtTable(Scene):
    def __init__(self, occasion: Occasion) -> None:
        super().__init__(occasion.app)
        self.occasion, self.sitting = occasion, occasion.sitting
        self.table, self.director = occasion.table, occasion.director
        self.bar = Bar(self.table, self.tools)
        self._prepared_for = self.app.canvas, self.app.settings

    def tools(self) -> list[Tool]:
        app, tricks = self.app, self.occasion.hand.tricks
        return [
            Tool("Menu", Do.MENU, self.pause),
            Tool("Last trick", Do.LAST_TRICK, lambda: app.open(LastTrick(self.occasion)), bool(tricks)),
            Tool("Scores", Do.SCORES, lambda: app.open(ScoreSheet(self.occasion))),
            *self.help_tools(),
            Tool("Cards played", Do.CARDS_PLAYED, self._toggle_panel, repeats=True),
            Tool(f"Speed: {app.settings.speed}", Do.FASTER, self._next_speed, widest="Speed: normal", repeats=True),
        ]

    def help_tools(self) -> list[Tool]:
        tools = [Tool("Hint", Do.HINT, self.hint, self.may_hint)]
        if not self.sitting.people_are_opposed:
            tools.append(Tool("Undo", Do.UNDO, self.undo, self.sitting.may_undo))
        return tools if self.occasion.gives_help else []

    @property
    def may_hint(self) -> bool:
        return False

    def hint(self) -> None:
        """There is none to give until the cards are dealt."""

    def undo(self) -> None:
        """Nor anything to take back."""

    def pause(self, heading: str = "Paused") -> None:
        self.app.open(Pause(self.occasion, heading))

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.PAD_LOST:
            in_use = intent.device in (self.app.input.device, *self.occasion.claims.devices.values())
            if in_use and self.app.scene is self:
                self.pause("A pad was unplugged")
        elif intent.do in (Do.FASTER, Do.SLOWER):
            place = SPEEDS.index(self.app.settings.speed) + (1 if intent.do is Do.FASTER else -1)
            self.app.bureau.change(speed=SPEEDS[min(max(place, 0), len(SPEEDS) - 1)])
        elif not intent.is_a_person or self.bar.handle(intent):
            return
        elif intent.do is Do.BACK:
            self.pause()
        else:
            self.at_cards(intent)

    def at_cards(self, intent: Intent) -> None:
        """Whatever was not meant for a button."""
        if intent.do is Do.CONFIRM:
            self.director.hurry()

    def consume(self, event: Event) -> None:
        self.director.perform(event, self.occasion.hand)

    def draw(self, canvas: Canvas) -> None:
        self.table.has_panel = self.app.settings.cards_played
        if self._prepared_for != (canvas, self.app.settings):  # the size or the look of the cards may have changed
            self._prepared_for = canvas, self.app.settings
            self.table.prepare(self.occasion.hand.deal)
        draw_table(canvas, self.table, self.occasion.sides)
        if self.table.has_panel:
            draw_memory(canvas, self.table, self.occasion.hand)
        if self.occasion.has_buttons:
            self.bar.draw(canvas)
        self.occasion.adorn(canvas)

    def _toggle_panel(self) -> None:
        self.app.bureau.change(cards_played=not self.app.settings.cards_played)

    def _next_speed(self) -> None:
        self.app.bureau.change(speed=cycle(SPEEDS, self.app.settings.speed, 1))

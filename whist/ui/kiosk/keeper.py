"""The keeper: it runs the attract loop, lets a visitor in, and clears the table when they have gone."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from whist.ui.input.intents import Do, Intent
from whist.ui.kiosk.attract import attract
from whist.ui.kiosk.chords import Chords, Order
from whist.ui.kiosk.invitation import draw_invitation
from whist.ui.kiosk.ledger import Ledger
from whist.ui.kiosk.still_there import StillThere
from whist.ui.kiosk.visit import Visit
from whist.ui.kiosk.watchdog import tell_systemd
from whist.ui.kiosk.welcome import Welcome
from whist.ui.paint.canvas import Canvas, Point
from whist.ui.paint.tween import TICKS

if TYPE_CHECKING:
    from whist.ui.app import App

TREMOR = 20  # points that a mouse may wander with nobody holding it


class Kiosk:
    def __init__(self, app: App) -> None:
        self.app = app
        self.ledger = Ledger(app.bureau)
        self._owners_settings = app.settings
        self._chords = Chords(app.input)
        self._show: Iterator[None] | None = None  # the attract loop, while nobody is playing
        self._last_input = 0
        self._pointer: Point = (0, 0)
        if app.options.clear_board:
            self.ledger.clear()

    @property
    def lively(self) -> bool:
        return self._show is not None

    def home(self, *, board_first: bool = False) -> None:
        """Forget the visitor, and start the attract loop."""
        app = self.app
        app.bureau.settings = self._owners_settings
        app.bureau.override(cards_played=False)  # every card of the demo shows already
        app.notices.waiting.clear()
        app.audio.hushed = not app.options.demo_sound
        app.audio.stop()
        self._show = attract(app, self.ledger, board_first=board_first)
        next(self._show)

    def intercepts(self, intent: Intent) -> bool:
        app = self.app
        if not intent.is_a_person:
            return self._show is not None
        if somebody := self._shows_somebody(intent):
            self._last_input = app.tick
        if self._show:
            if (
                somebody and intent.do is not Do.HOVER and not intent.hasty
            ):  # a hasty press is the twin of the one that left
                self._wake()
        elif isinstance(app.scene, StillThere):
            if somebody:
                app.close(app.scene)
        elif isinstance(app.scene, Welcome) and intent.do is Do.CONFIRM:
            app.scene.handle(intent)  # from here, because the loop would take a quick second press for a slip
        else:
            return intent.do is Do.FULLSCREEN or (intent.do is Do.MUTE and self._owners_settings.mute)
        return True

    def update(self) -> None:
        app = self.app
        if app.tick % TICKS == 1:
            tell_systemd()
        match self._chords.order():
            case Order.LEAVE:
                app.quit()
            case Order.CLEAR_BOARD:
                self.ledger.clear()
                self.home(board_first=True)
        if self._show:
            next(self._show)
            while app.notices.waiting:  # they are the operator's business, and would hide the invitation
                app.bureau.log(app.notices.waiting.popleft() + "\n")
        elif app.tick - self._last_input >= app.options.idle * TICKS and not isinstance(app.scene, StillThere):
            app.open(StillThere(app))

    def draw(self, canvas: Canvas) -> None:
        if self._show:
            draw_invitation(canvas, self.app)

    def _wake(self) -> None:
        app, self._show = self.app, None
        app.bureau.settings = self._owners_settings
        app.audio.hushed = False
        app.audio.play("confirm")
        app.show(Welcome(app, lambda: Visit(app, self.ledger).deal()))

    def _shows_somebody(self, intent: Intent) -> bool:
        """With nobody there a jammed stick still repeats, a jammed key still types, and a mouse trembles."""
        if intent.do is Do.HOVER and intent.at:
            if math.dist(intent.at, self._pointer) < TREMOR:
                return False
            self._pointer = intent.at
        return not intent.repeat and intent.do is not Do.TYPE

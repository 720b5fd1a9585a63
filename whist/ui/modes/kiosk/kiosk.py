"""The kiosk: it runs the attract loop, lets a visitor in, and clears the table when they have gone."""

import math
import sys
from collections.abc import Iterator

from whist.store.board import Board
from whist.store.log import ErrorLog
from whist.ui.input.intents import Do, Intent
from whist.ui.modes.kiosk.attract import attract
from whist.ui.modes.kiosk.chords import Chords, Order
from whist.ui.modes.kiosk.visit import VisitMode, visitors_table
from whist.ui.modes.parts import TableParts
from whist.ui.options import Options
from whist.ui.paint.canvas import Canvas, Point
from whist.ui.paint.tween import TICKS
from whist.ui.scenes.kiosk.invitation import draw_invitation
from whist.ui.scenes.kiosk.posters import Poster
from whist.ui.scenes.kiosk.still_there import StillThere
from whist.ui.scenes.kiosk.welcome import Welcome
from whist.ui.shell.mode import MainMode
from whist.ui.shell.watchdog import tell_systemd
from whist.words.text import printable

TREMOR = 20  # points that a mouse may wander with nobody holding it


class Kiosk(MainMode):
    unattended = True

    def __init__(self, parts: TableParts, board: Board, log: ErrorLog, options: Options) -> None:
        self.board, self._parts, self._log, self._options = board, parts, log, options
        self._stage, self._stack = parts.stage, parts.stack
        self._owners_settings = parts.settings.now
        self._chords = Chords(parts.stage.input)
        self._show: Iterator[None] | None = None  # the attract loop, while nobody is playing
        self._last_input = 0
        self._pointer: Point = (0, 0)
        self.home()

    @property
    def lively(self) -> bool:
        return self._show is not None

    def settle(self) -> None:
        self.board.claim()
        if self._options.clear_board:
            self.board.clear()

    def home(self, *, board_first: bool = False) -> None:
        """Forget the visitor, and start the attract loop."""
        self._parts.settings.now = self._owners_settings
        self._parts.settings.override(cards_played=False)  # every card of the demo shows already
        self._parts.talk.new_evening()
        self._stage.notices.waiting.clear()
        self._stage.audio.hushed = not self._options.demo_sound
        self._stage.audio.stop()
        self._show = attract(self._parts, self.board, self._options.seed, board_first=board_first)
        next(self._show)

    def intercepts(self, intent: Intent) -> bool:
        scene = self._stack.top
        if not intent.is_a_person:
            return self._show is not None
        if somebody := self._shows_somebody(intent):
            self._last_input = self._stage.tick
        if self._show:
            if somebody and intent.do is not Do.HOVER and not intent.hasty:  # which is the twin of the press that left
                self._wake()
        elif isinstance(scene, StillThere):
            if somebody:
                scene.close()
        elif isinstance(scene, Welcome) and intent.do is Do.CONFIRM:
            scene.handle(intent)  # from here, because the loop would take a quick second press for a slip
        else:
            return intent.do is Do.FULLSCREEN or (intent.do is Do.MUTE and self._owners_settings.mute)
        return True

    def update(self) -> None:
        tick, notices = self._stage.tick, self._stage.notices.waiting
        if tick % TICKS == 1:
            tell_systemd()
        match self._chords.order():
            case Order.LEAVE:
                self._stack.quit()
            case Order.CLEAR_BOARD:
                self.board.clear()
                self.home(board_first=True)
        if self._show:
            next(self._show)
            while notices:  # they are the operator's business, and would hide the invitation
                self._log.add(notices[0])
                print(f"whist: {printable(notices.popleft())}", file=sys.stderr)
        elif tick - self._last_input >= self._options.idle * TICKS and not isinstance(self._stack.top, StillThere):
            self._stack.open(StillThere(self._stage, gone=self.home))

    def draw(self, canvas: Canvas) -> None:
        if self._show:
            draw_invitation(canvas, self._stage.tick, in_the_room=isinstance(self._stack.top, Poster))

    def _wake(self) -> None:
        self._show, self._parts.settings.now = None, self._owners_settings
        self._stage.audio.hushed = False
        self._parts.talk.new_evening()
        self._stage.audio.play("confirm")
        self._stack.show(Welcome(self._stage, visitors_table(self._options), deal=self._begin_visit))

    def _begin_visit(self) -> None:
        VisitMode(self._parts, self.board, self._options, leave=self.home).start()

    def _shows_somebody(self, intent: Intent) -> bool:
        """With nobody there a jammed stick still repeats, a jammed key still types, and a mouse trembles."""
        if intent.do is Do.HOVER and intent.at:
            if math.dist(intent.at, self._pointer) < TREMOR:
                return False
            self._pointer = intent.at
        return not intent.repeat and intent.do is not Do.TYPE

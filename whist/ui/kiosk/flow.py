"""The kiosk: it runs the attract loop, lets a visitor in, and clears the table when they have gone."""

import math
import sys
from collections.abc import Iterator
from functools import partial

from whist.features.kiosk.board import KioskBoard
from whist.features.kiosk.house import House
from whist.store.log import ErrorLog
from whist.ui.input.intents import Do, Intent
from whist.ui.kiosk.attract import AttractFlow
from whist.ui.kiosk.chords import Chords, OperatorCommand
from whist.ui.kiosk.initials import Initials
from whist.ui.kiosk.invitation import draw_invitation
from whist.ui.kiosk.operator_flow import OperatorFlow
from whist.ui.kiosk.posters import BareRoom, Dark
from whist.ui.kiosk.still_there import StillThere
from whist.ui.kiosk.visit import Visit
from whist.ui.kiosk.welcome import Welcome
from whist.ui.options import Options
from whist.ui.paint.canvas import Canvas, Point
from whist.ui.paint.tween import TICKS
from whist.ui.shell.root_flow import RootFlow
from whist.ui.shell.watchdog import tell_systemd
from whist.ui.table.parts import TableParts
from whist.ui.table.scenes.at_table import AtTable
from whist.ui.table.scenes.hand_summary import HandSummary
from whist.words.speech import Speaking
from whist.words.text import printable

TREMOR = 20  # points that a mouse may wander with nobody holding it


class KioskFlow(RootFlow):
    """The kiosk's root flow. Each visitor starts from the owner's settings, and cannot leave the game."""

    unattended = True

    def __init__(self, parts: TableParts, house: House, board: KioskBoard, log: ErrorLog, options: Options) -> None:
        self.board = board
        self._parts = parts
        self._house = house
        self._log = log
        self._options = options
        self._stage = parts.stage
        self._stack = parts.stack
        if house.languages and "language" not in options.settings:
            parts.settings.override(language=house.languages[0])
        self._owners_settings = parts.settings.now
        self._chords = Chords(parts.stage.input)
        self._operator = OperatorFlow(parts, house, board, options.visit, leave=self.home)
        self._attract = AttractFlow(parts, house, board, options)
        self._attracting: Iterator[None] | None = None  # the attract loop, while nobody is playing
        self._visit: Visit | None = None
        self._last_input = 0
        self._pointer: Point = (0, 0)
        self.home()

    @property
    def animating(self) -> bool:
        return self._attracting is not None and not isinstance(self._stack.top, Dark)

    @property
    def ticks_a_frame(self) -> int:
        """While the demo's cards lie still only the invitation drifts, and half the frames do for that.

        Drawing them takes 0.8% of a core, not 1.6%.
        """
        top = self._stack.top
        return 2 if self._attracting and isinstance(top, AtTable) and not top.table.moving else 1

    def settle(self) -> None:
        self.board.claim()
        if self._options.clear_board:
            self.board.clear()

    def home(self, *, board_first: bool = False) -> None:
        """Forget the visitor, and start the attract loop."""
        self._start_afresh()
        self._parts.settings.override(cards_played=False)  # every card of the demo shows already
        self._stage.notices.waiting.clear()
        self._stage.audio.stop()
        self._attracting = self._attract.run(board_first=board_first)
        next(self._attracting)

    def save(self) -> bool:
        """Only the count of the visit is kept, and initials that were whole when their owner walked away."""
        for scene in self._stack.scenes:
            if isinstance(scene, Initials):
                scene.sign_if_whole()
        if self._visit:
            self._visit.count(until=self._last_input)
        self._visit = None
        return False

    def intercepts(self, intent: Intent) -> bool:
        scene = self._stack.top
        if not intent.is_a_person:
            return self._attracting is not None
        somebody = self._shows_somebody(intent)
        if somebody:
            self._last_input = self._stage.tick
        if self._attracting:
            # A hasty press is the twin of the one that left.
            if somebody and intent.do is not Do.HOVER and not intent.hasty and not isinstance(scene, Dark):
                self._wake(speaking=intent.do is Do.SPEECH or (intent.do is Do.SCORES and intent.device >= 0))
        elif isinstance(scene, StillThere):
            if somebody:
                scene.close()
        elif isinstance(scene, Welcome) and intent.do is Do.CONFIRM:
            scene.handle(intent)  # from here, because the loop would take a quick second press for a slip
        else:
            return intent.do is Do.FULLSCREEN or (intent.do is Do.MUTE and self._owners_settings.mute)
        return True

    def update(self) -> None:
        if self._stage.tick % TICKS == 1:
            tell_systemd()
        self._hear_operator()
        if self._attracting:
            next(self._attracting)
        self._log_notices()
        self._watch_idleness()

    def draw(self, canvas: Canvas) -> None:
        if self.animating:
            at_table = isinstance(self._stack.top, AtTable) or self._stack.top.name == HandSummary.name
            draw_invitation(
                canvas, self._stage.tick, in_the_room=not at_table, by_touch=not self._stage.input.has_buttons
            )

    def _hear_operator(self) -> None:
        command = OperatorCommand.PANEL if self._operator.corner_is_held() else self._chords.command()
        if command and self._house.pin and not self._operator.is_admitted:
            self._last_input = self._stage.tick
            self._ask_for_pin(command)
        elif command and not self._house.pin_is_unreadable:
            self._obey(command)

    def _log_notices(self) -> None:
        """Move to the log the notices that would only puzzle a visitor, or hide the invitation."""
        notices = self._stage.notices.waiting
        for notice in list(notices):
            voiceless = notice in (Speaking.NO_LIBRARY(), Speaking.NO_VOICE())
            if voiceless and isinstance(self._stack.top, Welcome):  # one that is lost in mid-game may come back
                self._parts.settings.override(speak=False)
            if voiceless or self._attracting:
                notices.remove(notice)
                self._log.add(notice)
                print(f"whist: {printable(notice)}", file=sys.stderr)

    def _watch_idleness(self) -> None:
        if self._stage.speech.busy:
            self._last_input = self._stage.tick  # somebody who is listening has not gone
        is_idle = not self._attracting and self._stage.tick - self._last_input >= self._options.idle * TICKS
        if is_idle and not isinstance(self._stack.top, StillThere):
            self._stack.open(StillThere(self._stage, gone=self.home))

    def _start_afresh(self) -> None:
        self.save()
        settings = self._parts.settings
        volume = self._operator.choices.volume
        self._attracting = None
        settings.now = self._owners_settings
        settings.override(volume=volume, music=min(settings.now.music, volume), open_hands=False)
        self._parts.talk.start_afresh()
        self._stage.audio.hushed = False

    def _ask_for_pin(self, command: OperatorCommand) -> None:
        """A visit waits beneath, as it may only be a child's finger. The right PIN ends it."""
        if self._attracting:
            self._start_afresh()
            self._stack.show(BareRoom(self._stage))
        self._operator.ask_for_pin(partial(self._obey, command), None if self._visit else self.home)

    def _obey(self, command: OperatorCommand) -> None:
        match command:
            case OperatorCommand.LEAVE:
                self._stack.quit()
            case OperatorCommand.CLEAR_BOARD:
                self.board.clear()
                self.home(board_first=True)
            case OperatorCommand.PANEL if self._house.pin:
                self._start_afresh()
                self._operator.open_panel()

    def _wake(self, *, speaking: bool) -> None:
        self._start_afresh()
        self._parts.settings.override(speak=speaking or self._owners_settings.speak)
        self._stage.audio.play("confirm")
        self._visit = visit = Visit(
            self._parts, self._house, self.board, self._options, self._operator.choices.visit, leave=self.home
        )
        self._stack.show(Welcome(self._stage, self._house, visit.company, self._parts.settings.override, visit.begin))

    def _shows_somebody(self, intent: Intent) -> bool:
        """With nobody there a jammed stick still repeats, a jammed key still types, and a mouse trembles."""
        if intent.do is Do.HOVER and intent.at:
            if math.dist(intent.at, self._pointer) < TREMOR:
                return False
            self._pointer = intent.at
        return not intent.repeat and intent.do is not Do.TYPE

"""The way in to the operator's panel, and what can be done there."""

import hmac
from math import ceil

from whist.features.kiosk.board import KioskBoard
from whist.features.kiosk.house import House
from whist.features.kiosk.visit_kinds import VISITS
from whist.ui.kiosk.operator_pages import OperatorPanel, PinPage
from whist.ui.kiosk.posters import BareRoom
from whist.ui.menu.page import Line, QuestionPage
from whist.ui.menu.rows import Button, Choice, cycle
from whist.ui.paint.tween import TICKS
from whist.ui.shell.scene import Report
from whist.ui.table.parts import TableParts
from whist.words.kiosk.operator import Operating, VisitName
from whist.words.settings import SettingName, SettingValue
from whist.words.title import Common

CORNER, HOLD = 100, 3 * TICKS  # points from the top left, and how long a finger must stay there
LONGEST_WAIT = 300  # seconds


class Operator:
    def __init__(self, parts: TableParts, house: House, board: KioskBoard, visit: str, leave: Report) -> None:
        """`visit` is the kind that a flag asked for, if any."""
        self._parts, self._stage, self._stack = parts, parts.stage, parts.stack
        self._house, self._board, self._flag, self._leave = house, board, visit, leave
        self._owners_volume = parts.settings.now.volume
        self._held = self._wrong = self._may_try_at = 0
        self._admitted = leave  # what the right PIN leads to

    @property
    def visit(self) -> str:
        return self._flag or self._board.visit or self._house.visit

    @property
    def volume(self) -> int:
        return min(self._house.loudest, self._owners_volume if self._board.volume is None else self._board.volume)

    def corner_is_held(self) -> bool:
        """Call once a tick. It is true once for each holding."""
        at = self._stage.input.touching
        self._held = self._held + 1 if at and max(at) < CORNER else 0
        return self._held == HOLD and bool(self._house.pin)

    @property
    def is_admitted(self) -> bool:
        """Whether the panel is open, so that the PIN has been given."""
        return any(isinstance(scene, OperatorPanel) for scene in self._stack.scenes)

    def ask_for_pin(self, admitted: Report, gave_up: Report | None = None) -> None:
        """Over whatever is on the screen, to which it returns unless there is something to do on `gave_up`.

        If the PIN is being asked for already, it now leads to `admitted`.
        """
        self._admitted = admitted
        if not any(isinstance(scene, PinPage) for scene in self._stack.scenes):
            self._stack.open(PinPage(self._stage, self._try, self._seconds_to_wait, gave_up))

    def open_panel(self) -> None:
        self._stack.show(BareRoom(self._stage))
        self._stack.open(OperatorPanel(self._stage, self._board, self._controls, self._leave))

    def _seconds_to_wait(self) -> int:
        return max(0, ceil((self._may_try_at - self._stage.tick) / TICKS))

    def _try(self, digits: str) -> None:
        if hmac.compare_digest(digits.encode(), self._house.pin.encode()):
            self._wrong = 0
            self._admitted()
        else:
            self._wrong += 1
            self._may_try_at = self._stage.tick + min(LONGEST_WAIT, 2 ** min(self._wrong, 10)) * TICKS

    def _controls(self) -> list[Line]:
        return [
            Choice(SettingName.VOLUME(), SettingValue.VOLUME(self.volume), self._step_volume),
            Choice(Operating.VISIT(), VisitName[self.visit.upper()](), self._step_visit),
            [
                self._after_asking(Operating.CLEAR(), Operating.ASK_CLEAR(), self._board.clear),
                self._after_asking(Operating.LEAVE(), Operating.ASK_LEAVE(), self._stack.quit),
            ],
        ]

    def _step_volume(self, by: int) -> None:
        self._board.choose(volume=max(0, min(self._house.loudest, self.volume + by)), visit=self._board.visit)
        self._parts.settings.override(volume=self.volume, music=min(self._stage.settings.music, self.volume))
        self._stage.audio.play("card")

    def _step_visit(self, by: int) -> None:
        self._board.choose(volume=self._board.volume, visit=cycle(VISITS, self.visit, by))
        self._flag = ""

    def _after_asking(self, label: str, warning: str, act: Report) -> Button:
        answers = {Common.CANCEL(): None, label: act}
        return Button(label, lambda: self._stack.open(QuestionPage(self._stage, label, warning, answers)))

"""The way in to the operator's panel, and what can be done there."""

from whist.features.kiosk.board import KioskBoard
from whist.features.kiosk.house import House
from whist.features.kiosk.operator import OperatorChoices, PinLock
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

CORNER = 100  # points from the top left
HOLD = 3 * TICKS  # for which a finger must stay there


class OperatorFlow:
    """The flow that asks for the operator's PIN and shows the panel behind it."""

    def __init__(self, parts: TableParts, house: House, board: KioskBoard, visit: str, leave: Report) -> None:
        """`visit` is the kind that a flag asked for, if any."""
        self.choices = OperatorChoices(house, board, parts.settings.now.volume, visit)
        self._parts = parts
        self._stage = parts.stage
        self._stack = parts.stack
        self._has_pin = bool(house.pin)
        self._lock = PinLock(house.pin)
        self._board = board
        self._leave = leave
        self._held = 0  # ticks for which a finger has been in the corner
        self._admitted = leave  # what the right PIN leads to

    def corner_is_held(self) -> bool:
        """Call once a tick. It is true once for each holding."""
        at = self._stage.input.touching
        self._held = self._held + 1 if at and max(at) < CORNER else 0
        return self._held == HOLD and self._has_pin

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
        return self._lock.seconds_to_wait(self._stage.tick / TICKS)

    def _try(self, digits: str) -> None:
        if self._lock.admits(digits, self._stage.tick / TICKS):
            self._admitted()

    def _controls(self) -> list[Line]:
        return [
            Choice(SettingName.VOLUME(), SettingValue.VOLUME(self.choices.volume), self._step_volume),
            Choice(Operating.VISIT(), VisitName[self.choices.visit.upper()](), self._step_visit),
            [
                self._after_asking(Operating.CLEAR(), Operating.ASK_CLEAR(), self._board.clear),
                self._after_asking(Operating.LEAVE(), Operating.ASK_LEAVE(), self._stack.quit),
            ],
        ]

    def _step_volume(self, by: int) -> None:
        self.choices.set_volume(self.choices.volume + by)
        volume = self.choices.volume
        self._parts.settings.override(volume=volume, music=min(self._stage.settings.music, volume))
        self._stage.audio.play("card")

    def _step_visit(self, by: int) -> None:
        self.choices.set_visit(cycle(VISITS, self.choices.visit, by))

    def _after_asking(self, label: str, warning: str, act: Report) -> Button:
        answers = {Common.CANCEL(): None, label: act}
        return Button(label, lambda: self._stack.open(QuestionPage(self._stage, label, warning, answers)))

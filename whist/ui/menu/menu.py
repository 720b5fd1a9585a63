"""The base of every scene that is made of rows."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from whist.ui.input.intents import JUMPS, STEPS, Do, Intent
from whist.ui.menu.rows import Row, Tabs, cycle
from whist.ui.paint.canvas import Canvas, Point
from whist.ui.shell.scene import Scene
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage

GAP = 6

Spot = tuple[int, int]  # a line, and a place along it


class Placed(NamedTuple):
    """A row and the box that it is drawn in."""

    row: Row
    box: FRect | None  # None while it is scrolled out of sight


def side_by_side(rows: Sequence[Row], box: FRect) -> list[Placed]:
    """The `rows` as one line, in equal shares of `box`."""
    width = (box.width + GAP) / len(rows) - GAP
    return [Placed(row, FRect(box.left + (width + GAP) * n, box.top, width, box.height)) for n, row in enumerate(rows)]


class Menu(Scene):
    """A scene made of lines of rows, with a focus that keyboard, pad and pointer all move.

    A subclass says in `arrange` what the rows are and where they go.
    """

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.focus = 0, 0  # a line, -1 for the last, and a place along it

    def arrange(self) -> list[list[Placed]]:
        """The lines, from the top."""
        raise NotImplementedError

    def back(self) -> None:
        """Called on Esc, or the pad's east button."""

    def focused(self, lines: list[list[Placed]]) -> Placed | None:
        """What has the focus: the nearest thing to `focus` that can take it."""
        spot = self._focused_spot(lines)
        return lines[spot[0]][spot[1]] if spot else None

    def handle(self, intent: Intent) -> None:
        lines = self.arrange()
        spot = self._focused_spot(lines)
        spots = _spots(lines)
        if intent.do in (Do.BACK, Do.MENU):
            self.back()
        elif intent.at:
            self._handle_pointer(intent, lines)
        elif spot is None:
            return
        elif intent.do is Do.CONFIRM:
            row, box = lines[spot[0]][spot[1]]
            self.stage.audio.play("confirm")
            row.press(box or FRect(), None)
        elif intent.do in (Do.NEXT, Do.PREVIOUS):
            self._move_focus(cycle(spots, spot, STEPS[intent.do]), lines)
        elif intent.do in (Do.UP, Do.DOWN):
            numbers = sorted({line for line, _ in spots})
            line = cycle(numbers, spot[0], 1 if intent.do is Do.DOWN else -1)
            place = spot[1] * len(lines[line]) // len(lines[spot[0]])  # as far along as it was
            self._move_focus((line, place), lines)
        elif intent.do in (Do.LEFT, Do.RIGHT):
            self._sideways(STEPS[intent.do], spot, lines)
        elif intent.do in JUMPS:
            self._turn_tab(JUMPS[intent.do], lines)

    def reading(self) -> Reading:
        """For speech: all that it draws apart from its controls, and then the control with the focus."""
        labels = {placed.row.label for line in self.arrange() for placed in line if placed.row.takes_focus}
        return Reading([line for line in super().reading().lines if line not in labels], self.focus_aloud())

    def focus_aloud(self) -> str:
        placed = self.focused(self.arrange())
        if not placed:
            return ""
        parts = placed.row.aloud(self.stage.canvas), placed.row.note
        return ". ".join(part for part in parts if part)

    def draw_rows(self, canvas: Canvas, lines: list[list[Placed]]) -> None:
        focused = self.focused(lines)
        for line in lines:
            for placed in line:
                if placed.box:
                    placed.row.draw(canvas, placed.box, placed is focused)

    def _handle_pointer(self, intent: Intent, lines: list[list[Placed]]) -> None:
        def spot_at(point: Point) -> Spot | None:
            for line, place in _spots(lines):
                box = lines[line][place].box
                if box and box.inflate(GAP, GAP).collidepoint(point):
                    return line, place
            return None

        if spot := intent.target(spot_at):
            self._move_focus(spot, lines)
            row, box = lines[spot[0]][spot[1]]
            if intent.do is Do.CONFIRM and box and intent.target(partial(row.part, box)) is not None:
                self.stage.audio.play("confirm")
                row.press(box, intent.at)

    def _sideways(self, step: int, spot: Spot, lines: list[list[Placed]]) -> None:
        line, place = spot
        if lines[line][place].row.nudge(step):
            self.stage.audio.play("tick")
        elif len(lines[line]) > 1:
            self._move_focus((line, (place + step) % len(lines[line])), lines)
        else:
            self._turn_tab(step, lines)

    def _turn_tab(self, step: int, lines: list[list[Placed]]) -> None:
        first_row = lines[0][0].row
        if isinstance(first_row, Tabs):
            first_row.nudge(step)
            self.stage.audio.play("tick")

    def _move_focus(self, spot: Spot, lines: list[list[Placed]]) -> None:
        if spot != self._focused_spot(lines):
            self.stage.audio.play("tick")
        line, place = spot
        is_last_line = line == len(lines) - 1
        self.focus = (-1 if is_last_line else line, place)

    def _focused_spot(self, lines: list[list[Placed]]) -> Spot | None:
        line = self.focus[0] if self.focus[0] >= 0 else len(lines) - 1
        return min(_spots(lines), key=lambda spot: (abs(spot[0] - line), abs(spot[1] - self.focus[1])), default=None)


def _spots(lines: list[list[Placed]]) -> list[Spot]:
    """Every spot that can take the focus, in reading order."""
    return [(y, x) for y, line in enumerate(lines) for x, placed in enumerate(line) if placed.row.takes_focus]

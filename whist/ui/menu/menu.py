"""A scene made of rows, and the focus that moves over them."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from whist.ui.input.intents import Do, Intent
from whist.ui.menu.rows import Row, Tabs
from whist.ui.paint.canvas import Canvas, Point
from whist.ui.shell.scene import Scene
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage

GAP = 6


class Placed(NamedTuple):
    row: Row
    box: FRect | None  # None while it is scrolled out of sight


def side_by_side(rows: Sequence[Row], box: FRect) -> list[Placed]:
    width = (box.width + GAP) / len(rows) - GAP
    return [Placed(row, FRect(box.left + (width + GAP) * n, box.top, width, box.height)) for n, row in enumerate(rows)]


class Menu(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.focus = 0, 0  # a line, -1 for the last, and a place along it

    def arrange(self) -> list[list[Placed]]:
        """The lines, from the top."""
        raise NotImplementedError

    def back(self) -> None:
        """Esc, or the pad's east button."""

    def focused(self, lines: list[list[Placed]]) -> Placed | None:
        """What has the focus: the nearest thing to `focus` that can take it."""
        spot = self._spot(lines)
        return lines[spot[0]][spot[1]] if spot else None

    def handle(self, intent: Intent) -> None:
        lines = self.arrange()
        spot, spots = self._spot(lines), _spots(lines)
        if intent.do in (Do.BACK, Do.MENU):
            self.back()
        elif intent.at:
            self._point(intent, lines)
        elif spot is None:
            return
        elif intent.do is Do.CONFIRM:
            row, box = lines[spot[0]][spot[1]]
            self.stage.audio.play("confirm")
            row.press(box or FRect(), None)
        elif intent.do in (Do.NEXT, Do.PREVIOUS):
            self._go(spots[(spots.index(spot) + (1 if intent.do is Do.NEXT else -1)) % len(spots)], lines)
        elif intent.do in (Do.UP, Do.DOWN):
            numbers = sorted({line for line, _ in spots})
            line = numbers[(numbers.index(spot[0]) + (1 if intent.do is Do.DOWN else -1)) % len(numbers)]
            self._go((line, spot[1] * len(lines[line]) // len(lines[spot[0]])), lines)
        elif intent.do in (Do.LEFT, Do.RIGHT):
            self._sideways(1 if intent.do is Do.RIGHT else -1, spot, lines)
        elif intent.do in (Do.JUMP_LEFT, Do.JUMP_RIGHT):
            self._turn_tab(1 if intent.do is Do.JUMP_RIGHT else -1, lines)

    def reading(self) -> Reading:
        """What it draws but its controls, and then the one with the focus."""
        labels = {placed.row.label for line in self.arrange() for placed in line if placed.row.takes_focus}
        return Reading([line for line in super().reading().lines if line not in labels], self.focus_aloud())

    def focus_aloud(self) -> str:
        placed = self.focused(self.arrange())
        return ". ".join(filter(None, (placed.row.aloud(self.stage.canvas), placed.row.note))) if placed else ""

    def draw_rows(self, canvas: Canvas, lines: list[list[Placed]]) -> None:
        focused = self.focused(lines)
        for line in lines:
            for placed in line:
                if placed.box:
                    placed.row.draw(canvas, placed.box, placed is focused)

    def _point(self, intent: Intent, lines: list[list[Placed]]) -> None:
        def spot_at(point: Point) -> tuple[int, int] | None:
            boxes = {(line, place): lines[line][place].box for line, place in _spots(lines)}
            return next(
                (spot for spot, box in boxes.items() if box and box.inflate(GAP, GAP).collidepoint(point)), None
            )

        if spot := intent.target(spot_at):
            self._go(spot, lines)
            row, box = lines[spot[0]][spot[1]]
            if intent.do is Do.CONFIRM and box and intent.target(partial(row.part, box)) is not None:
                self.stage.audio.play("confirm")
                row.press(box, intent.at)

    def _sideways(self, step: int, spot: tuple[int, int], lines: list[list[Placed]]) -> None:
        line, place = spot
        if lines[line][place].row.nudge(step):
            self.stage.audio.play("tick")
        elif len(lines[line]) > 1:
            self._go((line, (place + step) % len(lines[line])), lines)
        else:
            self._turn_tab(step, lines)

    def _turn_tab(self, step: int, lines: list[list[Placed]]) -> None:
        if isinstance(tabs := lines[0][0].row, Tabs):
            tabs.nudge(step)
            self.stage.audio.play("tick")

    def _go(self, spot: tuple[int, int], lines: list[list[Placed]]) -> None:
        if spot != self._spot(lines):
            self.stage.audio.play("tick")
        self.focus = -1 if spot[0] == len(lines) - 1 else spot[0], spot[1]

    def _spot(self, lines: list[list[Placed]]) -> tuple[int, int] | None:
        line = self.focus[0] if self.focus[0] >= 0 else len(lines) - 1
        return min(_spots(lines), key=lambda spot: (abs(spot[0] - line), abs(spot[1] - self.focus[1])), default=None)


def _spots(lines: list[list[Placed]]) -> list[tuple[int, int]]:
    return [(y, x) for y, line in enumerate(lines) for x, placed in enumerate(line) if placed.row.takes_focus]

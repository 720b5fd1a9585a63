"""The table's tools, which are put away behind one quiet tab until Up or the pointer draws them out."""

from collections.abc import Sequence

from pygame import FRect

from whist.ui.input.intents import POINTER, Do, Intent
from whist.ui.paint.canvas import Canvas, Point, around
from whist.ui.paint.lettering import key
from whist.ui.paint.theme import BRASS, EBONY, GOLD, PALE_GOLD
from whist.ui.shell.stage import Stage
from whist.ui.table.bar import LaidOut, ListTools, Tool, ToolBar
from whist.words.table import Tools


class Drawer(ToolBar):
    ground = "#2e2922"

    def __init__(self, stage: Stage, table: LaidOut, tools: ListTools, offers: ListTools) -> None:
        """The `offers` are those of the `tools` that stay in sight."""
        super().__init__(stage, table, tools)
        self._offers = offers
        self._held_open = False  # by the pointer, which may be between two tools

    @property
    def is_open(self) -> bool:
        return self._held_open or (self.focus is not None and self.focus < len(self._tools()) - len(self._offers()))

    @property
    def area(self) -> FRect:
        return self._hung(self._table.layout.drawer)

    @property
    def tab(self) -> FRect:
        return self._hung(self._table.layout.tab)

    def job_of(self, intent: Intent) -> Do | None:
        return Do.MENU if intent.at and self._holds(intent.at) and not self.is_open else super().job_of(intent)

    def handle(self, intent: Intent) -> bool:
        if intent.at and intent.do in (Do.HOVER, Do.CONFIRM):
            self._held_open = self._holds(intent.at)
        elif intent.device != POINTER:
            self._held_open = False
        return super().handle(intent) or (self._held_open and intent.do in (Do.HOVER, Do.CONFIRM))

    def _use(self, tool: Tool) -> None:
        self._held_open &= tool.repeats
        super()._use(tool)

    def _on_show(self) -> Sequence[Tool]:
        return self._tools() if self.is_open else self._offers()

    def _in_sight(self, tool: Tool) -> bool:
        return tool.offer or self.is_open

    @property
    def tab_label(self) -> str:
        words = Tools.HINT_AND_MORE if any(tool.do is Do.HINT for tool in self._tools()) else Tools.MENU_AND_MORE
        cap = key("down" if self.is_open else "up") * (self._stage.input.device != POINTER)
        return f"{cap} {words()}".strip()

    def _draw(self, canvas: Canvas) -> None:
        label, tab = self.tab_label, self.tab
        face = self._hung(FRect(0, 3, min(tab.width, canvas.measure(label, 15, italic=True)[0] + 40), 29))
        face.centerx = tab.centerx
        if self.is_open:
            canvas.plate(self._tray, EBONY, GOLD, radius=18)
        canvas.plate(face, EBONY, GOLD if self.is_open else BRASS, radius=14, line=1)
        canvas.text(label, around(face.center, face.width - 24, face.height), 15, PALE_GOLD, italic=True)
        super()._draw(canvas)

    @property
    def _tray(self) -> FRect:
        area = self._table.layout.drawer
        return self._hung(FRect(area.left - 8, 16, area.width + 16, area.bottom - 12))

    def _hung(self, box: FRect) -> FRect:
        """From the top of the screen, or from its foot for somebody who cannot reach so high."""
        return box.move_to(bottom=self._stage.canvas.box.bottom - box.top) if self._stage.settings.lowered else box

    def _holds(self, point: Point) -> bool:
        """There is room round the open drawer, so that the way from the tab to any tool stays inside it."""
        reach = self._tray.inflate(0, 16).union(self.tab) if self.is_open else self.tab
        return bool(reach.collidepoint(point))

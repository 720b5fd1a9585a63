"""The drawer of tools at the table."""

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
    """A `ToolBar` that is hidden behind a small tab until Up or the pointer opens it."""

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
        return self._at_edge(self._table.layout.drawer)

    @property
    def tab(self) -> FRect:
        return self._at_edge(self._table.layout.tab)

    def job_of(self, intent: Intent) -> Do | None:
        if intent.at and self._contains(intent.at) and not self.is_open:
            return Do.MENU
        return super().job_of(intent)

    def handle(self, intent: Intent) -> bool:
        if intent.at and intent.do in (Do.HOVER, Do.CONFIRM):
            self._held_open = self._contains(intent.at)
        elif intent.device != POINTER:
            self._held_open = False
        return super().handle(intent) or (self._held_open and intent.do in (Do.HOVER, Do.CONFIRM))

    def _use(self, tool: Tool) -> None:
        if not tool.repeats:
            self._held_open = False
        super()._use(tool)

    def _shown_tools(self) -> Sequence[Tool]:
        return self._tools() if self.is_open else self._offers()

    def _is_shown(self, tool: Tool) -> bool:
        return tool.offer or self.is_open

    @property
    def tab_label(self) -> str:
        words = Tools.HINT_AND_MORE if any(tool.do is Do.HINT for tool in self._tools()) else Tools.MENU_AND_MORE
        if self._stage.input.device == POINTER:
            return words()
        cap = key("down" if self.is_open else "up")
        return f"{cap} {words()}"

    def _draw(self, canvas: Canvas) -> None:
        label, tab = self.tab_label, self.tab
        face = self._at_edge(FRect(0, 3, min(tab.width, canvas.measure(label, 15, italic=True)[0] + 40), 29))
        face.centerx = tab.centerx
        if self.is_open:
            canvas.plate(self._tray, EBONY, GOLD, radius=18)
        canvas.plate(face, EBONY, GOLD if self.is_open else BRASS, radius=14, line=1)
        canvas.text(label, around(face.center, face.width - 24, face.height), 15, PALE_GOLD, italic=True)
        super()._draw(canvas)

    @property
    def _tray(self) -> FRect:
        area = self._table.layout.drawer
        return self._at_edge(FRect(area.left - 8, 16, area.width + 16, area.bottom - 12))

    def _at_edge(self, box: FRect) -> FRect:
        """`box` as it is, or mirrored to the foot of the screen for somebody who cannot reach the top."""
        return box.move_to(bottom=self._stage.canvas.box.bottom - box.top) if self._stage.settings.lowered else box

    def _contains(self, point: Point) -> bool:
        """There is room round the open drawer, so that the way from the tab to any tool stays inside it."""
        reach = self._tray.inflate(0, 16).union(self.tab) if self.is_open else self.tab
        return bool(reach.collidepoint(point))

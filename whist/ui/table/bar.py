"""The row of buttons above the table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from pygame import FRect

from whist.ui.input.intents import JUMPS, POINTER, STEPS, Do, Intent
from whist.ui.paint.canvas import Canvas, Point
from whist.ui.paint.theme import GOLD, INK, IVORY, NAVY, NIGHT, UNAVAILABLE
from whist.ui.shell.stage import Stage
from whist.ui.table.layout import Layout
from whist.words.phrase import Wording
from whist.words.speech import Aloud

_GAP = 8
_TEXT_SIZE = 17


class Tool(NamedTuple):
    """One button of a `ToolBar`."""

    label: str
    do: Do | None  # the key or button that does the same
    use: Callable[[], object]
    ready: bool = True
    widest: str = ""  # the label to leave room for, so that the row holds still
    repeats: bool = False  # it keeps the focus after use
    offer: bool = False  # it stands just above the hand, and Up reaches it first
    said: Wording | None = None  # by speech, in place of the label


ListTools = Callable[[], Sequence[Tool]]


class LaidOut(Protocol):
    """Anything that has a table's layout."""

    @property
    def layout(self) -> Layout: ...


class ToolBar:
    """A row of buttons above the table, reached by Up, by the pointer, or by each button's own key."""

    ground = NIGHT

    def __init__(self, stage: Stage, table: LaidOut, tools: ListTools) -> None:
        self._stage = stage
        self._table = table
        self._tools = tools
        self.focus: int | None = None
        self._pointed = False  # the focus is only the pointer's

    @property
    def area(self) -> FRect:
        return self._table.layout.bar

    def placed(self) -> list[tuple[Tool, FRect]]:
        """Each tool with its box: in one row, or on an upright screen two. An offer comes last."""
        layout = self._table.layout
        all_tools = self._tools()
        tools = [tool for tool in all_tools if not tool.offer]
        split = (len(tools) + 1) // 2 if layout.upright and len(tools) > 3 else len(tools)
        boxes = self._row_of_boxes(tools[:split], self.area.top) + self._row_of_boxes(tools[split:], self.area.top + 54)
        above_hand = FRect(0, 0, 440, 48).move_to(midbottom=layout.ribbon.midbottom)
        offers = [(tool, above_hand) for tool in all_tools if tool.offer]
        return [*zip(tools, boxes, strict=True), *offers]

    def _row_of_boxes(self, tools: Sequence[Tool], top: float) -> list[FRect]:
        area = self.area
        measure = self._stage.canvas.measure
        # A key's cap gets its room whatever the device, so that nothing shifts.
        widths = [measure(tool.widest or tool.label, _TEXT_SIZE)[0] + (92 if tool.do else 44) for tool in tools]
        gaps = _GAP * (len(tools) - 1)
        scale = min(1.15, (area.width - gaps) / max(1, sum(widths)))
        height = 50 if self._table.layout.upright else 46
        x = area.centerx - (sum(widths) * scale + gaps) / 2
        boxes = []
        for width in widths:
            boxes.append(FRect(x, top, width * scale, height))
            x += width * scale + _GAP
        return boxes

    def job_of(self, intent: Intent) -> Do | None:
        """What `intent` asks for: a click on a button is the same as its key."""
        number = intent.target(self._tool_at)
        return intent.do if number is None else self._tools()[number].do

    def handle(self, intent: Intent) -> bool:
        """Returns whether `intent` was meant for the bar."""
        tools = self._tools()
        if (self.focus or 0) >= len(tools) or (self._pointed and intent.device != POINTER):
            self.focus = None
        self._pointed = intent.device == POINTER
        if intent.at and intent.do in (Do.HOVER, Do.CONFIRM):
            self._move_focus(intent.target(self._tool_at))
        if intent.do is Do.UP:
            first = next((number for number, tool in enumerate(tools) if tool.do is Do.HINT), len(tools) // 2)
            self._move_focus(len(tools) - 1 if self.focus is None and tools[-1].offer else first)
        elif self.focus is not None and intent.do is Do.CONFIRM:
            tool = tools[self.focus]
            if not tool.repeats:
                self.focus = None
            if tool.repeats or not intent.hasty:
                self._use(tool)
        elif self.focus is not None and (step := (STEPS | JUMPS).get(intent.do)):
            self._move_focus((self.focus + step) % len(tools))
        elif self.focus is not None and intent.do in (Do.DOWN, Do.BACK) and not self._pointed:
            self._move_focus(None)
        elif shortcut := next((tool for tool in tools if tool.do is intent.do), None):
            shortcut.use()
        else:
            return intent.do is Do.HOVER and self.focus is not None
        return True

    def focus_aloud(self) -> str:
        """What speech says of the tool with the focus, if there is one."""
        tools = self._tools()
        if self.focus is None or self.focus >= len(tools):
            return ""
        tool = tools[self.focus]
        if tool.said:
            return tool.said()
        return tool.label if tool.ready else Aloud.UNAVAILABLE(label=tool.label)

    def draw(self, canvas: Canvas) -> None:
        labels = [(tool.label, tool.ready) for tool in self._shown_tools()]
        mapper = self._stage.input
        state = self, labels, self.focus, mapper.device, mapper.keys.layout, self._table.layout
        canvas.layer("bar", state, lambda: self._draw(canvas))

    def _shown_tools(self) -> Sequence[Tool]:
        return self._tools()

    def _use(self, tool: Tool) -> None:
        tool.use()

    def _is_shown(self, tool: Tool) -> bool:
        return True

    def _draw(self, canvas: Canvas) -> None:
        if not self._shown_tools():
            return
        for number, (tool, box) in enumerate(self.placed()):
            if self._is_shown(tool):
                self._draw_tool(canvas, tool, box, focused=number == self.focus)

    def _draw_tool(self, canvas: Canvas, tool: Tool, box: FRect, *, focused: bool) -> None:
        ground = NAVY if tool.offer else self.ground
        ink = IVORY if tool.ready else UNAVAILABLE
        if focused:
            ground, ink = GOLD, INK
        border = IVORY if focused or tool.offer else ""
        face = box if tool.offer else box.inflate(0, -8)  # less is drawn than can be touched
        cap = self._stage.input.cap(tool.do) if tool.do else ""
        canvas.plate(face, ground, border, face.height / 2, 1)
        canvas.text(f"{cap} {tool.label}".strip(), box.inflate(-20, -16), _TEXT_SIZE, ink, italic=not tool.ready)

    def _tool_at(self, point: Point) -> int | None:
        for number, (tool, box) in enumerate(self.placed()):
            if self._is_shown(tool) and box.inflate(_GAP, 6).collidepoint(point):
                return number
        return None

    def _move_focus(self, focus: int | None) -> None:
        if focus not in (None, self.focus):
            self._stage.audio.play("tick")
        self.focus = focus

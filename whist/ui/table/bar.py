"""The row of buttons above the table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from pygame import FRect

from whist.ui.input.intents import JUMPS, POINTER, STEPS, Do, Intent
from whist.ui.paint.canvas import Canvas, Point
from whist.ui.paint.theme import GOLD, INK, IVORY, NAVY, NIGHT, UNAVAILABLE
from whist.ui.shell.stage import Stage
from whist.ui.table.layout import Layout
from whist.words.speech import Aloud

_GAP, _SIZE = 8, 17


class Tool(NamedTuple):
    label: str
    do: Do | None  # the key or button that does the same
    use: Callable[[], object]
    ready: bool = True
    widest: str = ""  # the label to leave room for, so that the row holds still
    repeats: bool = False  # it keeps the focus after use
    offer: bool = False  # it stands just above the hand, and Up reaches it first


ListTools = Callable[[], Sequence[Tool]]


class LaidOut(Protocol):
    @property
    def layout(self) -> Layout: ...


class ToolBar:
    ground = NIGHT

    def __init__(self, stage: Stage, table: LaidOut, tools: ListTools) -> None:
        self._stage, self._table, self._tools = stage, table, tools
        self.focus: int | None = None
        self._pointed = False  # the focus is only the pointer's

    @property
    def area(self) -> FRect:
        return self._table.layout.bar

    def placed(self) -> list[tuple[Tool, FRect]]:
        """One row, or on an upright screen two. An offer comes last."""
        layout, area, every = self._table.layout, self.area, self._tools()
        tools = [tool for tool in every if not tool.offer]
        split = (len(tools) + 1) // 2 if layout.upright and len(tools) > 3 else len(tools)
        boxes, measure = [], self._stage.canvas.measure
        for number, row in enumerate((tools[:split], tools[split:])):
            # A key's cap gets its room whatever the device, so that nothing shifts.
            wanted = [measure(tool.widest or tool.label, _SIZE)[0] + (92 if tool.do else 44) for tool in row]
            gaps = _GAP * (len(row) - 1)
            squeeze = min(1.15, (area.width - gaps) / max(1, sum(wanted)))
            x = area.centerx - (sum(wanted) * squeeze + gaps) / 2
            for width in wanted:
                boxes.append(FRect(x, area.top + 54 * number, width * squeeze, 50 if layout.upright else 46))
                x += width * squeeze + _GAP
        offers = [
            (tool, FRect(0, 0, 440, 48).move_to(midbottom=layout.ribbon.midbottom)) for tool in every if tool.offer
        ]
        return [*zip(tools, boxes, strict=True), *offers]

    def job_of(self, intent: Intent) -> Do | None:
        """What `intent` asks for: a click on a button is the same as its key."""
        number = intent.target(self._under)
        return intent.do if number is None else self._tools()[number].do

    def handle(self, intent: Intent) -> bool:
        """Returns whether `intent` was meant for the bar."""
        tools = self._tools()
        if (self.focus or 0) >= len(tools) or (self._pointed and intent.device != POINTER):
            self.focus = None
        self._pointed = intent.device == POINTER
        if intent.at and intent.do in (Do.HOVER, Do.CONFIRM):
            self._go(intent.target(self._under))
        if intent.do is Do.UP:
            first = next((number for number, tool in enumerate(tools) if tool.do is Do.HINT), len(tools) // 2)
            self._go(len(tools) - 1 if self.focus is None and tools[-1].offer else first)
        elif self.focus is not None and intent.do is Do.CONFIRM:
            tool = tools[self.focus]
            self.focus = self.focus if tool.repeats else None
            if tool.repeats or not intent.hasty:
                self._use(tool)
        elif self.focus is not None and (step := (STEPS | JUMPS).get(intent.do)):
            self._go((self.focus + step) % len(tools))
        elif self.focus is not None and intent.do in (Do.DOWN, Do.BACK) and not self._pointed:
            self._go(None)
        elif shortcut := next((tool for tool in tools if tool.do is intent.do), None):
            shortcut.use()
        else:
            return intent.do is Do.HOVER and self.focus is not None
        return True

    def focus_aloud(self) -> str:
        tool = next((tool for number, tool in enumerate(self._tools()) if number == self.focus), None)
        return "" if not tool else tool.label if tool.ready else Aloud.UNAVAILABLE(label=tool.label)

    def draw(self, canvas: Canvas) -> None:
        labels, prompts = [(tool.label, tool.ready) for tool in self._on_show()], self._stage.input
        look = self, labels, self.focus, prompts.device, prompts.keys.layout, self._table.layout
        canvas.layer("bar", look, lambda: self._draw(canvas))

    def _on_show(self) -> Sequence[Tool]:
        return self._tools()

    def _use(self, tool: Tool) -> None:
        tool.use()

    def _in_sight(self, tool: Tool) -> bool:
        return True

    def _draw(self, canvas: Canvas) -> None:
        for number, (tool, box) in enumerate(self.placed() if self._on_show() else ()):
            if not self._in_sight(tool):
                continue
            focused = number == self.focus
            cap = self._stage.input.cap(tool.do) if tool.do else ""
            ground = GOLD if focused else NAVY if tool.offer else self.ground
            face = box if tool.offer else box.inflate(0, -8)  # less is drawn than can be touched
            canvas.plate(face, ground, IVORY * (focused or tool.offer), face.height / 2, 1)
            colour = INK if focused else IVORY if tool.ready else UNAVAILABLE
            canvas.text(f"{cap} {tool.label}".strip(), box.inflate(-20, -16), _SIZE, colour, italic=not tool.ready)

    def _under(self, point: Point) -> int | None:
        hits = (self._in_sight(tool) and box.inflate(_GAP, 6).collidepoint(point) for tool, box in self.placed())
        return next((number for number, hit in enumerate(hits) if hit), None)

    def _go(self, focus: int | None) -> None:
        if focus not in (None, self.focus):
            self._stage.audio.play("tick")
        self.focus = focus

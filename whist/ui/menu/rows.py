"""The rows that menus and pages are made of: buttons, choices, tabs, text, tables and pictures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, TypeVar

from pygame import FRect

from whist.ui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas, Point, around
from whist.ui.paint.theme import BRASS, CRIMSON, GOLD, INK, IVORY, NAVY, PALE_GOLD, PARCHMENT, RULE, SEPIA
from whist.ui.paint.transcript import transcribe
from whist.words.phrase import Phrase
from whist.words.speech import Aloud

TARGET = 48  # the height of anything that is pressed: over 44 px at 1280x800
T = TypeVar("T")


def cycle(choices: Sequence[T], current: T, step: int) -> T:
    """The choice `step` places on from `current`, which need not be among them."""
    if current not in choices:
        return choices[min(0, step)]
    return choices[(choices.index(current) + step) % len(choices)]


class Row:
    """One item of a menu or a page. It measures and draws itself, and may take the focus."""

    takes_focus: ClassVar[bool] = False
    label: str
    note: str = ""  # shown at the foot of the page while it has the focus

    def height(self, canvas: Canvas, width: float) -> float:
        return TARGET

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        raise NotImplementedError

    def part(self, box: FRect, at: Point) -> int:
        """Which of its parts is there, if a click on each does something different."""
        return 0

    def aloud(self, canvas: Canvas) -> str:
        """For speech: by default, all that it draws."""
        box = FRect(0, 0, 700, self.height(canvas, 700))
        return ", ".join(transcribe(canvas, lambda transcript: self.draw(transcript, box, True)))

    def press(self, box: FRect, at: Point | None) -> None:
        """Called on Confirm, or with `at` on a click."""

    def nudge(self, step: int) -> bool:
        """Called on Left or Right, with -1 or 1. Returns whether it had any use for that."""
        return False


@dataclass
class Button(Row):
    """A row with a label, which calls `action` when it is pressed."""

    takes_focus = True
    label: str
    action: Callable[[], object]
    note: str = ""
    size: float = 21
    said: str = field(default="", kw_only=True)  # for speech, where its lettering does not tell all

    def aloud(self, canvas: Canvas) -> str:
        return self.said or super().aloud(canvas) or self.label

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        canvas.enamel(box, GOLD if focused else NAVY, INK if focused else BRASS, line=2 if focused else 1.2)
        roomy = box.width > canvas.measure(self.label, self.size)[0] + 76
        canvas.text(self.label, box.inflate(-14, -4), self.size, INK if focused else IVORY)
        if focused and roomy:
            for x in (box.left + 22, box.right - 22):
                canvas.sprite("star", around((x, box.centery), 16, 16), INK)

    def press(self, box: FRect, at: Point | None) -> None:
        self.action()


@dataclass
class Caption(Button):
    """A button for a dark ground, which is only its lettering until it has the focus."""

    size: float = 25

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        if focused:
            super().draw(canvas, box, focused)
        else:
            canvas.text(self.label, box.inflate(-14, -4), self.size, IVORY)


@dataclass
class ListRow(Button):
    """A line of a list, with something to its right, that opens when pressed."""

    value: str = ""

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        _band(canvas, box, focused)
        split = min(0.66 * box.width, canvas.measure(self.label, 20)[0] + 20)
        canvas.text(self.label, FRect(box.left + 16, box.top, split, box.height), 20, INK, LEFT)
        value = FRect(box.left + split + 24, box.top, box.width - split - 66, box.height)
        canvas.text(self.value, value, 19, INK if focused else NAVY, RIGHT, italic=True)
        canvas.sprite("right", around((box.right - 24, box.centery), 18, 18), INK if focused else NAVY)


@dataclass
class Choice(Row):
    """A setting that left and right step through."""

    takes_focus = True
    label: str
    value: str
    change: Callable[[int], object]
    note: str = ""

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        _band(canvas, box, focused)
        dial = self._dial(box)
        colour = INK if focused else NAVY
        canvas.text(self.label, FRect(box.left + 16, box.top, dial.left - box.left - 16, box.height), 20, INK, LEFT)
        canvas.text(self.value, dial.inflate(-80, 0), 19, colour, italic=True)
        canvas.sprite("left", around((dial.left + 24, box.centery), 18, 18), colour)
        canvas.sprite("right", around((dial.right - 24, box.centery), 18, 18), colour)

    def part(self, box: FRect, at: Point) -> int:
        dial = self._dial(box)
        return -1 if dial.left <= at[0] < dial.left + dial.width / 3 else 1

    def press(self, box: FRect, at: Point | None) -> None:
        self.change(self.part(box, at) if at else 1)

    def aloud(self, canvas: Canvas) -> str:
        return Aloud.LEFT_AND_RIGHT(label=self.label, value=self.value) if self.label else self.value

    def nudge(self, step: int) -> bool:
        self.change(step)
        return True

    def _dial(self, box: FRect) -> FRect:
        share = 0.56 if self.label else 1
        return FRect(0, box.top, box.width * share, box.height).move_to(right=box.right)


@dataclass
class Tabs(Row):
    """A row of tabs, one of which is chosen."""

    takes_focus = True
    names: Sequence[Phrase]
    chosen: Phrase
    choose: Callable[[Phrase], object]
    label: str = "tabs"

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        canvas.plate(FRect(box.left, box.bottom - 2, box.width, 2), RULE, radius=0)
        for name, tab in zip(self.names, self.boxes(box), strict=True):
            colour = NAVY
            if name == self.chosen:
                canvas.plate(tab, GOLD if focused else NAVY, INK if focused else "", radius=8, line=2)
                colour = INK if focused else PALE_GOLD
            canvas.text(name(), tab.inflate(-10, -4), 19, colour)

    def aloud(self, canvas: Canvas) -> str:
        return Aloud.TAB(len(self.names), name=self.chosen(), number=self.names.index(self.chosen) + 1)

    def boxes(self, box: FRect) -> list[FRect]:
        width = box.width / len(self.names)
        return [FRect(box.left + width * number, box.top, width, box.height) for number in range(len(self.names))]

    def part(self, box: FRect, at: Point) -> int:
        return min(len(self.names) - 1, int((at[0] - box.left) / box.width * len(self.names)))

    def press(self, box: FRect, at: Point | None) -> None:
        if at:
            self.choose(self.names[self.part(box, at)])
        else:
            self.nudge(1)

    def nudge(self, step: int) -> bool:
        self.choose(cycle(self.names, self.chosen, step))
        return True


@dataclass
class Words(Row):
    """A paragraph, which wraps to the width of the page."""

    text: str
    size: float = 20
    colour: str = INK
    align: float = LEFT
    italic: bool = False

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.measure(self.text, self.size, width, italic=self.italic)[1] + 4

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        canvas.text(self.text, box, self.size, self.colour, self.align, italic=self.italic)


@dataclass
class TopicRow(Row):
    """A heading and its paragraph, which stay together."""

    heading: str
    text: str

    def height(self, canvas: Canvas, width: float) -> float:
        return sum(words.height(canvas, width) for words in self._parts) + 4

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        top = box.top
        for words in self._parts:
            height = words.height(canvas, box.width)
            words.draw(canvas, FRect(box.left, top, box.width, height), focused)
            top += height

    @property
    def _parts(self) -> tuple[Words, Words]:
        return Words(self.heading, 21, CRIMSON, italic=True), Words(self.text, 19)


@dataclass
class Cells(Row):
    """A ruled line of a table. The first cell is set to the left."""

    cells: Sequence[str]
    shares: Sequence[float] = ()
    heading: bool = False
    band: bool = False
    columns: bool = False  # ruled down as well, like a score sheet

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.measure("x", 19)[1] + 3

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        if self.band:
            canvas.plate(box.inflate(0, 5), PARCHMENT, radius=0)
        canvas.plate(FRect(box.left, box.bottom + 2, box.width, 1), SEPIA if self.heading else RULE, radius=0)
        shares = self.shares or [1] * len(self.cells)
        left = box.left
        for number, (words, share) in enumerate(zip(self.cells, shares, strict=True)):
            cell = FRect(left, box.top, box.width * share / sum(shares), box.height)
            if number and self.columns:
                canvas.plate(FRect(left, box.top - 3, 1, box.height + 6), CRIMSON + "70", radius=0)
            colour = SEPIA if self.heading else INK
            align = CENTRE if number else LEFT
            canvas.text(words, cell.inflate(-12, 0), 17 if self.heading else 19, colour, align, italic=self.heading)
            left = cell.right


@dataclass
class Picture(Row):
    """A row of a fixed height, which `paint` draws."""

    tall: float
    paint: Callable[[Canvas, FRect], object]
    said: str | None = None  # for speech, in place of its lettering

    def aloud(self, canvas: Canvas) -> str:
        return super().aloud(canvas) if self.said is None else self.said

    def height(self, canvas: Canvas, width: float) -> float:
        return self.tall

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        self.paint(canvas, box)


def aside(words: str, size: float = 17) -> Words:
    """A remark in small, centred italics."""
    return Words(words, size, SEPIA, CENTRE, italic=True)


def _band(canvas: Canvas, box: FRect, focused: bool) -> None:
    canvas.plate(box, GOLD if focused else PARCHMENT, INK if focused else "", radius=8, line=2)

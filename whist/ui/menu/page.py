"""Pages, which are what most screens of the game are."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from whist.ui.input.intents import KEYBOARD, SCROLLS, Do, Intent
from whist.ui.menu.menu import GAP, Menu, Placed, side_by_side
from whist.ui.menu.rows import TARGET, Button, Cells, Row, Tabs, Words
from whist.ui.paint.canvas import CENTRE, Canvas, Point, around
from whist.ui.paint.cloth import draw_swatch
from whist.ui.paint.theme import BRASS, CRIMSON, GOLD, IVORY, NAVY, PALE_GOLD, PARCHMENT, RULE, SEPIA
from whist.ui.paint.tween import Tween, ease_out
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.words.phrase import Phrase
from whist.words.speech import headed
from whist.words.title import Common

Line = Row | list[Row]
Answer = Callable[[], object] | None
# The sheet's margins, and the height of its note.
_SIDE = 62
_TOP = 96
_BOTTOM = 30
_NOTE = 50
_FRONTISPIECE = 410  # its width beside the rows, or its height above them


class PageLayout(NamedTuple):
    """Where a page's sheet and rows lie, and which lines of its body are scrolled into sight."""

    paper: FRect
    body: FRect
    lines: list[list[Placed]]
    head: int  # how many lines come before the body
    shown: range  # of the body's lines
    total: int

    @property
    def scrollers(self) -> dict[int, FRect]:
        """The arrows in the margin, by the way that each goes."""
        arrow = FRect(self.body.right + 4, self.body.top, 44, 44)
        arrows = {}
        if self.shown.start > 0:
            arrows[-1] = arrow
        if self.shown.stop < self.total:
            arrows[1] = arrow.move_to(bottom=self.body.bottom)
        return arrows

    @property
    def frontispiece(self) -> FRect:
        left, top = self.paper.left + _SIDE, self.paper.top + _TOP
        if self.body.left < left + 1:
            return FRect(left, top, self.body.width, _FRONTISPIECE - 10)
        return FRect(left - 10, top, _FRONTISPIECE - 12, self.paper.height - _TOP - 52)

    def scroller_at(self, point: Point) -> int:
        return next((way for way, box in self.scrollers.items() if box.collidepoint(point)), 0)


class Page(Menu):
    """A sheet of paper laid over a scene: a heading, rows that scroll if they must, and buttons at the foot.

    A subclass gives a `name` and a `body`. Focus, scrolling, speech and every device come with it.
    """

    overlay = True
    width = 760.0
    least_height = 0.0
    margin = 18.0  # above and below
    tabs: Sequence[Phrase] = ()
    has_notes = False
    has_frontispiece = False
    on_cloth = False  # in place of paper, for a page whose rows all bring their own ground
    stands_low = False  # at the foot of the screen, and not in its middle
    closes_on: Do | None = None  # the key that opened it

    def __init__(self, stage: Stage, heading: Callable[[], str]) -> None:
        super().__init__(stage)
        self.heading = heading
        self.tab = self.tabs[0] if self.tabs else None
        self.first = 0  # the body's top line in sight
        self.arrival = Tween(0 if stage.settings.reduced_motion else 8, 2)
        self._author: int | None = None

    def head(self) -> list[Line]:
        """Lines that stay put above the body."""
        return []

    def body(self) -> list[Line]:
        raise NotImplementedError

    def foot(self) -> list[Row]:
        return [Button(Common.BACK(), self.back)]

    def draw_frontispiece(self, canvas: Canvas, box: FRect) -> None:
        """The picture that faces the rows, or on an upright screen stands above them."""

    @property
    def animating(self) -> bool:
        return not self.arrival.done

    def update(self) -> None:
        self.arrival.advance()

    def back(self) -> None:
        self.close()

    def edited(self) -> None:
        """Note that there is work to lose. Back from anybody else's device then only moves the focus to the way out."""
        self._author = max(self.stage.input.device, KEYBOARD)

    def arrange(self) -> list[list[Placed]]:
        return self.sheet().lines

    def handle(self, intent: Intent) -> None:
        sheet = self.sheet()
        way = _way_to_scroll(intent, sheet)
        if intent.do is Do.BACK and self._author not in (None, max(intent.device, KEYBOARD)):
            self.focus = -1, len(sheet.lines[-1]) - 1
        elif intent.do is self.closes_on:
            self.back()
        elif way in sheet.scrollers and not (intent.do is Do.DOWN and self._has_head_control_below(sheet)):
            self.first = max(0, sheet.shown.start + way * max(1, len(sheet.shown) // 2))
        else:
            super().handle(intent)
            if len(sheet.shown) < sheet.total and not intent.at and intent.do not in SCROLLS:
                self.reveal_focus()

    def reading(self) -> Reading:
        """The whole page, in sight or not. A table's figures are each given their column's heading."""
        lines = [self.heading()]
        columns: list[str] = []
        for row in (placed.row for line in self.arrange() for placed in line if not placed.row.takes_focus):
            if isinstance(row, Cells) and row.heading:
                columns = list(row.cells)
            elif isinstance(row, Cells) and len(row.cells) == len(columns):
                lines.append(headed(["", *columns[1:]], row.cells))
            else:
                lines.append(row.aloud(self.stage.canvas))
        return Reading(lines, self.focus_aloud())

    def reveal_focus(self) -> None:
        """Scroll until the row with the focus is in sight."""
        sheet = self.sheet()
        while (focused := self.focused(sheet.lines)) and not focused.box:
            line = next(number for number, line in enumerate(sheet.lines) if any(p is focused for p in line))
            self.first = sheet.shown.start + (-1 if line - sheet.head < sheet.shown.start else 1)
            sheet = self.sheet()

    def sheet(self) -> PageLayout:
        """Lay the page out as it is now."""
        canvas = self.stage.canvas
        width = min(self.width * (1.1 if self.stage.settings.larger_text else 1), canvas.box.width - 36)
        picture_beside = _FRONTISPIECE if self.has_frontispiece and not canvas.upright else 0
        picture_above = _FRONTISPIECE if self.has_frontispiece and canvas.upright else 0
        inner = width - 2 * _SIDE - picture_beside
        tabs: list[Line] = [Tabs(self.tabs, self.tab, self._choose_tab)] if self.tab else []
        head = _as_lists(tabs + self.head())
        body = _as_lists(self.body())
        foot = self.foot()
        head_heights = _heights(canvas, head, inner)
        heights = _heights(canvas, body, inner)

        above = _TOP + picture_above + sum(head_heights) + (4 if head else 0)
        below = _BOTTOM + (_NOTE if self.has_notes else 0) + (TARGET + 14 if foot else 0)
        wanted = max(self.least_height + picture_above, above + sum(heights) + below)
        paper = around(canvas.box.center, width, min(wanted, canvas.box.height - 2 * self.margin))
        if self.stands_low or self.stage.settings.lowered:
            paper.bottom = canvas.box.bottom - self.margin
        area = FRect(paper.left + _SIDE + picture_beside, paper.top + above, inner, paper.height - above - below)

        last_first = len(body) - _how_many_fit(heights[::-1], area.height)
        first = max(0, min(self.first, last_first))
        shown = range(first, min(len(body), first + _how_many_fit(heights[first:], area.height)))
        lines = _stack(head, head_heights, area.move_to(top=paper.top + _TOP + picture_above))
        lines += [[Placed(row, None) for row in line] for line in body[:first]]
        lines += _stack(body[first : shown.stop], heights[first : shown.stop], area)
        lines += [[Placed(row, None) for row in line] for line in body[shown.stop :]]
        if foot:
            box = FRect(0, 0, min(inner, 300 * len(foot)), TARGET)
            lines.append(side_by_side(foot, box.move_to(midbottom=(area.centerx, paper.bottom - _BOTTOM))))
        return PageLayout(paper, area, lines, len(head), shown, len(body))

    def draw(self, canvas: Canvas) -> None:
        if self.covered:
            return  # one sheet at a time
        arrived = ease_out(self.arrival.share)
        with canvas.faded(1 if self.over_an_overlay else arrived):
            canvas.veil()
        with canvas.faded(arrived, 18 * (1 - arrived)):
            self._draw_sheet(canvas, self.sheet())

    def notice_room(self, canvas: Canvas) -> FRect:
        """Above the sheet, or where that is tall in its margin."""
        sheet = self.sheet()
        above = super().notice_room(canvas)
        if sheet.paper.top > 130 or canvas.upright:
            return above.move_to(height=max(90, sheet.paper.top - above.top - 4))
        return FRect(12, sheet.paper.top + _TOP, max(170, sheet.body.left - 22), sheet.paper.height - 2 * _TOP)

    def _draw_sheet(self, canvas: Canvas, sheet: PageLayout) -> None:
        paper = sheet.paper
        if self.on_cloth:
            draw_swatch(canvas, canvas.looks.table, paper, rim=14)
        else:
            _draw_paper(canvas, paper)
        heading = FRect(paper.left + _SIDE, paper.top + 20, paper.width - 2 * _SIDE, 48)
        canvas.text(self.heading(), heading, 32, IVORY if self.on_cloth else CRIMSON)
        if self.has_frontispiece:
            self.draw_frontispiece(canvas, sheet.frontispiece)
        canvas.sprite("props/flourish", around((paper.centerx, paper.top + 78), 220, 22))
        self.draw_rows(canvas, sheet.lines)
        for way, box in sheet.scrollers.items():
            canvas.plate(box.inflate(-6, -6), PARCHMENT, BRASS, radius=19, line=1)
            canvas.sprite("down" if way > 0 else "up", box.scale_by(0.45), NAVY)
        if self.has_notes and (focused := self.focused(sheet.lines)):
            note = FRect(sheet.body.left, sheet.body.bottom + 2, sheet.body.width, _NOTE)
            canvas.text(focused.row.note, note, 17, PALE_GOLD if self.on_cloth else SEPIA, italic=True)

    def _has_head_control_below(self, sheet: PageLayout) -> bool:
        """Whether a control above the body is below the focus. Down goes to it before it scrolls the body."""
        spot = self._focused_spot(sheet.lines)
        below = sheet.lines[spot[0] + 1 : sheet.head] if spot else []
        return any(placed.row.takes_focus for line in below for placed in line)

    def _choose_tab(self, tab: Phrase) -> None:
        self.tab = tab
        self.first = 0


class QuestionPage(Page):
    """A page with a few words and the buttons that answer them. The first button is the safe one."""

    name = "question"

    def __init__(
        self, stage: Stage, heading: str, text: str, answers: Mapping[str, Answer], on_back: Answer = None
    ) -> None:
        super().__init__(stage, lambda: heading)
        self.text = text
        self._answers = answers
        self._on_back = on_back
        self.width = 680 if len(text) < 200 else 820

    def back(self) -> None:
        self._answer(self._on_back)

    def body(self) -> list[Line]:
        return [Words(self.text, 21, align=CENTRE)]

    def foot(self) -> list[Row]:
        return [Button(label, partial(self._answer, answer)) for label, answer in self._answers.items()]

    def _answer(self, answer: Answer) -> None:
        self.close()
        if answer:
            answer()


def _draw_paper(canvas: Canvas, paper: FRect) -> None:
    canvas.plate(paper, IVORY, GOLD, radius=16, line=4)
    canvas.frame(paper.inflate(-20, -20), RULE)
    for flip in ((False, False), (True, False), (False, True), (True, True)):
        x = paper.right - 34 if flip[0] else paper.left + 34
        y = paper.bottom - 34 if flip[1] else paper.top + 34
        canvas.sprite("props/corner", around((x, y), 44, 44), flip=flip)


def _stack(lines: list[list[Row]], heights: list[float], area: FRect) -> list[list[Placed]]:
    tops = [area.top + sum(heights[:number]) for number in range(len(lines))]
    return [
        side_by_side(line, FRect(area.left, top, area.width, height - GAP))
        for line, top, height in zip(lines, tops, heights, strict=True)
    ]


def _way_to_scroll(intent: Intent, sheet: PageLayout) -> int:
    """-1 for up, 1 for down, or 0. Up and Down scroll only a page whose body has nothing to take the focus."""
    if intent.do is Do.CONFIRM and intent.at:
        return intent.target(sheet.scroller_at) or 0
    has_controls = any(placed.row.takes_focus for line in sheet.lines[sheet.head : -1] for placed in line)
    if intent.do in (Do.UP, Do.DOWN) and not has_controls:
        return 1 if intent.do is Do.DOWN else -1
    return SCROLLS.get(intent.do, 0)


def _as_lists(lines: list[Line]) -> list[list[Row]]:
    return [line if isinstance(line, list) else [line] for line in lines]


def _heights(canvas: Canvas, lines: list[list[Row]], width: float) -> list[float]:
    return [max(row.height(canvas, width / len(line)) for row in line) + GAP for line in lines]


def _how_many_fit(heights: list[float], room: float) -> int:
    """From the first, and at least one."""
    fitting = [bottom for bottom in accumulate(heights) if bottom <= room + 1]
    return max(1, len(fitting))

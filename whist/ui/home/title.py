"""The title scene."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from whist.ui.home.title_lines import Lines
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.drawing_room import draw_name, draw_room, lit_area, menu_area
from whist.ui.menu.menu import GAP, Menu, Placed
from whist.ui.menu.rows import TARGET, Button, Caption
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import INK, IVORY, PALE_GOLD
from whist.ui.paint.tween import Tween, ease_out
from whist.ui.shell.scene import Report
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.words.phrase import Phrase
from whist.words.title import Masthead, TitleEntry, TitleNote


class Title(Menu):
    """The first scene: the drawing room, with a line for each way into the game."""

    name = "title"
    offers_speech = True

    def __init__(
        self,
        stage: Stage,
        entries: Callable[[], Lines],
        first: Phrase,
        enter: Callable[[Phrase], object],
        badge: Callable[[Report], Button | None],
    ) -> None:
        """The `badge` reports being pressed, and the focus leaves it: it may vanish, and Quit is the nearest to it."""
        super().__init__(stage)
        self._entries = entries
        self._enter = enter
        self._badge = badge
        self._entrance = Tween(30 if stage.tick and not stage.settings.reduced_motion else 0)  # none at the start
        self.focus = list(entries()).index(first), 0

    @property
    def animating(self) -> bool:
        return not self._entrance.done

    def update(self) -> None:
        self._entrance.advance()

    def handle(self, intent: Intent) -> None:
        super().handle(intent._replace(do=Do.CONFIRM) if intent.do is Do.MENU else intent)  # Start starts

    def reading(self) -> Reading:
        return Reading([Masthead.WINDOW()], self.focus_aloud())

    def back(self) -> None:
        self.focus = 0, 0

    def arrange(self) -> list[list[Placed]]:
        area = menu_area(self.stage.canvas)
        buttons = self._buttons()
        step = min(TARGET + 14, (area.height - 44) / len(buttons))
        lines = [
            [Placed(button, FRect(area.left, area.top + step * number, area.width, step - GAP))]
            for number, button in enumerate(buttons)
        ]
        corner = FRect(0, 18, 250, 76).move_to(right=self.stage.canvas.box.right - 18)
        return [*lines, [Placed(badge, corner)]] if (badge := self._badge(self.back)) else lines

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        if self.covered:
            return
        with canvas.faded(1 - self._entrance.share * 2):
            canvas.veil()
        draw_name(canvas)
        lines = self.arrange()
        area = menu_area(canvas)
        focused = self.focused(lines)
        has_no_lesson = not self.stage.settings.lessons_done and TitleEntry.NEWCOMER not in self._entries()
        for number, ((button, box),) in enumerate(lines):
            arrived = ease_out(min(1, max(0, self._entrance.share * 2 + 0.4 - number / 8)))
            with canvas.faded(arrived, 14 * (1 - arrived)):
                assert box
                button.draw(canvas, box, lines[number][0] is focused)
                if has_no_lesson and button.label == TitleEntry.LEARN():
                    tag = around((box.right - 8, box.centery), 136, 28)
                    canvas.plate(tag, IVORY, INK, radius=14, line=1)
                    canvas.text(TitleNote.NEW_TO_WHIST(), tag.inflate(-12, 0), 15, INK, italic=True)
        note = FRect(area.left - 44, (lines[len(self._entries()) - 1][0].box or area).bottom + 8, area.width + 88, 40)
        cap = self.stage.input.cap(Do.CONFIRM)
        canvas.text(f"{cap} {focused.row.note}".strip() if focused else "", note, 17, PALE_GOLD, italic=True)

    def notice_room(self, canvas: Canvas) -> FRect:
        return lit_area(canvas).inflate(-60, 0).move_to(top=lit_area(canvas).top + 104, height=324)

    def _buttons(self) -> list[Caption]:
        return [Caption(entry(), partial(self._enter, entry), note) for entry, note in self._entries().items()]

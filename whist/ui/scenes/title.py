"""The title: the drawing room, and the way to everything else."""

from __future__ import annotations

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from pygame import FRect

from whist.session.sitting import match_of
from whist.store.saves import Save
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.menu import GAP, Menu, Placed
from whist.ui.menu.rows import TARGET, Caption
from whist.ui.paint import room
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import INK, IVORY, PALE_GOLD
from whist.ui.paint.tween import Tween, ease_out
from whist.ui.scenes.frontispiece import draw_name, draw_room, menu_area
from whist.ui.words import count, show_code

if TYPE_CHECKING:
    from whist.ui.app import App

_NOTES = {
    "New game": "Choose the rules and the company",
    "Lessons": "Learn at the table in five minutes",
    "How to play": "Rules, scoring, controls and tips",
    "Statistics": "Your results, and your luck",
    "Settings": "Cards, speed, screen and sound",
    "Quit": "Until the next evening",
}


class Title(Menu):
    name = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._entrance = Tween(0 if app.settings.reduced_motion else 30)
        self._standing = _standing(app.bureau.save) if app.bureau.save else ""
        self.focus = int(bool(self._standing) and app.options.afresh), 0

    @property
    def lively(self) -> bool:
        return not self._entrance.done

    def update(self) -> None:
        if self._entrance.done and self.announced:
            import_module("whist.ui.scenes.doors")  # while nothing moves, so that the first press is answered at once
        elif self._entrance.share > 0.9:
            self.app.canvas.prepare_backdrop("baize", room.baize)
        self._entrance.advance()

    def handle(self, intent: Intent) -> None:
        super().handle(intent._replace(do=Do.CONFIRM) if intent.do is Do.MENU else intent)  # Start starts

    def back(self) -> None:
        self.focus = 0, 0

    def arrange(self) -> list[list[Placed]]:
        area, buttons = menu_area(self.app.canvas), self._buttons()
        step = min(TARGET + 14, (area.height - 64) / len(buttons))
        return [
            [Placed(button, FRect(area.left, area.top + step * number, area.width, step - GAP))]
            for number, button in enumerate(buttons)
        ]

    def draw(self, canvas: Canvas) -> None:
        if self.app.scene is not self:
            draw_room(canvas)
            return
        if self.app.tick <= 1:  # the menu is shown at once, and the room as soon as it is painted
            canvas.veil(255)
        else:
            draw_room(canvas)
            with canvas.faded(1 - self._entrance.share * 2):
                canvas.veil()
        draw_name(canvas)
        lines, area = self.arrange(), menu_area(canvas)
        focused = self.focused(lines)
        for number, ((button, box),) in enumerate(lines):
            arrived = ease_out(min(1, max(0, self._entrance.share * 2 + 0.4 - number / 8)))
            with canvas.faded(arrived, 14 * (1 - arrived)):
                assert box
                button.draw(canvas, box, lines[number][0] is focused)
                if button.label == "Lessons" and not self.app.settings.lessons_done and not self._standing:
                    tag = around((box.right - 8, box.centery), 136, 28)
                    canvas.plate(tag, IVORY, INK, radius=14, line=1)
                    canvas.text("New to whist?", tag.inflate(-12, 0), 15, INK, italic=True)
        note = FRect(area.left - 44, (lines[-1][0].box or area).bottom + 8, area.width + 88, 54)
        cap = self.app.input.cap(Do.CONFIRM)
        canvas.text(f"{cap} {focused.row.note}".strip() if focused else "", note, 17, PALE_GOLD, italic=True)

    def _buttons(self) -> list[Caption]:
        options = self.app.options
        deals = f", {count(len(options.deals), 'deal')} from your file" if options.deals else ""
        code = f", code {show_code(options.seed)}" if options.seed and not deals else ""
        notes = {"Continue": self._standing, "Play": self.app.settings.rules.title + deals + code, **_NOTES}
        return [Caption(door, partial(self._enter, door), note) for door, note in notes.items() if note]

    def _enter(self, door: str) -> None:
        from whist.ui.scenes import doors

        doors.enter(self.app, door)


def _standing(save: Save) -> str:
    ours, theirs = match_of(save).score
    return f"{save.rules.title}, hand {len(save.hands)}, at {ours}–{theirs}"

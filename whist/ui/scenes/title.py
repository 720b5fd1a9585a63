"""The title: the drawing room, and the way to everything else."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from whist.sitting import match_of
from whist.store.saves import Save
from whist.ui.input.intents import Do
from whist.ui.menu.menu import GAP, Menu, Placed
from whist.ui.menu.rows import TARGET, Caption
from whist.ui.occasions.match import continue_match, offer_match
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import INK, IVORY, PALE_GOLD
from whist.ui.scenes.frontispiece import draw_frontispiece, draw_room, menu_area
from whist.ui.scenes.how_to_play import HowToPlay
from whist.ui.scenes.lessons import Lessons
from whist.ui.scenes.new_game import NewGame
from whist.ui.scenes.settings import SettingsPage
from whist.ui.scenes.statistics import Statistics
from whist.ui.tween import Tween, ease_out
from whist.ui.words import count, show_code

if TYPE_CHECKING:
    from whist.ui.app import App


class Title(Menu):
    name = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._entrance = Tween(0 if app.settings.reduced_motion else 30)
        self._save = app.bureau.save
        self._standing = _standing(self._save) if self._save else ""
        self.focus = int(bool(self._save) and app.options.afresh), 0

    @property
    def lively(self) -> bool:
        return not self._entrance.done

    def update(self) -> None:
        self._entrance.advance()

    def back(self) -> None:
        self.focus = -1, 0  # Quit, which still has to be confirmed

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
        draw_frontispiece(canvas)
        lines, area = self.arrange(), menu_area(canvas)
        focused = self.focused(lines)
        for number, ((button, box),) in enumerate(lines):
            arrived = ease_out(min(1, max(0, self._entrance.share * 2 + 0.4 - number / 8)))
            with canvas.faded(arrived, 14 * (1 - arrived)):
                assert box
                button.draw(canvas, box, lines[number][0] is focused)
                if button.label == "Lessons" and not self.app.settings.lessons_done and not self._save:
                    tag = around((box.right - 8, box.centery), 136, 28)
                    canvas.plate(tag, IVORY, INK, radius=14, line=1)
                    canvas.text("New to whist?", tag.inflate(-12, 0), 15, INK, italic=True)
        note = FRect(area.left - 44, (lines[-1][0].box or area).bottom + 8, area.width + 88, 54)
        cap = self.app.input.cap(Do.CONFIRM)
        canvas.text(f"{cap} {focused.row.note}".strip() if focused else "", note, 17, PALE_GOLD, italic=True)

    def _buttons(self) -> list[Caption]:
        app, save, options = self.app, self._save, self.app.options
        deals = f", {count(len(options.deals), 'deal')} from your file" if options.deals else ""
        code = f", code {show_code(options.seed)}" if options.seed and not deals else ""
        return [
            *([Caption("Continue", lambda: continue_match(app, save), self._standing)] if save else []),
            Caption(
                "Play", lambda: offer_match(app, options.seed, options.deals), app.settings.rules.title + deals + code
            ),
            Caption("New game", lambda: app.open(NewGame(app)), "Choose the rules and the company"),
            Caption("Lessons", lambda: app.open(Lessons(app)), "Learn at the table in five minutes"),
            Caption("How to play", lambda: app.open(HowToPlay(app)), "Rules, scoring, controls and tips"),
            Caption("Statistics", lambda: app.open(Statistics(app)), "Your results, and your luck"),
            Caption("Settings", lambda: app.open(SettingsPage(app)), "Cards, speed, screen and sound"),
            Caption("Quit", app.quit, "Until the next evening"),
        ]


def _standing(save: Save) -> str:
    ours, theirs = match_of(save).score
    return f"{save.rules.title}, hand {len(save.hands)}, at {ours}–{theirs}"

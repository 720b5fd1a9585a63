"""The title scene, and the lines that it offers."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from whist.model.any_save import AnySave
from whist.model.save import Save
from whist.model.stakes import game_title
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.drawing_room import draw_name, draw_room, lit_area, menu_area
from whist.ui.menu.menu import GAP, Menu, Placed
from whist.ui.menu.rows import TARGET, Button, Caption
from whist.ui.options import Options
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import INK, IVORY, PALE_GOLD
from whist.ui.paint.tween import Tween, ease_out
from whist.ui.shell.scene import Report
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.words.names import show_code
from whist.words.phrase import Phrase
from whist.words.title import Masthead, TitleEntry, TitleNote

if TYPE_CHECKING:
    from whist.ui.menu.feature import Feature

Entries = dict[Phrase, str]  # the label of each line, with its note
_ALWAYS = (
    TitleEntry.NEW_GAME,
    TitleEntry.MORE,
    TitleEntry.LEARN,
    TitleEntry.STATISTICS,
    TitleEntry.SETTINGS,
    TitleEntry.QUIT,
)


class Title(Menu):
    """The first scene: the drawing room, with a line for each way into the game."""

    name = "title"
    offers_speech = True

    def __init__(
        self,
        stage: Stage,
        entries: Callable[[], Entries],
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
        step = min(TARGET + 14, (area.height - 64) / len(buttons))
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
        is_newcomer = not self.stage.settings.lessons_done and TitleEntry.CONTINUE not in self._entries()
        for number, ((button, box),) in enumerate(lines):
            arrived = ease_out(min(1, max(0, self._entrance.share * 2 + 0.4 - number / 8)))
            with canvas.faded(arrived, 14 * (1 - arrived)):
                assert box
                button.draw(canvas, box, lines[number][0] is focused)
                if is_newcomer and button.label == TitleEntry.LEARN():
                    tag = around((box.right - 8, box.centery), 136, 28)
                    canvas.plate(tag, IVORY, INK, radius=14, line=1)
                    canvas.text(TitleNote.NEWCOMER(), tag.inflate(-12, 0), 15, INK, italic=True)
        note = FRect(area.left - 44, (lines[len(self._entries()) - 1][0].box or area).bottom + 8, area.width + 88, 54)
        cap = self.stage.input.cap(Do.CONFIRM)
        canvas.text(f"{cap} {focused.row.note}".strip() if focused else "", note, 17, PALE_GOLD, italic=True)

    def notice_room(self, canvas: Canvas) -> FRect:
        return lit_area(canvas).inflate(-60, 0).move_to(top=lit_area(canvas).top + 104, height=324)

    def _buttons(self) -> list[Caption]:
        return [Caption(entry(), partial(self._enter, entry), note) for entry, note in self._entries().items()]


def entries(
    stage: Stage, save: AnySave | None, first: TitleEntry, feature: Feature | None, options: Options
) -> Entries:
    """The title's lines. There are never more than seven, so a second way to play takes the place of More to play."""
    lines = Entries()
    if feature:
        lines[feature.label] = feature.note()
    if save:
        score = "–".join(map(str, save.match.score if isinstance(save, Save) else save.game.score))
        note = TitleNote.CONTINUE(rules=save.title, number=len(save.hands), score=score)
        lines[TitleEntry.CONTINUE] = note
    if first is TitleEntry.PLAY:
        lines[TitleEntry.PLAY] = _play_note(game_title(stage.settings.chosen_rules), options)
    has_room_for_more = len(lines) == 1
    for entry in _ALWAYS:
        if entry is not TitleEntry.MORE or has_room_for_more:
            lines[entry] = TitleNote[entry.name]()
    return lines


def _play_note(rules: str, options: Options) -> str:
    if options.deals:
        return TitleNote.PLAY_FILE(len(options.deals), rules=rules)
    if options.seed:
        return TitleNote.PLAY_CODE(rules=rules, code=show_code(options.seed))
    return rules

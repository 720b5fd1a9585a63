"""Choosing the room, the table and the card back from their pictures."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from whist.model.looks import CHOICES, Locked
from whist.ui.menu.page import Line
from whist.ui.menu.rows import Button
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.cloth import draw_swatch
from whist.ui.paint.room import draw_view
from whist.ui.paint.theme import BRASS, GOLD, INK, IVORY, NAVY, PALE_GOLD, SEPIA
from whist.ui.shell.stage import Stage
from whist.words.looks import LookLabel, LookName, LookNote

_SHAPES = {"room": 1, "table": 0.7, "card_back": 1.4}  # height over width
_EDGE = 6
_CAPTION = 26


@dataclass(kw_only=True)
class Sample(Button):
    """A button that shows one room, table or card back, and whether it is in use or locked."""

    setting: str
    name: str
    in_use: bool
    locked: bool

    def height(self, canvas: Canvas, width: float) -> float:
        return (width - 3 * _EDGE) * _SHAPES[self.setting] + _EDGE + _CAPTION

    def aloud(self, canvas: Canvas) -> str:
        return LookLabel.IN_USE(label=self.label) if self.in_use else self.label

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        if focused or self.in_use:
            canvas.plate(box, GOLD if focused else NAVY, INK if focused else "", radius=9, line=2)
        high = box.height - _EDGE - _CAPTION
        picture = FRect(0, 0, high / _SHAPES[self.setting], high).move_to(midtop=(box.centerx, box.top + _EDGE))
        draw_look(canvas, self.setting, self.name, picture)
        if self.locked:
            canvas.plate(picture, INK + "70", radius=5 if self.setting == "card_back" else 0)
        if self.locked or self.in_use:
            badge = around((picture.right - 15, picture.top + 15), 24, 24)
            canvas.plate(badge, INK if self.locked else IVORY, BRASS, radius=12, line=1)
            canvas.sprite("lock" if self.locked else "tick", badge.scale_by(0.6), PALE_GOLD if self.locked else NAVY)
        caption = FRect(box.left + 3, picture.bottom, box.width - 6, _CAPTION - 2)
        canvas.text(LookName[self.name.upper()](), caption, 15, self._ink(focused), italic=self.locked)

    def _ink(self, focused: bool) -> str:
        if focused:
            return INK
        if self.in_use:
            return IVORY
        return SEPIA if self.locked else INK


def draw_look(canvas: Canvas, setting: str, name: str, box: FRect) -> None:
    if setting == "card_back":
        canvas.sprite(f"backs/{name}", box)
    elif setting == "room":
        draw_view(canvas, name, box)
    else:
        draw_swatch(canvas, name, box)


def furnishings(stage: Stage, locked: Locked, change: Callable[..., object]) -> list[Line]:
    """A line of samples for each setting. What is in use is never locked, as somebody else may have won it."""

    def sample(setting: str, name: str) -> Sample:
        in_use = name == getattr(stage.settings, setting)
        how = "" if in_use else locked.get((setting, name), "")
        return Sample(
            LookLabel[setting.upper()](name=LookName[name.upper()]()),
            partial(stage.audio.play, "refusal") if how else partial(change, **{setting: name}),
            LookNote.LOCKED(how=how) if how else LookNote[setting.upper()](),
            setting=setting,
            name=name,
            in_use=in_use,
            locked=bool(how),
        )

    return [[sample(setting, name) for name in names] for setting, names in CHOICES.items()]

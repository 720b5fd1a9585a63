"""The review's panel: a heading, what the coach says, and a chip for each card that could have been played."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from whist.engine import Card
from whist.features.coach.analysis import Alternatives
from whist.table.worth import Worth
from whist.ui.paint.canvas import LEFT, Canvas, around
from whist.ui.paint.theme import CRIMSON, GOLD, INK, IVORY, NAVY, PARCHMENT, RULE
from whist.words.names import card_sign, rank_sign

_CHIP_WIDTH = 104
_CHIP_HEIGHT = 40
_GAP = 4
_HEADING = 30


def chips(panel: FRect, count: int) -> list[FRect]:
    """The box of each of `count` alternatives, along the foot of the panel."""
    room = panel.inflate(-28, -20)
    step = min(_CHIP_WIDTH, (room.width + _GAP) / count)
    return [FRect(room.left + step * n, room.bottom - _CHIP_HEIGHT, step - _GAP, _CHIP_HEIGHT) for n in range(count)]


def draw_panel(canvas: Canvas, panel: FRect, heading: str, words: str, *, has_chips: bool) -> None:
    """Draw the panel, with its words in the largest size at which they fit."""
    canvas.plate(panel, IVORY, GOLD, line=2)
    room = panel.inflate(-32, -16)
    canvas.text(heading, FRect(room.topleft, (room.width, _HEADING)), 20, CRIMSON, LEFT, italic=True)
    below = FRect(room.left, room.top + _HEADING + 2, room.width, room.height - _HEADING - 2)
    if has_chips:
        below.height -= _CHIP_HEIGHT + 6
    for size in range(21, 9, -1):
        height = ceil(canvas.measure(words, size, below.width - 2)[1]) + 2
        if height <= below.height:
            break
    canvas.text(words, FRect(below.topleft, (below.width, height)), size, INK, LEFT)


def draw_chips(canvas: Canvas, panel: FRect, choices: Alternatives, chosen: int) -> None:
    """Draw the alternatives. The expert's has a star, a costly one is crimson, and `chosen` is the one spoken of."""
    for place, box in enumerate(chips(panel, len(choices.choices))):
        _draw_chip(canvas, box, choices.choices[place], choices.worth_at(place), is_chosen=place == chosen)


def _draw_chip(canvas: Canvas, box: FRect, equals: Sequence[Card], worth: Worth | None, *, is_chosen: bool) -> None:
    if is_chosen:
        canvas.plate(box, "#f7e3ad", INK, radius=8, line=2)
    else:
        canvas.plate(box, PARCHMENT, RULE, radius=8, line=1)
    canvas.text(_name(equals), box.inflate(-10, -6), 20, INK)
    corner = around((box.right - 7, box.top + 5), 16, 16)
    if worth and worth.is_equal and worth.is_known:
        canvas.sprite("star", corner, NAVY)
    elif worth and worth.is_costly:
        canvas.sprite("down", corner, CRIMSON)


def _name(equals: Sequence[Card]) -> str:
    """A card, two equal cards, or the range of more."""
    lowest = card_sign(equals[-1])
    if len(equals) == 1:
        return lowest
    between = " " if len(equals) == 2 else "–"
    return rank_sign(equals[0]) + between + lowest

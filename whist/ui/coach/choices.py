"""The review's panel: every card that could have been played, with its worth and the reason."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from whist.engine import Card
from whist.features.coach.analysis import Alternatives
from whist.table.worth import Worth
from whist.ui.paint.canvas import LEFT, RIGHT, Canvas, around
from whist.ui.paint.theme import CRIMSON, GOLD, INK, IVORY, NAVY, PARCHMENT, RULE
from whist.words.coach.review import CardStanding, Reviewing
from whist.words.names import card_sign, rank_sign
from whist.words.phrase import numeral
from whist.words.table import OnTable

_CHIP, _GAP, _HEAD = 44, 4, 68


def chips(panel: FRect, count: int) -> list[FRect]:
    room = panel.inflate(-24, 0)
    across = 4 if room.width > 600 else 2 if count <= 8 else 3
    width = (room.width + _GAP) / across
    return [
        FRect(room.left + width * (n % across), room.top + _HEAD + (_CHIP + _GAP) * (n // across), width - _GAP, _CHIP)
        for n in range(count)
    ]


def draw_panel(canvas: Canvas, panel: FRect, heading: str, words: str) -> None:
    """With no card to speak of."""
    canvas.plate(panel, IVORY, GOLD, line=2)
    room = panel.inflate(-32, -24)
    canvas.text(heading, FRect(room.topleft, (room.width, 64)), 22, CRIMSON, LEFT, italic=True)
    _paragraphs(canvas, FRect(room.left, room.top + 72, room.width, room.height - 72), [(words, INK)])


def draw_choices(
    canvas: Canvas, panel: FRect, headings: tuple[str, str], choices: Alternatives, chosen: int, prompt: str
) -> None:
    """`chosen` is the place of the card that is spoken of."""
    canvas.plate(panel, IVORY, GOLD, line=2)
    room = panel.inflate(-32, -16)
    canvas.text(headings[0], FRect(room.topleft, (room.width, 26)), 18, CRIMSON, LEFT, italic=True)
    canvas.text(headings[1], FRect(room.left, room.top + 26, room.width, 30), 20, INK, LEFT)
    boxes = chips(panel, len(choices.choices))
    for place, box in enumerate(boxes):
        was_played = choices.played in choices.choices[place]
        _draw_chip(canvas, box, choices.choices[place], choices.worth_at(place), was_played, place == chosen)
    below = FRect(room.left, boxes[-1].bottom + 10, room.width, room.bottom - boxes[-1].bottom - 10)
    _paragraphs(canvas, below, [*_account(choices.worth_at(chosen)), *[(prompt, NAVY)] * bool(prompt)])


def _draw_chip(
    canvas: Canvas, box: FRect, equals: Sequence[Card], worth: Worth | None, was_played: bool, chosen: bool
) -> None:
    canvas.plate(box, "#f7e3ad" if chosen else PARCHMENT, INK if chosen else RULE, radius=8, line=2 if chosen else 1)
    ranks = "" if len(equals) == 1 else rank_sign(equals[0]) + (" " if len(equals) == 2 else "–")
    name = FRect(box.left + 8, box.top + 2, box.width * 0.56 - 8, (box.height - 4) * (0.62 if was_played else 1))
    canvas.text(ranks + card_sign(equals[-1]), name, 22, INK, LEFT)
    figure = FRect(name.right, name.top, box.right - 7 - name.right, name.height)
    if was_played:
        canvas.text(
            Reviewing.PLAYED(), FRect(name.left, name.bottom - 3, figure.right - name.left, 19), 13, NAVY, RIGHT
        )
    if worth and worth.is_equal and worth.is_known:
        canvas.sprite("star", around((figure.right - 12, figure.centery), 20, 20), NAVY)
    elif not worth or worth.is_known:
        gap = "…" if not worth else "+−"[worth.gap > 0] + numeral(abs(worth.gap), 1) if abs(worth.gap) >= 0.05 else "="
        canvas.text(gap, figure, 18, CRIMSON if worth and worth.is_costly else INK, RIGHT)


def _account(worth: Worth | None) -> list[tuple[str, str]]:
    if not worth:
        return [(OnTable.THINKING(), NAVY)]
    if worth.standing is CardStanding.FORCED:
        return [(worth.reason.say(), INK)]
    expected = "" if worth.tricks is None else Reviewing.EXPECT(tricks=numeral(worth.tricks, 1))
    said = [(f"{worth.say()} {expected}".strip(), CRIMSON if worth.is_costly else NAVY), (worth.reason.say(), INK)]
    if worth.is_known and not worth.is_equal:
        said.append((Reviewing.EXPERTS(card=card_sign(worth.best.card), reason=worth.best.say()), INK))
    return said


def _paragraphs(canvas: Canvas, box: FRect, paragraphs: Sequence[tuple[str, str]]) -> None:
    """From the top down, all in the largest size at which they fit."""
    for size in range(20, 9, -1):
        heights = [ceil(canvas.measure(words, size, box.width - 2)[1]) + 2 for words, _ in paragraphs]
        if sum(heights) + size / 2 * (len(heights) - 1) <= box.height:
            break
    top = box.top
    for (words, colour), height in zip(paragraphs, heights, strict=True):
        canvas.text(words, FRect(box.left, top, box.width, height), size, colour, LEFT)
        top += height + size / 2

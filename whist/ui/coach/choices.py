"""The review's panel: every card that could have been played, with its worth and the reason."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from whist.engine import Card
from whist.features.coach.analysis import Alternatives, Subject
from whist.table.worth import Worth
from whist.ui.paint.canvas import LEFT, RIGHT, Canvas, around
from whist.ui.paint.lettering import key
from whist.ui.paint.theme import CRIMSON, GOLD, INK, IVORY, NAVY, PARCHMENT, RULE
from whist.words.coach.review import CardStanding, Reviewing
from whist.words.names import card_sign, rank_sign, seat_name
from whist.words.phrase import numeral
from whist.words.table import OnTable

_CHIP = 44
_GAP = 4
_HEAD = 68


def chips(panel: FRect, count: int) -> list[FRect]:
    """The box of each of `count` alternatives in the panel."""
    room = panel.inflate(-24, 0)
    if room.width > 600:
        across = 4
    elif count <= 8:
        across = 2
    else:
        across = 3
    width = (room.width + _GAP) / across
    return [
        FRect(room.left + width * (n % across), room.top + _HEAD + (_CHIP + _GAP) * (n // across), width - _GAP, _CHIP)
        for n in range(count)
    ]


def introduction(subject: Subject, number: int, count: int, confirm: str) -> tuple[str, str]:
    """The panel's heading and text before any card is chosen, for hand `number` of `count`, from 0.

    `confirm` is the picture of the Confirm key, or empty for somebody who taps.
    """
    heading = Reviewing.AS_DEALT()
    if count > 1:
        heading = Reviewing.ONE_AS_DEALT(count, number=numeral(number + 1))
    deal = subject.hand.deal
    facts = {"seat": seat_name(deal.dealer), "score": "{}–{}".format(*subject.score)}
    if deal.turn_up:
        dealt = Reviewing.TURNS_UP(1, card=card_sign(deal.turn_up), **facts)
    else:
        dealt = Reviewing.DEALS(1, **facts)
    if not subject.hand.plays:
        how = Reviewing.UNPLAYED()
    elif confirm:
        how = Reviewing.HOW(confirm=confirm, left=key("left"), right=key("right"), down=key("down"))
    else:
        how = Reviewing.HOW_TO_TAP()
    return heading, f"{dealt}\n\n{how}"


def draw_panel(canvas: Canvas, panel: FRect, heading: str, words: str) -> None:
    """Draw the panel with only a heading and a text, when no card is chosen."""
    canvas.plate(panel, IVORY, GOLD, line=2)
    room = panel.inflate(-32, -24)
    canvas.text(heading, FRect(room.topleft, (room.width, 64)), 22, CRIMSON, LEFT, italic=True)
    _draw_paragraphs(canvas, FRect(room.left, room.top + 72, room.width, room.height - 72), [(words, INK)])


def draw_choices(
    canvas: Canvas, panel: FRect, headings: tuple[str, str], choices: Alternatives, chosen: int, prompt: str
) -> None:
    """Draw the panel with a chip for each alternative, and the explanation of the one at the place `chosen`."""
    canvas.plate(panel, IVORY, GOLD, line=2)
    room = panel.inflate(-32, -16)
    canvas.text(headings[0], FRect(room.topleft, (room.width, 26)), 18, CRIMSON, LEFT, italic=True)
    canvas.text(headings[1], FRect(room.left, room.top + 26, room.width, 30), 20, INK, LEFT)
    boxes = chips(panel, len(choices.choices))
    for place, box in enumerate(boxes):
        was_played = choices.played in choices.choices[place]
        _draw_chip(canvas, box, choices.choices[place], choices.worth_at(place), was_played, place == chosen)
    below = FRect(room.left, boxes[-1].bottom + 10, room.width, room.bottom - boxes[-1].bottom - 10)
    paragraphs = _explanation(choices.worth_at(chosen))
    if prompt:
        paragraphs.append((prompt, NAVY))
    _draw_paragraphs(canvas, below, paragraphs)


def _draw_chip(
    canvas: Canvas, box: FRect, equals: Sequence[Card], worth: Worth | None, was_played: bool, chosen: bool
) -> None:
    canvas.plate(box, "#f7e3ad" if chosen else PARCHMENT, INK if chosen else RULE, radius=8, line=2 if chosen else 1)
    name = FRect(box.left + 8, box.top + 2, box.width * 0.56 - 8, (box.height - 4) * (0.62 if was_played else 1))
    canvas.text(_name(equals), name, 22, INK, LEFT)
    figure = FRect(name.right, name.top, box.right - 7 - name.right, name.height)
    if was_played:
        canvas.text(
            Reviewing.PLAYED(), FRect(name.left, name.bottom - 3, figure.right - name.left, 19), 13, NAVY, RIGHT
        )
    if worth and worth.is_equal and worth.is_known:
        canvas.sprite("star", around((figure.right - 12, figure.centery), 20, 20), NAVY)
    elif not worth or worth.is_known:
        canvas.text(_gap(worth), figure, 18, CRIMSON if worth and worth.is_costly else INK, RIGHT)


def _name(equals: Sequence[Card]) -> str:
    """A card, two equal cards, or the range of more."""
    lowest = card_sign(equals[-1])
    if len(equals) == 1:
        return lowest
    between = " " if len(equals) == 2 else "–"
    return rank_sign(equals[0]) + between + lowest


def _gap(worth: Worth | None) -> str:
    """The tricks gained or lost beside the expert's card."""
    if not worth:
        return "…"
    if abs(worth.gap) < 0.05:
        return "="
    sign = "−" if worth.gap > 0 else "+"
    return sign + numeral(abs(worth.gap), 1)


def _explanation(worth: Worth | None) -> list[tuple[str, str]]:
    if not worth:
        return [(OnTable.THINKING(), NAVY)]
    if worth.standing is CardStanding.FORCED:
        return [(worth.reason.say(), INK)]
    expected = "" if worth.tricks is None else Reviewing.EXPECT(tricks=numeral(worth.tricks, 1))
    said = [(f"{worth.say()} {expected}".strip(), CRIMSON if worth.is_costly else NAVY), (worth.reason.say(), INK)]
    if worth.is_known and not worth.is_equal:
        said.append((Reviewing.EXPERTS(card=card_sign(worth.best.card), reason=worth.best.say()), INK))
    return said


def _draw_paragraphs(canvas: Canvas, box: FRect, paragraphs: Sequence[tuple[str, str]]) -> None:
    """From the top down, all in the largest size at which they fit."""
    for size in range(20, 9, -1):
        heights = [ceil(canvas.measure(words, size, box.width - 2)[1]) + 2 for words, _ in paragraphs]
        if sum(heights) + size / 2 * (len(heights) - 1) <= box.height:
            break
    top = box.top
    for (words, colour), height in zip(paragraphs, heights, strict=True):
        canvas.text(words, FRect(box.left, top, box.width, height), size, colour, LEFT)
        top += height + size / 2

"""The how-to card. It lies where the visitor's hand will be, while the first cards are dealt."""

from __future__ import annotations

from pygame import FRect

from whist.engine import Card
from whist.ui.paint.canvas import Canvas, Pose, around
from whist.ui.paint.theme import CRIMSON, GOLD, INK, IVORY, RULE
from whist.ui.table.layout import MARGIN, Layout

# Each rule, and the trick that shows it, with its winner.
_RULES = (
    ("Follow suit", "Play the suit that was led. The highest card wins the trick.", "H5 HK H9", "HK"),
    ("Trumps beat all", "None of that suit? Then even a small trump wins.", "HA HK S2", "S2"),
    ("Take seven tricks", "Your partner sits opposite. Your tricks count together.", "", ""),
)
_CARD = 68


def draw_primer(canvas: Canvas, layout: Layout) -> None:
    paper = FRect(MARGIN, layout.ribbon.bottom + 8, layout.screen.width - 2 * MARGIN, 0)
    paper.height = layout.screen.bottom - MARGIN - paper.top
    canvas.plate(paper, IVORY, GOLD, radius=16, line=4)
    canvas.frame(paper.inflate(-20, -20), RULE)
    inside = paper.inflate(-48, -32)
    for number, (heading, words, trick, winner) in enumerate(_RULES):
        if layout.upright:
            cell = FRect(inside.left, inside.top + inside.height / 3 * number, inside.width, inside.height / 3)
            picture = FRect(cell.topleft, (190, cell.height))
            text = FRect(picture.right, cell.top + 8, cell.width - picture.width, cell.height - 16)
        else:
            cell = FRect(inside.left + inside.width / 3 * number, inside.top, inside.width / 3, inside.height)
            picture = FRect(cell.topleft, (cell.width, cell.height * 0.48))
            text = FRect(cell.left + 14, picture.bottom, cell.width - 28, cell.height - picture.height)
        _illustrate(canvas, picture, trick, winner)
        canvas.text(heading, FRect(text.topleft, (text.width, text.height * 0.4)), 26, CRIMSON, italic=True)
        canvas.text(words, FRect(text.left, text.top + text.height * 0.4, text.width, text.height * 0.6), 20, INK)


def _illustrate(canvas: Canvas, box: FRect, trick: str, winner: str) -> None:
    """Three cards with the winner crowned, or with no `trick` seven tricks in a row."""
    cards: list[Card | None] = [Card.parse(card) for card in trick.split()] if trick else [None] * 7
    for place, card in enumerate(cards):
        x = box.centerx + (place - len(cards) // 2) * (56 if card else 18)
        canvas.card(card, Pose(x, box.centery + 8, _CARD))
        if str(card) == winner:
            canvas.sprite("props/crown", around((x + 14, box.centery + 8 - _CARD / 2), 32, 26))

"""The how-to card. It lies where the visitor's hand will be, while the first cards are dealt."""

from pygame import FRect

from whist.engine import Suit
from whist.ui.paint.canvas import CENTRE, LEFT, Canvas, around
from whist.ui.paint.theme import CRIMSON, GOLD, INK, IVORY, RULE
from whist.ui.table.examples import examples, illustrate
from whist.ui.table.layout import MARGIN, Layout
from whist.words.how_to_play import topics
from whist.words.kiosk import Primer


def draw_primer(canvas: Canvas, layout: Layout, trump: Suit) -> None:
    """Its pictures are true of the hand that is being dealt."""
    paper = FRect(MARGIN, layout.ribbon.bottom + 8, layout.screen.width - 2 * MARGIN, 0)
    paper.height = layout.screen.bottom - MARGIN - paper.top
    canvas.plate(paper, IVORY, GOLD, radius=16, line=4)
    canvas.frame(paper.inflate(-20, -20), RULE)
    inside = around(paper.center, min(1500, paper.width - 48), paper.height - 40)
    for number, ((heading, words), trick) in enumerate(zip(topics(Primer), examples(trump), strict=True)):
        if layout.upright:
            cell = FRect(inside.left, inside.top + inside.height / 3 * number, inside.width, inside.height / 3)
            picture = around((cell.left + 140, cell.centery), 280, 88)
            text, align = FRect(picture.right + 12, cell.top + 14, cell.width - 300, cell.height - 28), LEFT
        else:
            cell = FRect(inside.left + inside.width / 3 * number, inside.top, inside.width / 3, inside.height)
            picture = around((cell.centerx, cell.top + 50), cell.width, 82)
            text, align = FRect(cell.left + 14, cell.top + 98, cell.width - 28, cell.height - 98), CENTRE
        illustrate(canvas, picture, trick)
        title = FRect(text.topleft, (text.width, text.height * 0.38))
        canvas.text(heading(), title, 26, CRIMSON, align, italic=True)
        canvas.text(words(), FRect(title.bottomleft, (text.width, text.height - title.height)), 20, INK, align)

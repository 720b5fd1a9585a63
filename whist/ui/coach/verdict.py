"""What the review says of the whole hand: the line across its tricks, par, and the costly cards."""

from collections.abc import Sequence
from math import ceil, floor

from pygame import FRect

from whist.features.coach.analysis import Analysis
from whist.ui.paint import shapes
from whist.ui.paint.canvas import LEFT, RIGHT, Canvas, Point, around
from whist.ui.paint.theme import CRIMSON, GOLD, INK, IVORY, NAVY, PALE_GOLD, PARCHMENT, RULE, SEPIA
from whist.words.coach.review import Reviewing, tricks_in_words


def trick_at(box: FRect, point: Point) -> int | None:
    """The trick, from 1, whose stretch of the line is there."""
    plot = _plot(box)
    return min(13, max(1, ceil((point[0] - plot.left) / plot.width * 13))) if box.collidepoint(point) else None


def draw_line(canvas: Canvas, box: FRect, analysis: Analysis, trick: int) -> None:
    """Draw the chart of the tricks to expect. `trick` is the one on show, from 1."""
    plot = _plot(box)
    line = analysis.line
    turned = analysis.turned_at
    canvas.plate(box, IVORY, GOLD, line=2)
    canvas.text(Reviewing.LINE(), FRect(box.left + 14, box.top + 3, box.width - 28, 22), 15, SEPIA, LEFT, italic=True)
    step = plot.width / 13
    costly = {play // 4 + 1 for play in analysis.costly}
    for number in range(1, 14):
        column = FRect(plot.left + step * (number - 1) + 1, plot.top, step - 2, plot.height + 24)
        canvas.plate(column, PALE_GOLD if number == trick else PARCHMENT, GOLD if number == trick else "", radius=4)
        label = around((column.centerx, plot.bottom + 12), min(34, step), 22)
        if number in costly:
            canvas.plate(label, CRIMSON, radius=11)
        canvas.text(str(number), label, 15, IVORY if number in costly else INK)
    if not line:
        return
    low = max(0, min(floor(min(line)), 11))
    high = max(ceil(max(line)), low + 2)
    inner = plot.inflate(0, -16)
    for tricks in range(low, high + 1):
        y = inner.bottom - inner.height * (tricks - low) / (high - low)
        canvas.plate(FRect(plot.left, y, plot.width, 1), RULE, radius=0)
        if tricks in (low, high):
            canvas.text(str(tricks), FRect(box.left + 6, y - 11, 26, 22), 15, SEPIA, RIGHT)
    heights = [(8 + inner.height * (high - tricks) / (high - low)) * canvas.unit for tricks in line]
    canvas.picture(("line", line, turned), plot, lambda size: shapes.drawing(size, _ink(heights, turned, size)))


def _plot(box: FRect) -> FRect:
    return FRect(box.left + 38, box.top + 26, box.width - 52, box.height - 56)


def _ink(heights: Sequence[float], turned: int | None, size: shapes.Size) -> str:
    pen = size[0] / 260
    points = [f"{pen + (size[0] - 2 * pen) * number / 13:.1f},{y:.1f}" for number, y in enumerate(heights)]

    def stroke(some: Sequence[str], colour: str, width: float) -> str:
        style = f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"'
        return f'<polyline points="{" ".join(some)}" {style}/>'

    return stroke(points, NAVY, pen) + (stroke(points[turned - 1 : turned + 1], CRIMSON, 1.8 * pen) if turned else "")


def draw_verdict(canvas: Canvas, box: FRect, analysis: Analysis, par: int | None, taken: int | None) -> None:
    """Draw par and the costly cards, or how far the expert has got. `taken` is the side's tricks in a finished hand."""
    canvas.plate(box, IVORY, GOLD, line=2)
    room = box.inflate(-28, -12)
    first = FRect(room.topleft, (room.width, 26))
    if analysis.is_held_up:
        heading = Reviewing.NO_ANSWER()
    elif par is None:
        heading = Reviewing.LOOKING()
    else:
        heading = Reviewing.PAR(par) if taken is None else Reviewing.PAR_AND_TAKEN(par, taken=taken)
    canvas.text(heading, first, 18, CRIMSON, LEFT, italic=True)
    canvas.text(_costly_cards(analysis), FRect(first.bottomleft, (room.width, room.height - 26)), 16, INK, LEFT)


def _costly_cards(analysis: Analysis) -> str:
    """The verdict once every card is judged, and until then how far the judging has got."""
    costly = analysis.costly.values()
    if not analysis.all_judged:
        return Reviewing.JUDGED_SO_FAR(analysis.to_judge, judged=len(analysis.worths), costly=len(costly))
    if costly:
        return Reviewing.COSTLY_CARDS(len(costly), tricks=tricks_in_words(sum(worth.cost for worth in costly)))
    return Reviewing.NONE_COSTLY() if any(worth.is_known for worth in analysis.worths.values()) else ""

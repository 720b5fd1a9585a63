"""What the review says of the whole hand: the line across its tricks, par, and the costly cards."""

from collections.abc import Sequence
from math import ceil, floor

from pygame import FRect

from whist.engine import Seat
from whist.features.coach.analysis import Analysis
from whist.ui.paint import shapes
from whist.ui.paint.canvas import LEFT, RIGHT, Canvas, Point, around
from whist.ui.paint.theme import CRIMSON, GOLD, INK, IVORY, NAVY, PALE_GOLD, PARCHMENT, RULE, SEPIA
from whist.words.coach.review import Reviewing, tricks_in_words
from whist.words.names import seat_name, side_name


def trick_at(box: FRect, point: Point) -> int | None:
    """The trick, from 1, whose stretch of the line is there."""
    plot = _plot(box)
    return min(13, max(1, ceil((point[0] - plot.left) / plot.width * 13))) if box.collidepoint(point) else None


def draw_line(canvas: Canvas, box: FRect, analysis: Analysis, seat: Seat, trick: int) -> None:
    """Draw the chart of the tricks to expect. `trick` is the one on show, from 1."""
    plot = _plot(box)
    line = analysis.line
    turned = analysis.turned_at
    canvas.plate(box, IVORY, GOLD, line=2)
    heading = FRect(box.left + 14, box.top + 5, (box.width - 28) * 0.58, 24)
    canvas.text(Reviewing.LINE(side=side_name(seat.side)), heading, 15, SEPIA, LEFT, italic=True)
    if line[1:]:
        verdict = FRect(heading.right, heading.top, box.right - 14 - heading.right, 24)
        canvas.text(Reviewing.TURNED(number=turned) if turned else Reviewing.STEADY(), verdict, 15, CRIMSON, RIGHT)
    step = plot.width / 13
    costly = {play // 4 + 1 for play in analysis.costly}
    for number in range(1, 14):
        column = FRect(plot.left + step * (number - 1) + 1, plot.top, step - 2, plot.height + 24)
        canvas.plate(column, PALE_GOLD if number == trick else PARCHMENT, GOLD if number == trick else "", radius=4)
        label = around((column.centerx, plot.bottom + 12), 34, 22)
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
    return FRect(box.left + 38, box.top + 31, box.width - 52, box.height - 63)


def _ink(heights: Sequence[float], turned: int | None, size: shapes.Size) -> str:
    pen = size[0] / 260
    points = [f"{pen + (size[0] - 2 * pen) * number / 13:.1f},{y:.1f}" for number, y in enumerate(heights)]

    def stroke(some: Sequence[str], colour: str, width: float) -> str:
        style = f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"'
        return f'<polyline points="{" ".join(some)}" {style}/>'

    return stroke(points, NAVY, pen) + (stroke(points[turned - 1 : turned + 1], CRIMSON, 1.8 * pen) if turned else "")


def draw_verdict(
    canvas: Canvas, box: FRect, analysis: Analysis, seat: Seat, par: int | None, taken: int | None
) -> None:
    """Draw par and the costly cards, or the progress towards them. `taken` is the side's tricks in a finished hand."""
    canvas.plate(box, IVORY, GOLD, line=2)
    room = box.inflate(-28, -14)
    heading = FRect(room.topleft, (room.width, 28))
    first = FRect(heading.bottomleft, (room.width, (room.height - 28) / 2))
    if analysis.is_held_up:
        canvas.text(Reviewing.NO_ANSWER(), heading, 19, CRIMSON, LEFT, italic=True)
        canvas.text(Reviewing.WILL_GO_ON(), first, 16, INK, LEFT)
    elif par is None:
        canvas.text(Reviewing.LOOKING(), heading, 19, CRIMSON, LEFT, italic=True)
        track = around(first.center, first.width, 14)
        canvas.plate(track, PARCHMENT, SEPIA, radius=7, line=1)
        canvas.plate(FRect(track.topleft, (max(14, track.width * round(analysis.progress, 2)), 14)), NAVY, radius=7)
    else:
        canvas.text(Reviewing.PAR(par), heading, 19, CRIMSON, LEFT, italic=True)
        phrase = Reviewing.EXPERT_TAKES if taken is None else Reviewing.TOOK
        canvas.text(phrase(par, seat=seat_name(seat), taken=taken), first, 16, INK, LEFT)
    canvas.text(_costly_cards(analysis), first.move(0, first.height), 16, INK, LEFT)


def _costly_cards(analysis: Analysis) -> str:
    """The verdict once every card is judged, and until then how far the judging has got."""
    costly = analysis.costly.values()
    if not analysis.all_judged:
        return Reviewing.JUDGED_SO_FAR(analysis.to_judge, judged=len(analysis.worths), costly=len(costly))
    if costly:
        return Reviewing.COSTLY_CARDS(len(costly), tricks=tricks_in_words(sum(worth.cost for worth in costly)))
    return Reviewing.NONE_COSTLY() if any(worth.is_known for worth in analysis.worths.values()) else ""

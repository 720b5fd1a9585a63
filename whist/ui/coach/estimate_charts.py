"""Charts of estimates, with error bars for their margins."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from whist.features.coach.skill import Estimate, Period
from whist.ui.paint import shapes
from whist.ui.paint.canvas import LEFT, RIGHT, Canvas, around
from whist.ui.paint.theme import CRIMSON, INK, NAVY, PALE_GOLD, PARCHMENT, RULE, SEPIA
from whist.words.coach.past import SkillWords
from whist.words.phrase import numeral
from whist.words.text import printable


class EstimateBar(NamedTuple):
    """One bar of a chart."""

    label: str
    estimate: Estimate
    stands_out: bool = False
    beside: float | None = None  # another's figure, as a mark


def figures(estimate: Estimate) -> dict[str, str]:
    """The estimate as the places of a phrase."""
    return {"mean": numeral(estimate.mean, 2), "margin": numeral(estimate.margin, 2)}


def draw_bars(bars: Sequence[EstimateBar], canvas: Canvas, box: FRect) -> None:
    height = box.height / len(bars)
    left = box.left + box.width * 0.3
    scale = box.width * 0.48 / max(0.1, *(max(sum(bar.estimate), bar.beside or 0) for bar in bars))
    for number, (label, estimate, stands_out, beside) in enumerate(bars):
        line = FRect(box.left, box.top + height * number, box.width, height)
        (mean, margin) = estimate
        canvas.plate(line.inflate(0, -2), PALE_GOLD if stands_out else PARCHMENT, radius=6)
        canvas.text(label, FRect(line.left + 10, line.top, left - line.left - 18, height), 18, INK, LEFT)
        figure = FRect(line.right - line.width * 0.2, line.top, line.width * 0.2 - 10, height)
        canvas.text(SkillWords.FIGURE(1, **figures(estimate)), figure, 17, INK, RIGHT)
        low, high = (left + scale * max(0, mean + way * margin) for way in (-1, 1))
        canvas.plate(FRect(left, line.centery - 7, max(1, scale * mean), 14), NAVY + "70", radius=0)
        canvas.plate(FRect(low, line.centery - 1, max(1, high - low), 2), INK, radius=0)
        for x in (low, high):
            canvas.plate(around((x, line.centery), 2, 12), INK, radius=0)
        if beside is not None:
            canvas.plate(around((left + scale * beside, line.centery), 4, height - 12), CRIMSON, radius=2)


def draw_periods(periods: Sequence[Period], levels: Mapping[str, float], canvas: Canvas, box: FRect) -> None:
    """Draw the chart over time. `levels` are ruled across it, each with its name."""
    plot = FRect(box.left + 50, box.top + 12, box.width - 150, box.height - 44)
    top = 1.08 * max(*levels.values(), *(sum(period.estimate) for period in periods))

    def height_of(tricks: float) -> float:
        return plot.bottom - plot.height * max(0, tricks) / top

    canvas.plate(plot, PARCHMENT, radius=0)
    for tricks in range(0, int(top) + 1, 1 + int(top) // 6):
        canvas.plate(FRect(plot.left, height_of(tricks), plot.width, 1), RULE, radius=0)
        canvas.text(str(tricks), FRect(box.left, height_of(tricks) - 13, 42, 26), 16, SEPIA, RIGHT)
    lowest = box.bottom
    for name, level in sorted(levels.items(), key=lambda each: each[1]):
        canvas.plate(FRect(plot.left, height_of(level), plot.width, 2), CRIMSON + "90", radius=0)
        lowest = min(lowest - 26, height_of(level) - 13)  # the names keep clear of each other
        canvas.text(name, FRect(plot.right + 8, lowest, 92, 26), 16, CRIMSON, LEFT, italic=True)
    step = plot.width / len(periods)
    points = tuple((plot.left + step * (n + 0.5), height_of(period.estimate.mean)) for n, period in enumerate(periods))
    path = " ".join(f"{(x - plot.left) * canvas.unit:.1f},{(y - plot.top) * canvas.unit:.1f}" for x, y in points)
    ink = f'<polyline points="{path}" fill="none" stroke="{NAVY}" stroke-width="{2.5 * canvas.unit}"/>'
    canvas.picture(("periods", points), plot, lambda size: shapes.drawing(size, ink))
    for number, ((x, y), (until, _, (mean, margin))) in enumerate(zip(points, periods, strict=True)):
        high = height_of(mean + margin)
        low = height_of(mean - margin)
        canvas.plate(FRect(x - 1, high, 2, max(1, low - high)), INK, radius=0)
        for end in (high, low):
            canvas.plate(around((x, end), 12, 2), INK, radius=0)
        canvas.plate(around((x, y), 14, 14), NAVY, radius=7)
        if (len(periods) - 1 - number) % (1 + int(130 // step)) == 0:
            canvas.text(printable(until[:10]), around((x, plot.bottom + 17), 124, 26), 15, SEPIA)

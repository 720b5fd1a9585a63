"""The two charts of the statistics: a line of the lead over time, and bars of what was dealt."""

from collections.abc import Sequence

from pygame import FRect, Surface

from whist.ui.paint import shapes
from whist.ui.paint.canvas import RIGHT, Canvas, around
from whist.ui.paint.theme import CRIMSON, INK, NAVY, PARCHMENT, RULE, SEPIA
from whist.words.phrase import numeral
from whist.words.statistics import Results


def draw_lead(leads: Sequence[int], canvas: Canvas, box: FRect) -> None:
    """A running total, above and below the line of evens."""
    plot = FRect(box.left + 72, box.top + 14, box.width - 72, box.height - 28)
    reach = max(3, *map(abs, leads))

    def line(size: shapes.Size) -> Surface:
        width, height = size
        pen = 2.5 * canvas.unit
        across = (width - 2 * pen) / (len(leads) - 1)
        up = (height / 2 - pen) / reach
        path = " ".join(
            f"{pen + across * number:.1f},{height / 2 - up * lead:.1f}" for number, lead in enumerate(leads)
        )
        wash = f'<polygon points="{path} {width - pen},{height / 2}" fill="{NAVY}" fill-opacity="0.18"/>'
        ink = f'<polyline points="{path}" fill="none" stroke="{NAVY}" stroke-width="{pen}" stroke-linejoin="round"/>'
        return shapes.drawing(size, wash + ink)

    canvas.plate(plot, PARCHMENT, radius=0)
    for label, y in (
        (f"+{numeral(reach)}", plot.top),
        (Results.EVEN(), plot.centery),
        (f"−{numeral(reach)}", plot.bottom),
    ):
        canvas.plate(FRect(plot.left, y, plot.width, 1), SEPIA if y == plot.centery else RULE, radius=0)
        canvas.text(label, FRect(box.left, y - 13, 64, 26), 16, SEPIA, RIGHT)
    canvas.picture(("lead", tuple(leads)), plot, line)


def draw_bars(
    title: str, dealt: Sequence[int], chance: Sequence[float], columns: int, canvas: Canvas, box: FRect
) -> None:
    """A bar for what was dealt, and a rule across it for chance. The last column takes in all the rest."""
    bars, rules = ([*counts[: columns - 1], sum(counts[columns - 1 :])] for counts in (dealt, chance))
    canvas.text(title, FRect(box.left, box.top, box.width, 30), 19, CRIMSON, italic=True)
    plot = FRect(box.left + 12, box.top + 40, box.width - 24, box.height - 72)
    step = plot.width / columns
    scale = plot.height / max(*bars, *rules)
    for column, (bar, rule) in enumerate(zip(bars, rules, strict=True)):
        x = plot.left + step * (column + 0.5)
        if bar:
            canvas.plate(FRect(x - step * 0.28, plot.bottom - bar * scale, step * 0.56, bar * scale), NAVY, radius=0)
        canvas.plate(around((x, plot.bottom - rule * scale), step * 0.86, 5), CRIMSON, PARCHMENT, radius=2, line=1)
        more = "+" if column == columns - 1 and len(dealt) > columns else ""
        canvas.text(f"{column}{more}", around((x, plot.bottom + 17), step, 26), 16, INK)
    canvas.plate(FRect(plot.left, plot.bottom, plot.width, 1), SEPIA, radius=0)

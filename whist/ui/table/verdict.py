"""The review's panel: how far the expert has got, par, and the costly cards."""

from pygame import FRect

from whist.session.analysis import Analysis
from whist.ui.paint.canvas import LEFT, Canvas
from whist.ui.paint.theme import CRIMSON, GOLD, INK, IVORY, NAVY, PARCHMENT, SEPIA
from whist.ui.table.layout import Layout
from whist.words.names import card_sign
from whist.words.table import Reviewing


def draw_verdict(canvas: Canvas, layout: Layout, analysis: Analysis, taken: int | None, trick: int) -> None:
    """`taken` is the side's tricks, if the hand was played to the end. `trick` is the one on show."""
    canvas.plate(layout.panel, IVORY, GOLD, line=2)
    room = layout.panel.inflate(-24, -16)
    if layout.upright:
        par = FRect(room.topleft, (room.width / 2 - 12, room.height))
        costly = par.move_to(right=room.right)
    else:
        par = FRect(room.topleft, (room.width, room.height * 0.42))
        costly = FRect(room.left, par.bottom + 4, room.width, room.height - par.height - 4)
    _draw_par(canvas, par, analysis, taken)

    height = min(34, costly.height / 4)
    line = FRect(costly.topleft, (costly.width, height))
    canvas.text(Reviewing.COSTLY_CARDS(), line, 18, CRIMSON, LEFT, italic=True)
    for number, each in enumerate(analysis.costly, 1):
        box = line.move(0, height * number)
        if each.index // 4 + 1 == trick:
            canvas.plate(box.inflate(10, 0), GOLD, radius=6)
        words = Reviewing.COSTLY_LINE(
            number=each.index // 4 + 1, card=card_sign(each.played), tricks=f"{each.tricks:.1f}"
        )
        canvas.text(words, box, 16, INK, LEFT)
    if analysis.done and not analysis.costly:
        words = Reviewing.NONE_COSTLY()
        canvas.text(words, FRect(costly.left, line.bottom, costly.width, 2 * height), 16, INK, LEFT)


def _draw_par(canvas: Canvas, box: FRect, analysis: Analysis, taken: int | None) -> None:
    heading = FRect(box.topleft, (box.width, 30))
    rest = FRect(heading.bottomleft, (box.width, box.height - heading.height))
    if analysis.par is None:
        canvas.text(Reviewing.LOOKING(), heading, 18, CRIMSON, LEFT, italic=True)
        track = FRect(box.left, heading.bottom + 14, box.width, 14)
        canvas.plate(track, PARCHMENT, SEPIA, radius=7, line=1)
        canvas.plate(FRect(track.topleft, (max(14, track.width * round(analysis.progress, 2)), 14)), NAVY, radius=7)
        return
    canvas.text(Reviewing.PAR(analysis.par), heading, 18, CRIMSON, LEFT, italic=True)
    phrase = {None: Reviewing.EXPERT_TAKES, analysis.par: Reviewing.SO_DID_YOU}.get(taken, Reviewing.YOU_TOOK)
    canvas.text(phrase(analysis.par, taken=taken), rest, 16, INK, LEFT)

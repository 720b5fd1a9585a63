"""Drawing a caption of the demo."""

from pygame import FRect

from whist.features.kiosk.commentary import Remark
from whist.ui.paint.canvas import LEFT, Canvas, around
from whist.ui.paint.theme import CRIMSON, GOLD, INK, IVORY, NAVY, PALE_GOLD
from whist.ui.paint.tween import ease_out
from whist.ui.table.painter import draw_cameo
from whist.ui.table.table import TablePicture

_FADE = 10  # ticks


def draw_remark(canvas: Canvas, table: TablePicture, remark: Remark, age: int) -> None:
    state = table.layout, table.players, remark, min(age, _FADE)
    canvas.layer("remark", state, lambda: _draw(canvas, table, remark, age))


def _draw(canvas: Canvas, table: TablePicture, remark: Remark, age: int) -> None:
    ribbon = table.layout.ribbon
    rule = remark.speaker is None
    box = FRect(ribbon.left, ribbon.top + 2, ribbon.width, 80)
    words = FRect(box.left + 92, box.top + 28, box.width - 108, 50)
    medal = around((box.left + 48, box.centery), 54, 67)
    arrived = 1 if canvas.settings().reduced_motion else ease_out(min(1, (age + 1) / _FADE))
    with canvas.faded(arrived, 8 * (1 - arrived)):
        canvas.plate(box, NAVY if rule else IVORY, GOLD, radius=16, line=2)
        if remark.speaker is None:
            canvas.sprite("star", medal.scale_by(0.6), PALE_GOLD)
        else:
            draw_cameo(canvas, table.players, remark.speaker, medal)
        heading = FRect(words.left, box.top + 5, words.width, 26)
        canvas.text(remark.heading, heading, 18, PALE_GOLD if rule else CRIMSON, LEFT, italic=True)
        canvas.text(remark.words, words, 23, IVORY if rule else INK, LEFT)

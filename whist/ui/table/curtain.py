"""The curtain that hangs where the hand would be, until its owner asks to see it."""

from pygame import FRect, Surface

from whist.ui.paint import shapes
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import GOLD, IVORY, NAVY, PALE_GOLD
from whist.ui.paint.tween import ease_out
from whist.ui.table.layout import Layout
from whist.words.table import OnTable

_FOLDS = 15


def draw_curtain(canvas: Canvas, layout: Layout, heading: str, cap: str, share: float) -> None:
    """`cap` is the key that lifts it, and `share` how far it has come down, from 0 to 1."""
    box = FRect(0, 0, min(layout.hand.width, 900), layout.hand.height + 14).move_to(midbottom=layout.hand.midbottom)
    with canvas.faded(ease_out(share), -24 * (1 - ease_out(share))):
        canvas.picture("curtain", box, _velvet)
        sign = around(box.center, min(box.width - 80, 560), 124)
        canvas.enamel(sign, NAVY, GOLD, radius=14, line=3)
        canvas.text(heading, FRect(sign.left + 20, sign.top + 12, sign.width - 40, 52), 32, IVORY)
        words = OnTable.LOOK_AWAY(key=cap) if cap else OnTable.LOOK_AWAY_AND_TAP()
        canvas.text(words, FRect(sign.left + 20, sign.top + 68, sign.width - 40, 40), 19, PALE_GOLD, italic=True)


def _velvet(size: shapes.Size) -> Surface:
    width, height = size
    fold = width / _FOLDS
    rod = height * 0.045
    hem = height * 0.93
    shades = enumerate(("#4d0a10", "#8f1821", "#b5202a", "#8f1821", "#4d0a10"))
    stops = "".join(f'<stop offset="{number / 4}" stop-color="{shade}"/>' for number, shade in shades)
    body = ""
    for number in range(_FOLDS):
        x = number * fold
        scallop = f"q{fold / 2} {height * 0.09} {fold} 0"
        body += (
            f'<linearGradient id="f{number}" gradientUnits="userSpaceOnUse" x1="{x}" x2="{x + fold}" y1="0" y2="0">'
            f'{stops}</linearGradient><path d="M{x} {hem}{scallop}h1V{rod / 2}H{x}Z" fill="url(#f{number})"/>'
            f'<path d="M{x} {hem}{scallop}" fill="none" stroke="{GOLD}" stroke-width="{height * 0.022}"/>'
        )
    return shapes.drawing(size, f'{body}<rect width="{width}" height="{rod}" rx="{rod / 2}" fill="{GOLD}"/>')

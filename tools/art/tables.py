"""The tables from above, in pieces that `whist.ui.paint.cloth` lays out. The rim is 16 thick.

A weave repeats every 160, and darkens the cloth, so white leaves it as it is. A length of rim repeats every 96, with
the cloth below it. A corner is the top left one, 96 square.
"""

from tools.art.curves import polar, spiral
from tools.art.ornament import beads, flower, leaf, palmette, sprig, star
from tools.art.palette import BRONZE, GLEAM, GOLD, IVORY, UMBER, WHITE
from tools.art.svg import box, brush, disc, document, ellipse, line, linear, mirrored, path, put

Pieces = tuple[str, str, str]
_SHEET = box(-2 - 2j, 164 + 164j, "#ffffff")
_HALF_DROP = (80 + 80j, 0j, 160 + 0j, 160j, 160 + 160j)


def _band(top: float, depth: float, fill: str) -> str:
    return box(complex(-2, top), complex(100, depth), fill)


def _moulded(*colours: str) -> str:
    return linear("wood", 0j, 14j, *colours) + _band(-1, 18, "url(#wood)")


def _both_arms(art: str) -> str:
    return art + put(art, turn=-90, flip=True)


def _faint(art: str) -> str:
    return f'<g opacity="0.16">{art}</g>'


def _baize() -> Pieces:
    """Mahogany with a brass line."""
    rim = _moulded("#240c08", "#491c10", "#6e2c18", "#491c10", "#240c08") + _band(13.6, 4, "#c99c45")
    return _SHEET, rim, box(-1 - 1j, 17 + 17j, "#491c10", "#c99c45", 1.2) + path(star(8 + 8j, 4, 5.5, 2), "#c99c45")


def _meryton() -> Pieces:
    """A checked drugget, nailed to oak."""
    checks = "".join(box(complex(x, -2), 40 + 164j, "#000000", opacity=0.045) for x in (20, 100))
    checks += line("0,-2 0,162;80,-2 80,162;160,-2 160,162", "#000000", 2, 0.07)
    grain = brush("2,4 30,3 60,4.5;40,8 70,9 95,7.5;4,10.5 22,11 44,10.4;62,2 80,2.6 96,2", "#5c3516", 1, 0.7)
    nails = "".join(disc(x + 12j, 2.9, GOLD, UMBER, 0.7) + disc(x - 0.8 + 11.2j, 0.9, GLEAM) for x in range(8, 96, 16))
    rim = _moulded("#5c3516", "#a9743a", "#b57d42", "#85532a") + grain + _band(9, 8, "#3a2010") + nails
    strap = path("M-1,-1H40Q48,7 40,15H15V40Q7,48 -1,40Z", "#2b2420", "#7b6a55", 0.8)
    rivets = _both_arms(beads("7,7 37,7", 3, 2.2, "#a9977c"))
    return _SHEET + _both_arms(checks), rim, strap + rivets


def _highbury() -> Pieces:
    """Sprigged cloth, in satinwood that is painted with strawberry leaves."""
    spray = sprig("0,20 -4,5 2,-9", 2, 12, "#e2e2e2") + flower(4 - 15j, 7, "#e2e2e2", "#e2e2e2", "#ffffff")
    weave = "".join(put(spray, at, 1.5) for at in _HALF_DROP)
    weave += line("0,80 80,0! 160,80! 80,160! 0,80", "#e2e2e2", 1.6)
    vine = "".join(
        sprig(f"{x + 9},7 {x + 24},7 {x + 34},7", 3, 7.5, "#4d7040") + flower(x + 7j, 3.8, IVORY, BRONZE)
        for x in (0, 48, 96)
    )
    rim = (
        _moulded("#8a5f28", "#e2b865", "#f0cd82", "#cf9c4c") + vine + _band(13, 4, "#3a2010") + _band(14.2, 0.8, IVORY)
    )
    boss = box(-1 - 1j, 19 + 19j, "#5e2414", "#f0cd82") + flower(8.5 + 8.5j, 6.5, IVORY, BRONZE)
    return _SHEET + weave, rim, boss + _faint(_both_arms(sprig("24,21 50,21 80,21", 6, 8, IVORY)))


def _bath() -> Pieces:
    """Striped silk, in a fluted rim that is painted like stone."""
    stripes = "".join(
        box(complex(x, -2), 36 + 164j, "#f0f0f0")
        + line(f"{x - 5},-2 {x - 5},162;{x + 41},-2 {x + 41},162", "#e8e8e8", 1.4)
        for x in (22, 102)
    )
    flutes = "".join(box(x - 1.1 + 3j, 2.2 + 8.5j, "#b39c6c", r=1.1) for x in range(13, 84, 5))
    paterae = "".join(
        ellipse(x + 7j, 8, 5.4, "#6f93c4", BRONZE, 0.8) + flower(x + 7j, 3.8, WHITE, WHITE) for x in (0, 96)
    )
    rim = _moulded("#b39c6c", "#fff6dc", "#f5e8c4", "#dcc898") + flutes + paterae + _band(13.8, 4, GOLD)
    fan = "".join(leaf(17 + 17j, polar(30, way), WHITE, fat=0.08) for way in range(7, 90, 15))
    boss = box(-1 - 1j, 19 + 19j, "#6f93c4", GOLD, 1.4) + flower(8.5 + 8.5j, 6.5, WHITE, "#4a6fa5")
    return _SHEET + stripes, rim, _faint(fan) + boss


def _rosings() -> Pieces:
    """Cut velvet, in carved and gilded wood."""
    figure = "#dcdcdc"
    motif = palmette(8j, 46, fill=figure) + palmette(17j, 24, 180, figure)
    motif += mirrored(sprig("4,58 36,36 52,0 34,-44", 6, 15, figure))
    eggs = "".join(
        ellipse(x + 6.5j, 5.4, 5.2, UMBER) + ellipse(x + 6j, 3.6, 4, GOLD) + disc(x - 1 + 4.6j, 1.3, GLEAM)
        for x in range(8, 96, 16)
    )
    darts = "".join(leaf(x + 1j, 11j, GLEAM, fat=0.12) for x in range(0, 97, 16))
    rim = (
        _moulded(BRONZE, GOLD, GOLD, BRONZE)
        + eggs
        + darts
        + _band(12.4, 5, UMBER)
        + beads("2,14.2 94,14.2", 24, 1.6, GLEAM)
    )
    scroll = brush(f"14,14 30,20 {spiral(46 + 12j, 8, 80, -430)}", GLEAM, 4)
    shell = "".join(leaf(4 + 4j, polar(27, way), GOLD, UMBER, 0.8) for way in (0, 90, 22, 68, 45))
    return (
        _SHEET + "".join(put(motif, at) for at in _HALF_DROP),
        rim,
        _both_arms(scroll) + shell + disc(6 + 6j, 5.5, GLEAM, UMBER),
    )


def tables() -> dict[str, str]:
    files = {}
    for draw in (_baize, _meryton, _highbury, _bath, _rosings):
        name = draw.__name__[1:]
        weave, rim, corner = draw()
        files[f"{name}-weave"] = document(160, 160, weave)
        files[f"{name}-rim"] = document(96, 16, rim)
        files[f"{name}-corner"] = document(96, 96, corner)
    return files

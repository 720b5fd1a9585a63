"""Women’s dress, turned three-quarters to the right."""

from tools.art.figures.trimmings import frill, jewel, pearls
from tools.art.ornament import beads, flower
from tools.art.palette import GOLD, INK, UMBER, WHITE
from tools.art.svg import brush, disc, line, shape


def _bodice(cloth: str, sash: str) -> str:
    gathers = ";".join(f"{x},163 {x * 0.94 + 1},178;{x * 0.94 + 1},188 {x * 1.1},215" for x in range(-36, 50, 12))
    return (
        shape("-50,134! 44,134! 56,162 49,181! 58,215! -54,215! -46,181!", cloth, INK, 1.1)
        + line(gathers, INK, 0.8, 0.35)
        + shape("-47,175! 4,178 51,175! 49,185! 4,188 -46,185!", sash, INK, 0.9)
    )


def _sleeves(cloth: str, trim: str) -> str:
    return (
        shape("-78,168! -52,170! -54,215! -82,215!", INK)
        + shape("52,168! 72,166! 77,215! 56,215!", WHITE, UMBER)
        + shape("42,133! 62,137 76,152 74,170! 54,174! 52,152", cloth, INK, 1.1)
        + shape("-46,131! -70,137 -85,154 -81,172! -50,175! -42,154", cloth, INK, 1.1)
        + brush(
            "-52,135 -72,150 -74,170;-49,136 -61,152 -63,172;-47,140 -50,156 -53,172;"
            "47,136 65,150 67,170;47,139 58,154 60,171",
            trim,
            2.6,
        )
        + line("-80,173 -65,177 -50,175;54,174 64,174 74,170", trim, 4)
    )


def gown(cloth: str, trim: str, sash: str) -> str:
    """An evening gown with a low neck, puffed sleeves and the waist high."""
    neckline = "-45,133 -36,153 6,162 42,154 44,134"
    skin = shape("-22,100! -27,118 -45,132! -36,153 6,162 42,154 44,134! 22,128 10,121 6,108!", INK)
    return (
        _bodice(cloth, sash)
        + _sleeves(cloth, trim)
        + skin
        + frill(" ".join(reversed(neckline.split())), 17, 6.5)
        + line(neckline, trim, 2.6)
        + jewel(8 + 182j, 5, GOLD)
    )


def spencer(cloth: str, trim: str, sash: str) -> str:
    """A short jacket, closed to a ruff at the throat."""
    yoke = shape("-23,112! -32,124 -48,132! -44,160! 52,160! 44,133! 20,126 8,114!", cloth)
    frogs = "".join(
        line(f"{-12 + 2 * k},{138 + 11 * k} 18,{141 + 11 * k} {40 - k},{138 + 11 * k}", trim, 2) for k in range(4)
    )
    ruff = frill("14,116 -6,119 -28,112", 7, 11) + frill("-27,113 -6,120 12,117", 7, 11)
    return (
        _bodice(cloth, sash)
        + yoke
        + frogs
        + beads("18,141 18,174", 4, 2.8, trim, UMBER)
        + _sleeves(cloth, trim)
        + ruff
        + line("-26,113 -6,119.5 12,117", sash, 3)
    )


def shawl(cloth: str, border: str) -> str:
    near = shape("-26,118! -52,128 -78,142 -90,172 -94,215! 20,215! 20,178! -10,154", cloth, INK, 1.1)
    far = shape("16,124! 46,131 68,144 80,176 82,215! 18,215! 20,178! 28,150", cloth, INK, 1.1)
    folds = brush("-50,136 -34,166 4,196;-68,146 -54,180 -24,208;52,140 48,170 32,200", INK, 2.4, 0.3)
    return (
        far
        + line("20,128 31,150 23,178", border, 5)
        + near
        + folds
        + line("-28,123 -11,156 19,181", border, 6)
        + flower(21 + 176j, 8, GOLD, UMBER, border)
    )


def standing_lace() -> str:
    """The fan of lace that rises behind the neck in court dress."""
    return frill("-50,142 -40,126 -16,120", 9, 38) + frill("4,124 34,130 44,142", 7, 15)


def necklace(gem: str) -> str:
    return pearls("-24,119 -12,133 6,137 15,127", 12, 2.5) + disc(5 + 145j, 5.6, GOLD) + jewel(5 + 145j, 3.8, gem)


def earring() -> str:
    return disc(-5 + 72j, 2.2, GOLD) + shape("-5,74! -1.8,82 -5,86 -8.2,82", WHITE)

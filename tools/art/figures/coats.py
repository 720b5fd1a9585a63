"""Men’s coats, uniforms and robes, turned three-quarters to the right."""

from tools.art.curves import Point, through, walk
from tools.art.figures.trimmings import bow, frill, jewel
from tools.art.ornament import beads, sprig, star
from tools.art.palette import BRONZE, GLEAM, GOLD, INK, LINEN, SILVER, UMBER, WHITE
from tools.art.svg import brush, disc, line, path, shape

_TORSO = "-30,110! -50,126 -80,139 -95,164 -101,215! 86,215! 81,166 69,142 42,129 18,116!"
_SEAMS = "-74,140 -66,170 -68,215;62,142 63,175 66,215"


def _torso(cloth: str) -> str:
    return shape(_TORSO, cloth, INK, 1.3) + line(_SEAMS, INK, 1.2, 0.6) + brush("-82,156 -86,178 -84,205", INK, 4, 0.25)


def _neckcloth() -> str:
    return (
        shape("-27,93! -6,96 13,87! 19,107! -26,112!", WHITE, BRONZE, 0.9)
        + shape("-28,102! -4,106 20,105! 23,113 21,125! -4,128 -30,120!", WHITE, BRONZE, 0.9)
        + brush("-16,109 4,113 21,111;-10,118 6,121 21,116", LINEN, 2)
    )


def _cravat() -> str:
    return (
        shape("16,124! 32,124 41,134 39,143! 42,151 35,158! 34,167 25,173! 17,152", WHITE, BRONZE, 0.9)
        + brush("25,128 33,136 35,146;22,130 27,146 28,164", LINEN, 2.2)
        + bow(23 + 121j, 14, WHITE, -8)
    )


def order(at: Point, radius: float, gem: str) -> str:
    return (
        path(star(at, 8, radius, radius * 0.5), SILVER, UMBER, 0.8)
        + disc(at, radius * 0.42, GOLD)
        + jewel(at, radius * 0.28, gem)
    )


def tailcoat(cloth: str, facing: str, waistcoat: str) -> str:
    return (
        _torso(cloth)
        + shape("-6,122! 28,120! 46,160 44,215! 6,215!", waistcoat, INK)
        + line("27,165 28,215", INK, 0.9, 0.6)
        + beads("31,178 32,208", 4, 2, GOLD, UMBER)
        + shape("22,116! 40,124 50,137! 45,141! 60,144! 55,176 42,210! 44,164 36,136", facing, GOLD, 1.2)
        + _neckcloth()
        + _cravat()
        + shape("2,138! -12,144! -30,147! -12,180 14,212! 14,172", facing, GOLD, 1.2)
        + shape("-35,90! -22,97 -8,116 4,141! -18,141! -30,128 -44,119!", facing, GOLD, 1.2)
        + beads("-38,166 -24,200", 3, 3.6, GOLD, UMBER, 0.8)
    )


def caped_coat(cloth: str, facing: str) -> str:
    capes = "".join(
        shape(
            f"-34,108! -62,{124 + drop / 8} {-78 - drop * 0.6},{140 + drop}! -44,{154 + drop} 12,{148 + drop}! 4,124!",
            cloth,
            GOLD,
            1.4,
        )
        + shape(
            f"20,114! 48,{126 + drop / 8} {66 + drop * 0.5},{140 + drop}! 52,{148 + drop} 36,{148 + drop}!",
            cloth,
            GOLD,
            1.4,
        )
        for drop in (34, 17, 0)
    )
    collar = shape("-37,86! -20,96 -4,118 10,138! -20,134 -46,118!", facing, GOLD, 1.3)
    return (
        _torso(cloth)
        + shape("4,120! 30,120! 40,215! 10,215!", facing, INK)
        + capes
        + _neckcloth()
        + _cravat()
        + collar
        + beads("25,180 26,206", 3, 3, GOLD, UMBER)
    )


def _stand_collar(facing: str) -> str:
    return (
        shape("-14,99! 13,92! 19,108! -6,110!", WHITE, BRONZE, 0.9)
        + shape("8,106! 20,105! 24,126! 8,128!", INK)
        + shape("-32,93! -10,101 13,104! 17,129! -10,126 -36,116!", facing, GOLD, 2.4)
        + sprig("-28,106 -10,113 5,116", 4, 9)
    )


def _epaulette(ridge: str, fringe: str) -> str:
    cords = ";".join(through([at, at + 19j + (3 if at.real > 0 else 0) - 1.5]) for at, _ in walk(fringe, 8))
    return line(cords, UMBER, 5) + line(cords, GOLD, 3.2) + shape(ridge, GOLD, UMBER, 1.1) + line(fringe, GLEAM, 1.6)


def _epaulettes() -> str:
    near = _epaulette("-40,120! -66,126 -88,133 -91,143 -74,147 -58,139 -36,128!", "-90,141 -76,145 -62,140")
    return near + _epaulette("26,119! 52,126 72,131 77,139 64,143 48,135 26,126!", "54,137 65,141 76,138")


def naval_coat(cloth: str, facing: str) -> str:
    loops = "".join(
        line(f"{-22 + k * 3},{148 + 14 * k} 12,{150 + 14 * k};30,{150 + 14 * k} {52 - k * 2},{147 + 14 * k}", GOLD, 3)
        for k in range(5)
    )
    return (
        _torso(cloth)
        + shape("16,126! -6,134 -32,136! -24,174 -12,215! 48,215! 56,174 58,136! 38,133", facing, GOLD, 2.6)
        + line("20,128 22,170 21,215", INK, 1)
        + loops
        + beads("-20,148 -8,204", 5, 3.3, GLEAM, UMBER, 0.8)
        + _stand_collar(cloth)
        + _epaulettes()
        + order(-46 + 168j, 12, facing)
    )


def hussar_jacket(cloth: str, pelisse: str) -> str:
    frogs = ""
    for k in range(8):
        y = 140 + 10 * k
        left = -34 + 2.5 * k
        right = 60 - k
        frogs += line(f"{left},{y} 20,{y + 3} {right},{y - 1}", GOLD, 3.2) + beads(
            f"{left},{y} {right},{y - 1}", 2, 3.4, GOLD
        )
        frogs += disc(complex(20, y + 3), 3, GLEAM, UMBER, 0.8)
    slung = shape("-36,116! -60,124 -88,140 -102,170 -106,215! -50,215! -48,160", pelisse, INK, 1.2)
    slung += line("-92,160 -60,158;-96,172 -60,170;-98,184 -60,182;-99,196 -60,194", GOLD, 2.4)
    fur = beads("-38,118 -52,140 -54,180 -52,214", 15, 8, WHITE, BRONZE, 0.9) + line(
        "-38,118 -52,140 -54,180 -52,214", WHITE, 13
    )
    return _torso(cloth) + frogs + slung + fur + _stand_collar(pelisse)


def cassock() -> str:
    bands = shape("17,120! 26,120! 40,156! 28,159!", WHITE, BRONZE, 0.9) + shape(
        "12,121! 21,121! 26,160! 12,160!", WHITE, BRONZE, 0.9
    )
    collar = shape("-34,100! -14,112 8,130! -16,130 -42,118!", INK, GOLD, 1)
    creases = brush("-72,142 -64,170 -66,210;-20,138 -6,170 4,210;50,140 50,170 44,210", GOLD, 1.5)
    stock = shape("-28,102! -4,107 22,107! 24,115 21,124! -4,128 -30,120!", WHITE, BRONZE, 0.9) + brush(
        "-10,114 6,117 22,114", LINEN, 2
    )
    return _torso(INK) + creases + stock + bands + collar + beads("24,168 25,208", 5, 2, GOLD)


def _ermine(outline: str, *rows: tuple[str, int]) -> str:
    art = shape(outline, WHITE, UMBER, 1.1)
    for at, _ in (place for curve, count in rows for place in walk(curve, count)):
        art += shape(f"{through([at - 3j])}! {through([at + 2.3 + 3.6j, at + 6j, at - 2.3 + 3.6j])}", INK)
        art += "".join(disc(at + dot, 0.9, INK) for dot in (-5.6j, -2.3 - 3.6j, 2.3 - 3.6j))
    return art


def _chain(curve: str, links: int, gem: str) -> str:
    art = line(curve, UMBER, 5) + line(curve, GOLD, 3.2)
    for k, (at, _) in enumerate(walk(curve, links)):
        art += disc(at, 5, GOLD, UMBER, 0.9) + disc(at, 2.7, gem) if k % 2 else disc(at, 2.6, GLEAM, UMBER, 0.8)
    return art


def _brocade(cloth: str) -> str:
    return _torso(cloth) + sprig("-84,212 -84,180 -74,150", 5, 12) + sprig("74,212 72,180 66,156", 5, 10)


def ermine_cape(cloth: str, gem: str) -> str:
    """A tippet that covers the shoulders, under the collar of an order."""
    cape = _ermine(
        "-32,104! -58,120 -86,137 -99,166! -50,176 14,177 60,173 85,163! 72,138 44,123 18,110!",
        ("-84,156 -50,165 -24,168", 4),
        ("-68,139 -56,148", 2),
        ("-22,131 10,139", 3),
        ("56,162 72,153", 2),
    )
    return (
        _brocade(cloth)
        + sprig("-60,186 -10,188", 5, 11)
        + cape
        + _chain("-48,120 -26,150 16,161 46,148 50,128", 17, gem)
        + order(16 + 174j, 14, gem)
    )


def ermine_mantle(cloth: str, tunic: str, sash: str) -> str:
    """An open mantle with long facings of fur, over a tunic and the sash of an order."""
    front = shape("-20,116! 24,114! 50,140 54,215! -16,215!", tunic, INK) + shape(
        "-16,122! 22,156 56,204! 40,215! 10,170 -18,144!", sash, GOLD, 2
    )
    front += frill("22,115 -4,117 -30,106", 8, 13) + line("-30,106 -4,117 22,115", GOLD, 4)
    near = _ermine(
        "-34,100! -58,118 -66,134! -50,168 -40,215! -8,215! -10,166 -12,126",
        ("-42,124 -30,160 -24,200", 5),
        ("-22,132 -20,150", 2),
    )
    far = _ermine("20,112! 48,122 68,136! 68,172 62,215! 42,215! 44,168 34,136", ("48,134 56,164 53,200", 4))
    return _brocade(cloth) + front + order(26 + 146j, 11, sash) + far + near

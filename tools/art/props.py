"""Counters, ornaments and the icon."""

from tools.art.curves import polar, smooth, spiral, through
from tools.art.ornament import beads, leaf, palmette, sprig, star
from tools.art.palette import BRONZE, CRIMSON, GLEAM, GOLD, GREEN, INK, IVORY, LINEN, NAVY, UMBER, WHITE
from tools.art.pips import pip
from tools.art.svg import around, box, brush, disc, document, line, linear, mirrored, path, put, radial, shape


def gold_counter() -> str:
    """A milled coin that bears a star."""
    ray = path("M0,0L-5.5,-12L0,-29Z", GLEAM, UMBER, 0.7) + path("M0,0L5.5,-12L0,-29Z", BRONZE, UMBER, 0.7)
    return (
        linear("coin", 20 + 10j, 80 + 90j, GLEAM, GOLD, GOLD, BRONZE)
        + linear("dish", 20 + 10j, 80 + 90j, BRONZE, GOLD, GLEAM)
        + disc(50 + 50j, 48, "url(#coin)", UMBER, 2)
        + around(line("0,-42.5 0,-46.5", BRONZE, 1.5), 48, 50 + 50j)
        + disc(50 + 50j, 39, "url(#dish)", UMBER, 1.4)
        + around(disc(-34j, 1.5, UMBER), 24, 50 + 50j)
        + around(ray, 8, 50 + 50j)
    )


def pearl_counter() -> str:
    """A scalloped disc of mother-of-pearl, engraved with a ring and a flower."""
    scallops = " ".join(
        f"{through([polar(44, 22.5 * k)])}! {through([polar(48, 22.5 * k + 11.25)])}" for k in range(16)
    )
    return (
        linear("nacre", -35 - 40j, 35 + 40j, WHITE, "#f6e6ea", WHITE, "#d9ebe8", "#e6e0f2", "#b9c2d2")
        + put(path(smooth(scallops, closed=True), "url(#nacre)", "#4f5a72", 2), 50 + 50j)
        + disc(50 + 50j, 34, stroke=NAVY, width=5)
        + around(disc(-34j, 1.2, WHITE), 16, 50 + 50j)
        + around(leaf(-4j, -23j, NAVY, fat=0.33), 4, 50 + 50j)
        + around(disc(14 + 14j, 2.6, NAVY), 4, 50 + 50j)
    )


def coronet() -> str:
    """A crown in a box 100 by 80."""
    tips = (9 + 24j, 29 + 17j, 50 + 10j, 71 + 17j, 91 + 24j)
    body = (
        "M19,62L9,24Q20,44 28,42Q32,36 29,17Q36,40 42,39Q48,32 50,10"
        "Q52,32 58,39Q64,40 71,17Q68,36 72,42Q80,44 91,24L81,62Z"
    )
    return (
        linear("crown", 10 + 0j, 90 + 0j, GOLD, GLEAM, GOLD, GOLD, BRONZE)
        + path(body, "url(#crown)", UMBER, 3.5)
        + "".join(disc(tip, 6, IVORY, UMBER, 2.6) for tip in tips)
        + path("M17,60Q50,53 83,60L81,76Q50,70 19,76Z", "url(#crown)", UMBER, 3.5)
        + beads("31,66 50,64.7 69,66", 3, 3.6, CRIMSON)
    )


def _flourish() -> str:
    half = (
        brush("72,0 130,0 198,0", GOLD, 2.6)
        + brush(f"14,0 28,7 44,2 {spiral(58 - 6j, 10, -130, 470, 0.25)}", GOLD, 3.2)
        + brush(f"84,0 64,10 48,9 {spiral(30 - 7j, 8, 60, 400, 0.3)}", GOLD, 2)
        + sprig("84,0 116,0", 3, 14)
    )
    return put(mirrored(half) + path(star(0j, 4, 16, 5.5), GOLD) + disc(0j, 2.6, GLEAM), 200 + 20j)


def _corner() -> str:
    arm = line("4,4 98,4", GOLD, 2) + brush(f"96,10 66,11 {spiral(46 + 19j, 8.5, -90, -470, 0.28)}", GOLD, 3)
    arm += leaf(64 + 12j, 16 + 7j, GOLD)
    return arm + put(arm, turn=-90, flip=True) + palmette(15 + 15j, 37, 135)


def _laurel() -> str:
    stem = "-22,284 40,268 110,220 148,140 136,76 112,44"
    branch = sprig(stem, 13, 50, "url(#leaves)", UMBER, 1.2) + beads(
        "52,262 110,220 148,140 138,82", 9, 3.6, GLEAM, UMBER, 1
    )
    bow = shape("0,272! 22,254 38,260 30,276", CRIMSON, UMBER, 1.2) + shape(
        "0,274! 24,282 48,283! 40,290! 45,297! 18,292", CRIMSON, UMBER, 1.2
    )
    knot = disc(200 + 273j, 7, CRIMSON, UMBER, 1.2)
    return linear("leaves", 0j, 290j, GLEAM, GOLD, GOLD, BRONZE) + put(mirrored(branch) + mirrored(bow), 200) + knot


def icon() -> str:
    def card(suit: str, ink: str, at: complex, turn: float) -> str:
        face = box(-54 - 76j, 108 + 152j, IVORY, LINEN, 2, r=11) + box(
            -45 - 67j, 90 + 134j, stroke=GOLD, width=2.5, r=5
        )
        return put(box(-58 - 75j, 114 + 158j, INK, opacity=0.35, r=14) + face + pip(suit, 0j, 76, ink), at, turn=turn)

    return document(
        256,
        256,
        radial("baize", 128 + 110j, 170, "#358559", GREEN, "#0f3524"),
        box(6 + 6j, 244 + 244j, "url(#baize)", "#4a1d12", 10, r=52) + box(12 + 12j, 232 + 232j, "none", GOLD, 4, r=46),
        card("H", CRIMSON, 92 + 124j, -15) + card("S", INK, 160 + 134j, 11),
    )


def props() -> dict[str, str]:
    return {
        "counter-gold": document(100, 100, gold_counter()),
        "counter-pearl": document(100, 100, pearl_counter()),
        "flourish": document(400, 40, _flourish()),
        "corner": document(100, 100, _corner()),
        "laurel": document(400, 300, _laurel()),
        "crown": document(100, 80, coronet()),
    }

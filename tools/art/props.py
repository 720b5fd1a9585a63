"""Counters, ornaments and the icon."""

from tools.art.curves import polar, smooth, spiral, through
from tools.art.figures.trimmings import bow
from tools.art.ornament import beads, leaf, palmette, sprig, star
from tools.art.palette import BRONZE, CRIMSON, GLEAM, GOLD, GREEN, INK, IVORY, LINEN, NAVY, UMBER, WHITE
from tools.art.pips import pip
from tools.art.svg import around, box, brush, disc, document, line, linear, mirrored, path, put, radial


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
        brush("96,0 140,0 198,0", GOLD, 2.6)
        + brush(f"16,0 30,7 {spiral(52 - 2j, 13, 90, -520, 0.2)}", GOLD, 3.6)
        + leaf(22 + 1j, 15 - 12j, GOLD)
        + disc(72, 2.4, GOLD)
        + sprig("79,0 118,0", 4, 15)
    )
    return put(mirrored(half) + path(star(0j, 4, 16, 5.5), GOLD) + disc(0j, 2.6, GLEAM), 200 + 20j)


def _medal(ribbon: str, *metal: str) -> str:
    """In a box 100 by 125, and blank for a number."""
    tail = path("M22,0H46L62,36H38Z", ribbon, INK, 0.8) + line("34,1 49,34", IVORY, 3)
    return (
        linear("metal", 20 + 36j, 80 + 120j, *metal)
        + mirrored(tail, 50)
        + disc(50 + 77j, 46, "url(#metal)", UMBER, 1.6)
        + around(disc(-41j, 1.6, UMBER, opacity=0.6), 40, 50 + 77j)
        + disc(50 + 77j, 36.5, stroke=UMBER, width=1, opacity=0.6)
    )


def _rule() -> str:
    return put(
        mirrored(brush("14,0 60,0 149,0", GOLD, 1.7) + disc(10, 1.5, GOLD)) + path(star(0j, 4, 5, 2), GOLD), 150 + 5j
    )


def _corner() -> str:
    arm = line("4,4 72,4", GOLD, 2) + brush("50,4 74,4 99,4", GOLD, 2.4) + sprig("46,15 78,13", 4, 12)
    return arm + put(arm, turn=-90, flip=True) + palmette(24 + 24j, 31, 135) + path(star(13 + 13j, 4, 6, 2), GOLD)


def _laurel() -> str:
    branch = sprig("0,272 56,256 118,210 152,136 142,80 116,46", 12, 48, "url(#leaves)", UMBER, 1.2)
    berries = beads("56,256 118,210 152,136 142,80", 9, 3.6, GLEAM, UMBER, 1)
    gilding = linear("leaves", 0j, 290j, GLEAM, GOLD, GOLD, BRONZE)
    return gilding + put(mirrored(branch + berries), 200) + bow(200 + 262j, 24, CRIMSON)


def _inlay() -> str:
    """The compass rose that is tooled into the middle of the cloth."""
    rings = disc(0j, 196, stroke=GOLD, width=2.6) + disc(0j, 181, stroke=GOLD) + disc(0j, 92, stroke=GOLD, width=1.4)
    pips = "".join(put(pip(suit, -138j, 40, GOLD), turn=45 + 90 * k) for k, suit in enumerate("SHCD"))
    rose = path(star(0j, 4, 80, 15), GOLD) + around(put(leaf(-24j, -36j, GOLD), turn=45), 4)
    art = rings + around(disc(-188.5j, 2.2, GOLD), 72) + around(palmette(-104j, 66), 4) + pips + rose
    return f'<g opacity="0.16">{put(art, 200 + 200j)}</g>'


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
        "medal": document(100, 125, _medal(CRIMSON, GLEAM, GLEAM, GOLD, GOLD)),
        "medal-blank": document(100, 125, _medal(NAVY, LINEN, "#b9b2a0", "#a39c8c")),
        "rule": document(300, 10, _rule()),
        "corner": document(100, 100, _corner()),
        "laurel": document(400, 300, _laurel()),
        "inlay": document(400, 400, _inlay()),
        "crown": document(100, 80, coronet()),
    }

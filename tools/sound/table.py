"""Pasteboard, baize, counters and mahogany. Each throw of the dice gives another take."""

import numpy as np

from tools.sound.signal import Dice, Wave, burst, in_room, mix, rub, struck


def _thud(dice: Dice, hertz: float, decay: float) -> Wave:
    """The table top, heard through the cloth."""
    hertz *= dice.uniform(0.92, 1.08)
    modes = [(hertz * ratio, 1 / ratio, decay / ratio**0.5) for ratio in (1, 1.62, 2.41, 3.55)]
    return mix((0, struck(modes, 7 * decay)), (0, 0.55 * burst(dice, decay * 0.7, 160, 900, attack=0.001)))


def _snap(dice: Dice, hertz: float = 2400) -> Wave:
    """A card's edge springing free."""
    hertz *= dice.uniform(0.8, 1.25)
    return mix((0, burst(dice, 0.0022, hertz, hertz * 3)), (0, 0.6 * burst(dice, 0.005, hertz / 3, hertz)))


def _knock(dice: Dice, hertz: float, decay: float) -> Wave:
    """Hardwood, whose modes are far from harmonic."""
    ratios = (1, 1.47, 2.09, 2.76, 3.9, 5.4)
    modes = [(hertz * ratio * dice.uniform(0.97, 1.03), ratio**-0.8, decay / ratio**0.7) for ratio in ratios]
    return mix((0, struck(modes, 7 * decay)), (0, 0.5 * burst(dice, decay / 5, hertz, hertz * 5)))


def riffle(dice: Dice) -> Wave:
    shares = np.linspace(0, 1, 34)
    times = 0.02 + 0.42 * shares**0.78 + dice.uniform(-0.0025, 0.0025, len(shares))
    leaves = [
        (time, _snap(dice, 1700 + 1100 * share) * dice.uniform(0.5, 1) * (0.45 + np.sin(np.pi * share) * 0.55))
        for time, share in zip(times, shares, strict=True)
    ]
    squared = (0.46, 0.3 * rub(dice, 0.16, 900, 4800, 0.6)), (0.61, 0.7 * _thud(dice, 210, 0.014))
    return mix(*leaves, (0, 0.07 * rub(dice, 0.48, 400, 2500)), *squared, (0.61, 0.5 * _snap(dice, 1400)))


def cut(dice: Dice) -> Wave:
    lift = mix((0, 0.4 * _snap(dice, 1900)), (0, 0.2 * rub(dice, 0.12, 1000, 5000, 0.3)))
    drop = mix((0, _thud(dice, 190, 0.018)), (0.001, 0.8 * _snap(dice, 1300)))
    return mix((0, lift), (dice.uniform(0.15, 0.18), drop))


def deal(dice: Dice) -> Wave:
    slide = 0.4 * rub(dice, 0.06, dice.uniform(1200, 1900), 6000, 0.35)
    return mix((0, slide), (dice.uniform(0.014, 0.024), 0.8 * _snap(dice)), (0.04, 0.2 * _thud(dice, 300, 0.007)))


def flip(dice: Dice) -> Wave:
    air = 0.22 * rub(dice, 0.09, 500, 3200, 0.8)
    return mix(
        (0, 0.45 * _snap(dice, 3000)), (0, air), (0.075, _snap(dice, 2100)), (0.08, 0.3 * _thud(dice, 260, 0.01))
    )


def card(dice: Dice) -> Wave:
    pat = burst(dice, 0.011, 450, dice.uniform(2300, 3400), attack=0.0012)
    skid = 0.13 * rub(dice, dice.uniform(0.07, 0.11), 1100, 4800, 0.2)
    return mix((0, pat), (0, 0.4 * _snap(dice)), (0.002, 0.65 * _thud(dice, 185, 0.017)), (0.012, skid))


def ruff(dice: Dice) -> Wave:
    slap = mix((0, _snap(dice, 1900)), (0, burst(dice, 0.016, 350, 3400)), (0.002, 1.2 * _thud(dice, 130, 0.04)))
    # The blow makes the counters jump.
    return in_room(dice, mix((0, slap), (0.05, 0.05 * _clink(dice)), (0.085, 0.03 * _clink(dice))), 0.22, 0.04)


def draw(dice: Dice) -> Wave:
    """A card slid off the stock."""
    return mix((0, 0.5 * _snap(dice, 2400)), (0.01, 0.45 * rub(dice, dice.uniform(0.14, 0.18), 1000, 5200, 0.5)))


def knock(dice: Dice) -> Wave:
    """Two even raps on the table's rim."""
    hertz = dice.uniform(300, 340)
    return in_room(dice, mix((0, _knock(dice, hertz, 0.02)), (0.13, _knock(dice, hertz, 0.024))), 0.25, 0.04)


def sweep(dice: Dice) -> Wave:
    seconds = dice.uniform(0.26, 0.32)
    slide = mix((0, 0.4 * rub(dice, seconds, 450, 2200, 0.4)), (0.08, 0.3 * rub(dice, seconds - 0.08, 1500, 5500, 0.6)))
    edges = [(time, 0.4 * _snap(dice)) for time in dice.uniform(0.1, seconds - 0.03, 3)]
    return mix((0, slide), *edges, (seconds - 0.02, 0.55 * _thud(dice, 230, 0.012)))


def _clink(dice: Dice, hertz: float = 2900) -> Wave:
    """The modes of a free disc."""
    modes = [(hertz * ratio, dice.uniform(0.5, 1) / ratio, 0.022 / ratio**0.6) for ratio in (1, 1.73, 2.33, 3.91, 4.11)]
    return mix((0, struck(modes, 0.2)), (0, 0.7 * burst(dice, 0.0015, 2000, 9000)))


def counter(dice: Dice) -> Wave:
    hertz = dice.uniform(2200, 2900)
    bounce = dice.uniform(0.04, 0.06)
    settling = (bounce, 0.45 * _clink(dice, hertz * 1.12)), (bounce * 1.6, 0.18 * _clink(dice, hertz))
    return mix((0, _clink(dice, hertz)), (0, 0.4 * _thud(dice, 330, 0.01)), *settling)


def tick(dice: Dice) -> Wave:
    return mix((0, _snap(dice, 1900)), (0, 0.6 * _knock(dice, dice.uniform(1000, 1250), 0.005)))


def confirm(dice: Dice) -> Wave:
    """The catch of a games box: two light taps, rising."""
    hertz = dice.uniform(620, 700)
    return in_room(
        dice, mix((0, 0.7 * _knock(dice, hertz, 0.014)), (0.055, _knock(dice, hertz * 1.5, 0.022))), 0.2, 0.03
    )


def refusal(dice: Dice) -> Wave:
    """A knuckle on the table: two dull raps, falling."""
    return in_room(dice, mix((0, _knock(dice, 250, 0.024)), (0.115, 0.9 * _knock(dice, 198, 0.032))), 0.2, 0.03)

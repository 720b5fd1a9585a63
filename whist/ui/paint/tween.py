"""Time and easing. Everything is counted in ticks of the loop."""

from dataclasses import dataclass

TICKS = 60  # a second


def ease(share: float) -> float:
    """Gently away and gently home."""
    return share * share * (3 - 2 * share)


def ease_out(share: float) -> float:
    """Away at once and gently home, as a thrown card goes."""
    return 1 - (1 - share) ** 3


def mix(start: float, end: float, share: float) -> float:
    return end if share >= 1 else start + (end - start) * share


@dataclass
class Tween:
    """A timer for one movement, which says what share of it has gone."""

    ticks: float = 0
    gone: float = 0  # below zero while it waits to start

    @property
    def done(self) -> bool:
        return self.gone >= self.ticks

    @property
    def share(self) -> float:
        return 1.0 if self.done else max(0, self.gone) / max(self.ticks, 1e-9)

    def advance(self, ticks: float = 1) -> None:
        self.gone = min(self.ticks, self.gone + ticks)


PACE = {"slow": 0.62, "normal": 1.0, "fast": 1.9}

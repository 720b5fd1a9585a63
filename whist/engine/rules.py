"""The rules that a table can choose, and four presets of them."""

from dataclasses import dataclass, replace
from enum import StrEnum

TARGETS = (5, 7, 9, 10)


class Honours(StrEnum):
    """How holding three or four of the top trumps scores: not at all, only short of the target, or in full."""

    OFF = "off"
    CAPPED = "capped"
    FULL = "full"


class Trumps(StrEnum):
    """How each hand's trump suit is chosen."""

    TURNED = "turned"  # the suit of the dealer's last card
    ROTATING = "rotating"  # hearts, clubs, diamonds, spades
    ROTATING_WITH_NONE = "rotating-with-none"  # and then a hand with no trumps


@dataclass(frozen=True)
class Rules:
    """The rules of a match. `target` is the score that wins a game, and a `rubber` is the best of three games."""

    target: int = 5
    honours: Honours = Honours.CAPPED
    rubber: bool = False
    trumps: Trumps = Trumps.TURNED

    def __post_init__(self) -> None:
        if self.target not in TARGETS:
            raise ValueError(f"the target must be 5, 7, 9 or 10, not {self.target!r}")
        object.__setattr__(self, "honours", Honours(self.honours))
        object.__setattr__(self, "trumps", Trumps(self.trumps))

    @property
    def preset(self) -> str | None:
        """The key in `PRESETS` of just these rules, if they have one."""
        return next((name for name, rules in PRESETS.items() if rules == self), None)

    @property
    def title(self) -> str:
        """The preset's name as players see it, whatever the trumps, or else the settings spelt out."""
        preset = replace(self, trumps=Trumps.TURNED).preset
        if not preset:
            return self.summary
        return _TITLES[preset] + _TRUMPS.get(self.trumps, "")

    @property
    def summary(self) -> str:
        honours = "no" if self.honours is Honours.OFF else self.honours
        length = "Rubber of games" if self.rubber else "Game"
        return f"{length} to {self.target}, {honours} honours{_TRUMPS.get(self.trumps, '')}"


PRESETS = {
    "short": Rules(5, Honours.CAPPED),
    "american": Rules(7, Honours.OFF),
    "club": Rules(5, Honours.FULL, rubber=True),
    "regency": Rules(10, Honours.FULL, rubber=True),
}
_TITLES = {
    "short": "Short whist",
    "american": "Long game (American)",
    "club": "Club whist, 1864",
    "regency": "Regency whist",
}
_TRUMPS = {Trumps.ROTATING: ", rotating trumps", Trumps.ROTATING_WITH_NONE: ", rotating trumps and no-trumps"}

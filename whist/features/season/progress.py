"""Seals and prizes. Each goal met earns a seal, and seals open evenings and win prizes."""

from collections.abc import Collection
from typing import NamedTuple

from whist.features.season.evenings import Evening, evenings
from whist.words.season import Place, Prize

SEALS_FOR_A_TABLE = 3  # of the six for mastery in its place


class Reward(NamedTuple):
    """A prize of the Season: the card back, the room or the table of one place."""

    setting: str  # the one that chooses it: "card_back", "room" or "table"
    place: str

    @property
    def name(self) -> str:
        return Prize[self.setting.upper()](place=Place[self.place.upper()]())

    @property
    def how_to_win(self) -> str:
        if self.setting == "table":
            return Prize.BY_MASTERY(SEALS_FOR_A_TABLE, place=Place[self.place.upper()]())
        return Prize.BY_EVENING(number=self._evening.number)

    def is_won(self, seals: Collection[str]) -> bool:
        if self.setting == "table":
            for_mastery = [is_held for evening in by_place()[self.place] for is_held in seals_of(evening, seals)[1:]]
            return sum(for_mastery) >= SEALS_FOR_A_TABLE
        return seal(self._evening, 0) in seals

    @property
    def _evening(self) -> Evening:
        """The evening that wins it: a place's first for its card back, and its last for the room."""
        return by_place()[self.place][0 if self.setting == "card_back" else -1]


def seal(evening: Evening, goal: int) -> str:
    """The name under which the seal for that goal is saved."""
    return f"{evening.key}/{goal}"


def seals_of(evening: Evening, seals: Collection[str]) -> tuple[bool, ...]:
    """For each of the evening's goals, whether its seal is among `seals`."""
    return tuple(seal(evening, goal) in seals for goal in range(len(evening.goals)))


def reached(seals: Collection[str]) -> int:
    """The number, from 0, of the last evening that is open."""
    passed = [evening.number for evening in evenings()[:-1] if seal(evening, 0) in seals]
    return max(passed, default=0)


def by_place() -> dict[str, list[Evening]]:
    return {each.place: [evening for evening in evenings() if evening.place == each.place] for each in evenings()}


def all_rewards() -> list[Reward]:
    return [Reward(setting, place) for place in by_place() for setting in ("card_back", "room", "table")]


def rewards(seals: Collection[str]) -> list[Reward]:
    """The prizes that those seals win."""
    return [reward for reward in all_rewards() if reward.is_won(seals)]

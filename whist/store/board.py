"""The kiosk's own small record: the day's best hands, and how many were played each day."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

VERSION = 1
PLACES = 10
DAYS_KEPT = 400


class Best(NamedTuple):
    initials: str
    tricks: int


@dataclass
class Board:
    day: str = ""
    best: list[Best] = field(default_factory=list)
    hands_played: dict[str, int] = field(default_factory=dict)

    def best_of(self, day: str) -> list[Best]:
        return self.best if day == self.day else []

    def has_room_for(self, tricks: int, day: str) -> bool:
        """Whether the hand is among the day's ten best. An equal hand that came first keeps its place."""
        return sum(best.tricks >= tricks for best in self.best_of(day)) < PLACES

    def enter(self, best: Best, day: str) -> None:
        self.best, self.day = sorted([*self.best_of(day), best], key=lambda entry: -entry.tricks)[:PLACES], day

    def count_hand(self, day: str) -> None:
        self.hands_played[day] = self.hands_played.get(day, 0) + 1
        self.hands_played = dict(list(self.hands_played.items())[-DAYS_KEPT:])

    def encode(self) -> bytes:
        return json.dumps({"version": VERSION, **vars(self)}, indent=1).encode()

    @classmethod
    def load(cls, path: Path) -> Board:
        """The record in `path`. Raises OSError if it cannot be read and ValueError if it makes no sense."""
        try:
            plain = json.loads(path.read_bytes())
            if plain["version"] != VERSION:
                raise ValueError(f"it is of format version {plain['version']}")
            best = [Best(initials, int(tricks)) for initials, tricks in plain["best"][:PLACES]]
            if not all(len(name) <= 3 and name.isprintable() and 0 <= tricks <= 13 for name, tricks in best):
                raise ValueError("it holds an impossible entry")
            return cls(str(plain["day"]), best, {day: int(hands) for day, hands in plain["hands_played"].items()})
        except (KeyError, TypeError, AttributeError, OverflowError, RecursionError) as error:
            raise ValueError(f"it is damaged ({error})") from error

"""The ring of a progressive drive: who sits where in each round, and the standings."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from whist.engine import Seat, Side
from whist.engine.scoring import BOOK
from whist.table.for_tricks import place_among

Four = tuple[str, ...]  # North, East, South and West


class DriveStanding(NamedTuple):
    """One player's line in the standings of a drive."""

    place: int
    who: str
    total: int
    latest: int  # tricks, in the round just played


@dataclass(frozen=True)
class Drive:
    """A progressive drive between two rounds: who sits where, and what each has scored."""

    tables: tuple[Four, ...]  # for the next round. The first is the top one, and the ring closes above it
    scores: dict[str, tuple[int, ...]]  # each person's tricks, round by round

    @classmethod
    def drawn(cls, people: Iterable[str], seed: str) -> Drive:
        """A drive before its first round, with the places drawn by lot."""
        order = sorted(people, key=lambda who: blake2b(f"{seed}/{who}".encode()).digest())
        tables = tuple(tuple(order[first : first + 4]) for first in range(0, len(order), 4))
        return cls(tables, dict.fromkeys(order, ()))

    def after(self, tricks: Sequence[int]) -> Drive:
        """The drive after one more round, in which North-South took so many `tricks` at each table.

        The winners stay and become opponents. One loser moves up a table, and the other down.
        """
        scores = {}
        winners = []
        losers = []
        for table, taken in zip(self.tables, tricks, strict=True):
            for seat, who in zip(Seat, table, strict=True):
                scores[who] = (*self.scores[who], taken if seat.side is Side.NORTH_SOUTH else 13 - taken)
            won = Side.NORTH_SOUTH if taken > BOOK else Side.EAST_WEST
            winners.append(table[won::2])
            losers.append(table[won.other :: 2])
        tables = []
        for number, staying in enumerate(winners):
            from_below = losers[(number + 1) % len(losers)][0]
            from_above = losers[number - 1][1]
            tables.append((*staying, from_below, from_above))
        return Drive(tuple(tables), scores)

    def table_of(self, who: str) -> int:
        return next(number for number, table in enumerate(self.tables) if who in table)

    def seat_of(self, who: str) -> Seat:
        return Seat(self.tables[self.table_of(who)].index(who))

    @property
    def standings(self) -> list[DriveStanding]:
        """Every player, the best first."""
        totals = {who: sum(tricks) for who, tricks in self.scores.items()}
        return sorted(
            DriveStanding(place_among(totals.values(), total), who, total, sum(self.scores[who][-1:]))
            for who, total in totals.items()
        )

    def place_of(self, who: str) -> int:
        return next(line.place for line in self.standings if line.who == who)

"""The four seats and the two sides. Both are indices: a pair is North-South, then East-West."""

from __future__ import annotations

from enum import IntEnum

Pair = tuple[int, int]


class Side(IntEnum):
    """One of the two partnerships. It is an index into a `Pair`."""

    NORTH_SOUTH = 0
    EAST_WEST = 1

    @property
    def other(self) -> Side:
        return _SIDES[1 - self]

    @property
    def label(self) -> str:
        return ("North-South", "East-West")[self]


class Seat(IntEnum):
    """One of the four places at the table, numbered clockwise from North."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    @classmethod
    def parse(cls, letter: str) -> Seat:
        """The seat written as `letter`, or a ValueError that quotes it."""
        if letter not in ("N", "E", "S", "W"):
            raise ValueError(f"{letter!r} is not a seat: write N, E, S or W")
        return _SEATS["NESW".index(letter)]

    def after(self, turns: int) -> Seat:
        """The seat that many places on, clockwise."""
        return _SEATS[(self + turns) % 4]

    @property
    def left(self) -> Seat:
        return self.after(1)

    @property
    def partner(self) -> Seat:
        return self.after(2)

    @property
    def right(self) -> Seat:
        return self.after(3)

    @property
    def side(self) -> Side:
        return _SIDES[self % 2]

    @property
    def letter(self) -> str:
        return "NESW"[self]

    @property
    def label(self) -> str:
        return self.name.title()


_SIDES = tuple(Side)
_SEATS = tuple(Seat)

"""Who can sit at the table: people, and the characters that the computer plays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from whist.engine import Seat

LEVELS = ("novice", "book", "expert")
PERSON = "person"
NAME_LENGTH = 16


class Player(NamedTuple):
    name: str
    level: str | None = None  # None for a person

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def cameo(self) -> str:
        return next((key for key, character in CHARACTERS.items() if character == self), "guest")


# Three of each level, so that any level can fill the table.
CHARACTERS = {
    "harriet": Player("Harriet Smith", "novice"),
    "collins": Player("Mr Collins", "novice"),
    "mrs-bennet": Player("Mrs Bennet", "novice"),
    "anne": Player("Anne Elliot", "book"),
    "wentworth": Player("Captain Wentworth", "book"),
    "emma": Player("Emma Woodhouse", "book"),
    "elizabeth": Player("Elizabeth Bennet", "expert"),
    "darcy": Player("Mr Darcy", "expert"),
    "lady-catherine": Player("Lady Catherine", "expert"),
}


def seat_players(company: Sequence[str], names: Sequence[str]) -> tuple[Player, ...]:
    """The players for `company`: a character or PERSON for each seat. A person with no name goes by their seat."""
    alone = company.count(PERSON) == 1
    return tuple(
        Player(name.strip() or ("You" if alone else seat.label)) if key == PERSON else CHARACTERS[key]
        for seat, key, name in zip(Seat, company, names, strict=True)
    )


def host_seat(company: Sequence[str]) -> Seat:
    """The person whom "partner" and "opponents" are counted from: South, if a person sits there."""
    return Seat.SOUTH if company[Seat.SOUTH] == PERSON else Seat(company.index(PERSON))


def with_level(company: Sequence[str], level: str, *seats: Seat) -> tuple[str, ...]:
    """`company` with characters of `level` in those of `seats` that the computer plays."""
    company = list(company)
    for seat in seats:
        if company[seat] != PERSON and CHARACTERS[company[seat]].level != level:
            company[seat] = next(key for key in CHARACTERS if CHARACTERS[key].level == level and key not in company)
    return tuple(company)

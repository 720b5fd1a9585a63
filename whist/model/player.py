"""The holder of a seat, and questions about the players at a table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from whist.engine import Seat
from whist.model.naming import same_name
from whist.words.coach.review import Reviewing
from whist.words.names import CharacterName

LEVELS = ("novice", "book", "expert")
LONGEST_SHOWN = 24  # letters of a name from a file

# Whose records are meant: a profile's id, or the name of somebody who has not been matched with a profile yet.
# The empty name stands for the first profile.
Who = int | str


class Player(NamedTuple):
    """The holder of a seat: a person, or the computer under some name. A table's are in the order of its seats."""

    name: str = ""  # a person need have none
    level: str | None = None  # None for a person
    phone: str = ""  # the digest of a token, if their cards are on a phone
    cameo: str = ""  # a person's
    plays_as: str = ""  # a character's key. Without one the computer plays the plain level, under whatever name
    guest: bool = False  # a person with no profile, who is not counted
    profile: int = 0  # the id of a person's profile, or 0 until they are matched with one

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def is_counted(self) -> bool:
        return self.is_person and not self.guest

    @property
    def who(self) -> Who:
        """The key by which the records find this person."""
        return self.profile or self.name

    @property
    def manner(self) -> str | None:
        """How the computer plays this seat, as `whist.ai.decide` takes it."""
        return self.plays_as or self.level

    def plainly(self, level: str | None = None) -> Player:
        """The same name and face, playing a plain level."""
        return self._replace(level=level or self.level, plays_as="")

    @property
    def shown_name(self) -> str:
        """A character's name is translated. A person's never is."""
        if not self.is_person and self.name in _NAMES:
            return _NAMES[self.name]()
        return self.name[:LONGEST_SHOWN]


GUEST = Player(guest=True)
THE_EXPERT = Player(Reviewing.THE_EXPERT.forms[0], "expert")  # in the seat whose par is shown


_NAMES = {name.forms[0]: name for name in (*CharacterName, Reviewing.THE_EXPERT)}


@cache
def seat_numbers(count: int) -> tuple[int, ...]:
    """The seats of a table, from 0. Where there are four they are `Seat`s, which are equal to their numbers."""
    return tuple(Seat) if count == len(Seat) else tuple(range(count))


def with_guests(players: Sequence[Player], main_seat: int) -> tuple[Player, ...]:
    """With no name, the person in the main seat is the first profile, and any other is a guest."""
    return tuple(GUEST if player == Player() and seat != main_seat else player for seat, player in enumerate(players))


def people_among(players: Sequence[Player]) -> tuple[int, ...]:
    return tuple(seat for seat in seat_numbers(len(players)) if players[seat].is_person)


def are_opposed(players: Sequence[Player], side_of: Callable[[int], int]) -> bool:
    """Whether there are people on more than one side."""
    return len(set(map(side_of, people_among(players)))) > 1


def at_the_screen(players: Sequence[Player]) -> tuple[int, ...]:
    """The seats of the people who have no phone."""
    return tuple(seat for seat in people_among(players) if not players[seat].phone)


def main_seat_of(players: Sequence[Player]) -> Seat:
    """In classic whist, the seat whose side is "we": South, unless there are people and none of them sits there."""
    people = people_among(players)
    return Seat(people[0]) if people and Seat.SOUTH not in people else Seat.SOUTH


def first_person_of(players: Sequence[Player]) -> int:
    """The main seat in the other games: that of the first person, or else 0."""
    return next((seat for seat, player in enumerate(players) if player.is_person), 0)


def same_player(one: Player, other: Player) -> bool:
    """Whether they are one person or one character, whatever their phone, label and cameo."""
    if not one.is_person or not other.is_person:
        return (one.name, one.manner) == (other.name, other.manner)
    if one.profile and other.profile:
        return one.profile == other.profile
    return one.guest == other.guest and same_name(one.name, other.name)


def namesake(name: str, players: Sequence[Player]) -> Player | None:
    """The person or character among `players` who has that name, in English or as it is shown."""
    named = (player for player in players if player.name)
    return next((each for each in named if same_name(name, each.name) or same_name(name, each.shown_name)), None)

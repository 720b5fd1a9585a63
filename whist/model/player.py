"""Who can sit at the table: people, and the characters that the computer plays."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from whist import clock
from whist.engine import Seat
from whist.model.naming import same_name
from whist.words.names import CharacterName
from whist.words.review import Reviewing

LEVELS = ("novice", "book", "expert")
PERSON = "person"
NAME_LENGTH = 16
LONGEST_SHOWN = 24  # letters of a name from a file
MOST_PROFILES = 100
PORTRAITS = ("rose", "beau", "bonnet", "hussar", "pearls", "traveller", "dowager", "squire")
EMBLEMS = ("S", "H", "D", "C")
CAMEOS = ("", *PORTRAITS, *EMBLEMS)  # with none, a person is shown by their initial

# Whose records are meant: a profile's id, or the name of somebody who has not been matched with a profile yet.
# The empty name stands for the first profile.
Who = int | str


class Player(NamedTuple):
    """Whoever holds a seat: a person, or the computer under some name."""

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
        return self.profile or self.name

    @property
    def manner(self) -> str | None:
        """How the computer plays this seat, as `whist.ai.decide` takes it."""
        return self.plays_as or self.level

    def plainly(self, level: str | None = None) -> Player:
        """The same name and face, playing a plain level."""
        return self._replace(level=level or self.level, plays_as="")

    @property
    def character(self) -> str | None:
        """The key of the character whose name and face it has. A person who takes the name is not that character."""
        return None if self.is_person else _KEYS.get(self.name)

    @property
    def shown_name(self) -> str:
        return _NAMES[self.name]() if self.name in _NAMES and not self.is_person else self.name[:LONGEST_SHOWN]


GUEST = Player(guest=True)
THE_EXPERT = Player(Reviewing.THE_EXPERT.forms[0], "expert")  # in the seat whose par is shown


class Profile(NamedTuple):
    """A person whose results are kept. The id says who they are, and the name is only their label."""

    name: str = ""
    cameo: str = ""
    lessons: tuple[str, ...] = ()  # finished
    id: int = 0  # 0 until the records have been read

    @property
    def who(self) -> Who:
        return self.id or self.name

    @property
    def player(self) -> Player:
        return Player(self.name, cameo=self.cameo, profile=self.id)


_latest_id = 0


def new_profile_id() -> int:
    """An id that no profile has had: the time in microseconds. It needs no word from the records, so it never waits."""
    global _latest_id
    _latest_id = max(int(clock.timestamp() * 1_000_000), _latest_id + 1)
    return _latest_id


# Three of each level, so that any level can fill the table. How each plays is in `ai/characters.py`.
CHARACTERS = {
    "harriet": Player("Harriet Smith", "novice", plays_as="harriet"),
    "collins": Player("Mr Collins", "novice", plays_as="collins"),
    "mrs-bennet": Player("Mrs Bennet", "novice", plays_as="mrs-bennet"),
    "anne": Player("Anne Elliot", "book", plays_as="anne"),
    "wentworth": Player("Captain Wentworth", "book", plays_as="wentworth"),
    "emma": Player("Emma Woodhouse", "book", plays_as="emma"),
    "elizabeth": Player("Elizabeth Bennet", "expert", plays_as="elizabeth"),
    "darcy": Player("Mr Darcy", "expert", plays_as="darcy"),
    "lady-catherine": Player("Lady Catherine", "expert", plays_as="lady-catherine"),
}
# With the two guests of the Season and its drive.
EVERYBODY = CHARACTERS | {
    "miss-bates": Player("Miss Bates", "novice", plays_as="miss-bates"),
    "tilney": Player("Mr Tilney", "book", plays_as="tilney"),
}
_KEYS = {player.name: key for key, player in EVERYBODY.items()}
_NAMES = {name.forms[0]: name for name in (*CharacterName, Reviewing.THE_EXPERT)}


def seat_key(written: str) -> str:
    """The key that a person means by "Darcy", "Mr Darcy" or "Person"."""
    key = "-".join(written.lower().split())
    return next((each for each, player in CHARACTERS.items() if player.name.lower().replace(" ", "-") == key), key)


def seat_players(
    company: Sequence[str], names: Sequence[str] = ("",) * 4, plain: Collection[Seat] = ()
) -> tuple[Player, ...]:
    """The players for `company`: a character or PERSON for each seat. Those in `plain` seats play just their level."""
    players = [
        Player(name.strip()) if key == PERSON else CHARACTERS[key].plainly() if seat in plain else CHARACTERS[key]
        for seat, key, name in zip(Seat, company, names, strict=True)
    ]
    return with_guests(players)


def with_guests(players: Sequence[Player]) -> tuple[Player, ...]:
    """As they first sit down, a host with no name is the first profile, and anybody else with none a guest."""
    host = main_seat_of(players)
    return tuple(GUEST if players[seat] == Player() and seat is not host else players[seat] for seat in Seat)


def with_flags(
    company: Sequence[str], partner: str | None, opponents: str | None
) -> tuple[tuple[str, ...], tuple[Seat, ...]]:
    """The company under `--partner` and `--opponents`, and the seats that those make plain."""
    host, company, plain = main_seat_of(seat_players(company)), tuple(company), list[Seat]()
    for level, seats in (partner, [host.partner]), (opponents, [host.left, host.right]):
        if level:
            company, plain = with_level(company, level, *seats), plain + seats
    return company, tuple(plain)


def people_among(players: Sequence[Player]) -> tuple[Seat, ...]:
    return tuple(seat for seat in Seat if players[seat].is_person)


def are_opposed(players: Sequence[Player]) -> bool:
    """Whether there are people on both sides."""
    return len({seat.side for seat in people_among(players)}) == 2


def at_the_screen(players: Sequence[Player]) -> tuple[Seat, ...]:
    return tuple(seat for seat in people_among(players) if not players[seat].phone)


def main_seat_of(players: Sequence[Player]) -> Seat:
    """The person whose side is "we": South, if a person or nobody sits there."""
    people = people_among(players)
    return people[0] if people and Seat.SOUTH not in people else Seat.SOUTH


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


def without_namesakes(players: Sequence[Player]) -> tuple[Player, ...]:
    """A character who has the name of a person at the table gives way to another, of that level if one is free."""
    table = list(players)
    for seat, player in enumerate(players):
        if not player.is_person and any(each.is_person and namesake(each.name, [player]) for each in players):
            free = [each for each in CHARACTERS.values() if not namesake(each.name, table)]
            other = next((each for each in free if each.level == player.level), free[0])
            table[seat] = other if player.plays_as else other.plainly(player.level)
    return tuple(table)


def reseated(kept: Sequence[str], before: Sequence[str], after: Sequence[str]) -> tuple[str, ...]:
    """`kept`, with the seats that changed from `before` to `after`. A seat thus vacated goes to one of its level."""
    chosen = {seat: after[seat] for seat in Seat if after[seat] != before[seat]}
    company = [chosen.get(seat, kept[seat]) for seat in Seat]
    for seat, key in zip(Seat, company, strict=True):
        if seat not in chosen and key != PERSON and key in chosen.values():
            free = [each for each in CHARACTERS if each not in company]
            company[seat] = next((each for each in free if CHARACTERS[each].level == CHARACTERS[key].level), free[0])
    return tuple(company)


def with_level(company: Sequence[str], level: str, *seats: Seat) -> tuple[str, ...]:
    """`company` with characters of `level` in those of `seats` that the computer plays."""
    company = list(company)
    for seat in seats:
        if company[seat] != PERSON and CHARACTERS[company[seat]].level != level:
            company[seat] = next(key for key in CHARACTERS if CHARACTERS[key].level == level and key not in company)
    return tuple(company)

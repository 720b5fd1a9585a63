"""The characters that the computer plays, and the company: a character's key, or PERSON, for each seat."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from whist.engine import Seat
from whist.model.player import GUEST, Player, first_person_of, main_seat_of, namesake, with_guests
from whist.words.names import CharacterName

PERSON = "person"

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


def character_of(player: Player) -> str | None:
    """The key of the character whose name and face it has. A person who takes the name is not that character."""
    return None if player.is_person else _KEYS.get(player.name)


def character_named(name: str) -> str | None:
    """The name, as it is shown, of anybody in the game whom the computer plays and who is called `name`."""
    everybody = [Player(each.forms[0], "book") for each in CharacterName]
    character = namesake(name, everybody)
    return character.shown_name if character else None


def seat_key(written: str) -> str:
    """The key that a person means by "Darcy", "Mr Darcy" or "Person"."""
    key = "-".join(written.lower().split())
    return next((each for each, player in CHARACTERS.items() if player.name.lower().replace(" ", "-") == key), key)


def seat_players(
    company: Sequence[str], names: Sequence[str] = ("",) * 4, plain: Collection[Seat] = ()
) -> tuple[Player, ...]:
    """The players for `company`. The characters in `plain` seats play just their level, without their habits."""
    players = []
    for seat, key, name in zip(Seat, company, names, strict=True):
        if key == PERSON:
            players.append(Player(name.strip()))
        elif seat in plain:
            players.append(CHARACTERS[key].plainly())
        else:
            players.append(CHARACTERS[key])
    return with_guests(players, main_seat_of(players))


def table_players(
    company: Sequence[str], names: Sequence[str], main_name: str, level: str | None = None
) -> tuple[Player, ...]:
    """The players for `company` in one of the other games. With `level`, every character plays just that level.

    If it has no person, one takes seat 0. The first person is called `main_name`, unless they have a name of their own
    or somebody else has that one.
    """
    players = [
        Player(name.strip()) if key == PERSON else CHARACTERS[key] for key, name in zip(company, names, strict=True)
    ]
    if level:
        players = [player if player.is_person else player.plainly(level) for player in players]
    main_seat = first_person_of(players)
    if not players[main_seat].is_person or not players[main_seat].name:
        is_elsewhere = namesake(main_name, [player for player in players if player.is_person]) is not None
        players[main_seat] = GUEST if is_elsewhere else Player(main_name)
    return with_guests(players, main_seat)


def with_flags(
    company: Sequence[str], partner: str | None, opponents: str | None
) -> tuple[tuple[str, ...], tuple[Seat, ...]]:
    """The company under `--partner` and `--opponents`, and the seats that those make plain."""
    main_seat = main_seat_of(seat_players(company))
    plain: list[Seat] = []
    for level, seats in (partner, [main_seat.partner]), (opponents, [main_seat.left, main_seat.right]):
        if level:
            company = with_level(company, level, *seats)
            plain += seats
    return tuple(company), tuple(plain)


def with_level(company: Sequence[str], level: str, *seats: int) -> tuple[str, ...]:
    """`company` with characters of `level` in those of `seats` that the computer plays."""
    company = list(company)
    for seat in seats:
        if company[seat] != PERSON and CHARACTERS[company[seat]].level != level:
            company[seat] = _free_character(level, company)
    return tuple(company)


def reseated(saved: Sequence[str], before: Sequence[str], after: Sequence[str]) -> tuple[str, ...]:
    """The company `saved`, with the seats that changed from `before` to `after`.

    If that takes a character from another seat, a free one of the same level fills it.
    """
    chosen = {seat: after[seat] for seat in Seat if after[seat] != before[seat]}
    company = [chosen.get(seat, saved[seat]) for seat in Seat]
    for seat, key in zip(Seat, company, strict=True):
        if seat not in chosen and key != PERSON and key in chosen.values():
            company[seat] = _free_character(CHARACTERS[key].level, company)
    return tuple(company)


def without_namesakes(players: Sequence[Player]) -> tuple[Player, ...]:
    """A character who has the name of a person at the table gives way to another, of that level if one is free."""
    table = list(players)
    for seat, player in enumerate(players):
        if not player.is_person and any(each.is_person and namesake(each.name, [player]) for each in players):
            taken = [key for key, character in CHARACTERS.items() if namesake(character.name, table)]
            other = CHARACTERS[_free_character(player.level, taken)]
            table[seat] = other if player.plays_as else other.plainly(player.level)
    return tuple(table)


def _free_character(level: str | None, taken: Collection[str]) -> str:
    """The key of the first character of that level who is not taken, or failing that of any level."""
    free = [key for key in CHARACTERS if key not in taken]
    return next((key for key in free if CHARACTERS[key].level == level), free[0])

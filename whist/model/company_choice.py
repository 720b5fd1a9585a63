"""The changes that a player makes to the company of a new game, of whichever kind of whist is chosen."""

from collections.abc import Sequence
from dataclasses import replace

from whist.games.catalogue import CLASSIC
from whist.model.cast import CHARACTERS, PERSON, with_level
from whist.model.settings import Settings


def chosen_company(settings: Settings) -> list[str]:
    """A character's key, or PERSON, for each seat. In the other games it goes on past the seats that are in use."""
    return list(settings.company if settings.game == CLASSIC else settings.table_company)


def with_player(settings: Settings, seat: int, key: str) -> Settings | None:
    """The settings with a character, or PERSON, at `seat`. None if that would leave no person at the table.

    A character who sits elsewhere changes places with whoever is there.
    """
    company = chosen_company(settings)
    names = _chosen_names(settings)
    old_seat = company.index(key) if key != PERSON and key in company else seat
    company[old_seat] = company[seat]
    company[seat] = key
    if PERSON not in company[: len(settings.chosen_players)]:
        return None
    names[old_seat], names[seat] = names[seat], names[old_seat]
    return _with_company(_with_names(settings, names), company, [seat, old_seat])


def with_characters_of(settings: Settings, level: str, seats: Sequence[int]) -> Settings:
    """The settings with characters of that level in those of `seats` that the computer plays: three at most."""
    company = chosen_company(settings)
    if settings.game == CLASSIC:
        return _with_company(settings, with_level(company, level, *seats), seats)
    keys = [key for key, character in CHARACTERS.items() if character.level == level]
    for seat, key in zip([seat for seat in seats if company[seat] != PERSON], keys, strict=False):
        settings = with_player(settings, seat, key) or settings
    return settings


def with_name(settings: Settings, seat: int, name: str) -> Settings:
    names = _chosen_names(settings)
    names[seat] = name
    return _with_names(settings, names)


def _chosen_names(settings: Settings) -> list[str]:
    return list(settings.names if settings.game == CLASSIC else settings.table_names)


def _with_names(settings: Settings, names: Sequence[str]) -> Settings:
    if settings.game == CLASSIC:
        return replace(settings, names=tuple(names))
    return replace(settings, table_names=tuple(names))


def _with_company(settings: Settings, company: Sequence[str], chosen: Sequence[int]) -> Settings:
    """Whoever has been `chosen` plays as themselves, whatever plain level a flag asked for."""
    if settings.game != CLASSIC:
        return replace(settings, table_company=tuple(company), table_level=None)
    plain_seats = tuple(seat for seat in settings.plain_seats if seat not in chosen)
    return replace(settings, company=tuple(company), plain_seats=plain_seats)

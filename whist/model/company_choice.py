"""The changes that a player makes to the company of a new game."""

from collections.abc import Sequence
from dataclasses import replace

from whist.engine import Seat
from whist.model.cast import PERSON, with_level
from whist.model.settings import Settings


def with_player(settings: Settings, seat: Seat, key: str) -> Settings | None:
    """The settings with a character, or PERSON, at `seat`. None if that would leave no person at the table.

    A character who sits elsewhere changes places with whoever is there.
    """
    company = list(settings.company)
    names = list(settings.names)
    old_seat = Seat(company.index(key)) if key != PERSON and key in company else seat
    company[old_seat] = company[seat]
    company[seat] = key
    if PERSON not in company:
        return None
    names[old_seat], names[seat] = names[seat], names[old_seat]
    return _with_company(replace(settings, names=tuple(names)), company, [seat, old_seat])


def with_characters_of(settings: Settings, level: str, seats: Sequence[Seat]) -> Settings:
    """The settings with characters of that level in those of `seats` that the computer plays."""
    return _with_company(settings, with_level(settings.company, level, *seats), seats)


def with_name(settings: Settings, seat: Seat, name: str) -> Settings:
    names = list(settings.names)
    names[seat] = name
    return replace(settings, names=tuple(names))


def _with_company(settings: Settings, company: Sequence[str], chosen: Sequence[Seat]) -> Settings:
    """Whoever has been `chosen` plays as themselves, whatever plain level a flag asked for."""
    plain_seats = tuple(seat for seat in settings.plain_seats if seat not in chosen)
    return replace(settings, company=tuple(company), plain_seats=plain_seats)

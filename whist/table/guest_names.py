"""Who is meant by the name that a phone gives."""

from collections.abc import Callable, Sequence
from typing import Protocol

from whist.model.naming import best_match, tidy_name
from whist.model.player import Player, namesake
from whist.model.profile import MOST_PROFILES, NAME_LENGTH, Profile
from whist.table.denied import Denied
from whist.words.languages import LANGUAGES, translations
from whist.words.people import People
from whist.words.phones import OnPhone, Turned
from whist.words.phrase import alphabetical, speaking


class ProfileList(Protocol):
    """The people who have played here, as a table needs to know them."""

    everyone: list[Profile]

    def seat(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """The same players, each matched with their profile. A new name begins one."""

    def labelled(self, player: Player) -> Player:
        """A person with the name and cameo that their profile has now."""


class GuestNames:
    """Checks a typed name, and matches it to a profile. Nobody joins or begins a profile without being told."""

    def __init__(self, profiles: ProfileList, can_show: Callable[[str], bool]) -> None:
        self._profiles = profiles
        self._can_show = can_show

    def person(self, typed: str, others: Sequence[Player]) -> Player:
        """The person called `typed`, who is to play with the `others`. Raises Denied.

        A profile's name, letter for letter, is that profile. Any other spelling of it is asked about.
        """
        name = self._checked(typed)
        other = seated_as(name, others)
        if other:
            reason = Turned.SAME_NAME if other.is_person else Turned.CHARACTERS_NAME
            raise Denied(reason, name=other.shown_name)
        profile = self._profile(name)
        if profile is None:
            return Player(name, guest=not self._has_room(others))
        if tidy_name(profile.name) != name:
            raise Denied(Turned.KNOWN_NAME, name=profile.name, suggestion=profile.name)
        return profile.player

    def profile_names(self) -> list[str]:
        """The names among which a returning guest finds their own."""
        return sorted((profile.name for profile in self._profiles.everyone if profile.name), key=alphabetical)

    def welcome(self, person: Player) -> str:
        """Tells them where their results will go."""
        if person.guest:
            return People.UNCOUNTED(MOST_PROFILES, name=person.name) if person.name else ""
        if self._profile(person.name):
            return OnPhone.RETURNING(name=person.name)
        return OnPhone.NEW_NAME(name=person.name)

    def _profile(self, name: str) -> Profile | None:
        everyone = self._profiles.everyone
        found = best_match(name, [profile.name for profile in everyone])
        return None if found is None else everyone[found]

    def _has_room(self, others: Sequence[Player]) -> bool:
        """Other new names at the table become profiles at the deal, and so are counted too."""
        named = [other for other in others if other.is_person and other.name and not other.guest]
        new = [other for other in named if not self._profile(other.name)]
        return len(self._profiles.everyone) + len(new) < MOST_PROFILES

    def _checked(self, typed: str) -> str:
        name = tidy_name(typed)
        if not name:
            raise Denied(Turned.NO_NAME)
        if len(name) > NAME_LENGTH:
            raise Denied(Turned.LONG_NAME, NAME_LENGTH)
        for letter in name:
            if not letter.isprintable():
                raise Denied(Turned.LETTER, letter=ascii(letter)[1:-1])
            if not self._can_show(letter):
                raise Denied(Turned.LETTER, letter=letter)
        return name


def seated_as(name: str, players: Sequence[Player]) -> Player | None:
    """Whichever of the `players` has that name. The screen and each phone may name a character in any language."""
    for code in LANGUAGES:
        with speaking(translations(code)):
            if player := namesake(name, players):
                return player
    return None

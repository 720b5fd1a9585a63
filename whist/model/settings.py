"""The player's settings, each with its default and the values that it takes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from whist.engine import Honours, Rules, Seat, Trumps
from whist.engine.rules import TARGETS
from whist.games.kinds import CLASSIC, GAMES, MOST_SEATS
from whist.model.cast import CHARACTERS, PERSON, seat_players, table_players
from whist.model.game_options import are_options, options_text, variant_with
from whist.model.looks import BACKS, ROOMS, TABLES
from whist.model.player import Player, Who, main_seat_of
from whist.model.profile import NAME_LENGTH
from whist.words.languages import LANGUAGES
from whist.words.troubles import Takes

if TYPE_CHECKING:
    from whist.games.variant import Variant

SYSTEM = "system"  # as a language
LINK_LENGTH = 300  # the most characters in a server's address, and in a link that is typed
SPEEDS = ("slow", "normal", "fast")
ENCODER_JOBS = ("confirm", "back", "last-trick", "hint", "scores", "menu", "up", "down", "left", "right")
T = TypeVar("T")


def _setting(default: T, takes: Takes, is_valid: Callable[[Any], bool], choices: Iterable[object] = ()) -> T:
    """A field of `Settings` that is kept in the file."""
    describe = partial(takes, choices=", ".join(map(str, choices)))
    return field(default=default, metadata={"takes": describe, "fits": is_valid})


def _switch(default: bool = False) -> bool:
    return _setting(default, Takes.SWITCH, lambda value: True)


def _one_of(default: T, choices: tuple[T, ...]) -> T:
    return _setting(default, Takes.ONE_OF, choices.__contains__, choices)


def _is_company(keys: tuple[Any, ...], seats: int = len(Seat)) -> bool:
    characters = [key for key in keys if key != PERSON]
    known = all(isinstance(key, str) and key in CHARACTERS and keys.count(key) == 1 for key in characters)
    return len(keys) == seats and PERSON in keys and known


def _are_names(names: tuple[Any, ...], seats: int = len(Seat)) -> bool:
    fit = all(isinstance(name, str) and name.isprintable() and len(name) <= NAME_LENGTH for name in names)
    return len(names) == seats and fit


def name_with_id(name: str, number: int) -> str:
    """An entry of the setting `profiles`. It goes by the name, so a name that is typed over loses its id."""
    return f"{number} {name}"


def _are_names_with_ids(entries: tuple[Any, ...]) -> bool:
    return all(isinstance(entry, str) and re.fullmatch(r"-?[0-9]{1,18} .+", entry) for entry in entries)


@dataclass(frozen=True)
class Settings:
    """A value for every setting. Each field says which values it takes, and how the file describes them."""

    language: str = _one_of(SYSTEM, (SYSTEM, *LANGUAGES))
    fullscreen: bool = _switch(True)
    speed: str = _one_of("normal", SPEEDS)
    volume: int = _setting(8, Takes.VOLUME, lambda volume: 0 <= volume <= 10)
    music: int = _setting(4, Takes.VOLUME, lambda volume: 0 <= volume <= 10)
    mute: bool = _switch()
    speak: bool = _switch()
    room: str = _one_of("salon", ROOMS)
    table: str = _one_of("baize", TABLES)
    card_back: str = _one_of("crimson", BACKS)
    four_colours: bool = _switch()
    large_indices: bool = _switch()
    larger_text: bool = _switch()
    lowered: bool = _switch()
    reduced_motion: bool = _switch()
    ascending: bool = _switch()
    trumps_first: bool = _switch()
    play_only_card: bool = _switch()
    cards_played: bool = _switch()
    talk: bool = _switch(True)
    target: int = _one_of(5, TARGETS)
    honours: str = _one_of("capped", tuple(map(str, Honours)))
    rubber: bool = _switch()
    trumps: str = _one_of("turned", tuple(map(str, Trumps)))
    company: tuple[str, ...] = _setting(
        ("elizabeth", "wentworth", PERSON, "emma"), Takes.COMPANY, _is_company, CHARACTERS
    )
    names: tuple[str, ...] = _setting(("", "", "", ""), Takes.NAMES, _are_names, [NAME_LENGTH])
    game: str = _one_of(CLASSIC, GAMES)
    game_options: tuple[str, ...] = _setting((), Takes.GAME_OPTIONS, are_options)
    table_company: tuple[str, ...] = _setting(
        (PERSON, "wentworth", "emma", "anne", "elizabeth", "collins", "darcy"),
        Takes.TABLE_COMPANY,
        partial(_is_company, seats=MOST_SEATS),
        CHARACTERS,
    )
    table_names: tuple[str, ...] = _setting(
        ("",) * MOST_SEATS, Takes.TABLE_NAMES, partial(_are_names, seats=MOST_SEATS), [NAME_LENGTH]
    )
    profiles: tuple[str, ...] = _setting((), Takes.PROFILES, _are_names_with_ids)
    open_hands: bool = _switch()
    lessons_done: tuple[str, ...] = _setting((), Takes.LESSONS, lambda keys: all(type(k) is str for k in keys))
    encoder_buttons: tuple[int, ...] = _setting(
        (0, 1, 2, 3, 4, 6, 11, 12, 13, 14),
        Takes.BUTTONS,
        lambda buttons: len(buttons) == len(ENCODER_JOBS) and all(type(button) is int for button in buttons),
        ENCODER_JOBS,
    )
    server: str = _setting("", Takes.SERVER, lambda text: len(text) <= LINK_LENGTH and text.isprintable())
    plain_seats: tuple[Seat, ...] = ()  # where a flag asked for a plain level: for one run, and never in the file
    table_level: str | None = None  # the same for the other games, where it holds for every character

    @property
    def players(self) -> tuple[Player, ...]:
        players = seat_players(self.company, self.names, self.plain_seats)
        return tuple(self.person(player.name) if player.is_counted else player for player in players)

    def variant(self, name: str) -> Variant:
        """One of the other games, with the options that were last chosen for it."""
        return variant_with(name, self.game_options)

    def choosing(self, rules: Variant) -> dict[str, Any]:
        """The changes to the settings that choose that game with those options."""
        others = (option for option in self.game_options if not option.startswith(f"{rules.name}."))
        return {"game": rules.name, "game_options": (*others, *options_text(rules))}

    @property
    def chosen_rules(self) -> Rules | Variant:
        """Those of the game that is dealt next. `rules` are always classic whist's."""
        return self.rules if self.game == CLASSIC else self.variant(self.game)

    @property
    def chosen_players(self) -> tuple[Player, ...]:
        """The players of that game. `players` are always classic whist's."""
        return self.table_for(self.chosen_rules)

    def table_for(self, rules: Rules | Variant) -> tuple[Player, ...]:
        if isinstance(rules, Rules):
            return self.players
        seats = rules.players
        players = table_players(self.table_company[:seats], self.table_names[:seats], self.main_name, self.table_level)
        return tuple(self.person(player.name) if player.is_counted else player for player in players)

    def id_of(self, name: str) -> int:
        """The id of the profile that had this name when the settings were written, or 0."""
        entries = (entry.split(" ", 1) for entry in self.profiles)
        return next((int(number) for number, known in entries if known == name), 0)

    def person(self, name: str) -> Player:
        """The person who is meant by one of `names`."""
        return Player(name.strip(), profile=self.id_of(name.strip()))

    @property
    def main_profile(self) -> Who:
        """Whose profile is in use."""
        return self.person(self.main_name).who

    @property
    def first_name(self) -> str:
        """The first profile's name if the records have to be made: the main seat's, unless that is another profile."""
        return self.main_name if self.id_of(self.main_name) <= 1 else ""

    @property
    def main_name(self) -> str:
        """The name of the person in the main seat, who is the one to play alone."""
        return self.names[main_seat_of(seat_players(self.company))].strip()

    @property
    def rules(self) -> Rules:
        return Rules(self.target, Honours(self.honours), self.rubber, Trumps(self.trumps))

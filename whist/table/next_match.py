"""How a table's next match is made: its rules, who plays if nobody has sat down, and what follows a finished one."""

from collections.abc import Sequence
from dataclasses import replace

from whist.engine import PRESETS, Deal, Rules, Seat, Trumps
from whist.games.variant import Variant
from whist.model.any_save import AnySave
from whist.model.cast import PERSON, seat_players, without_namesakes
from whist.model.player import GUEST, Player, first_person_of, people_among, seat_numbers
from whist.model.settings import Settings
from whist.table.deals import new_match, new_variant_match, rematch
from whist.table.tally import came_from, next_game


def usual_person(settings: Settings, rules: Rules | Variant, seat: int) -> Player:
    """Who plays that seat at the screen, if nobody says otherwise."""
    if isinstance(rules, Rules):
        return seat_players((PERSON,) * len(Seat), settings.names)[seat]
    usual = settings.table_for(rules)[seat]
    return usual if usual.is_person else GUEST


def usual_seat(settings: Settings, rules: Rules | Variant) -> int:
    """Where somebody at the screen sits, if nobody has taken a seat."""
    return Seat.SOUTH if isinstance(rules, Rules) else first_person_of(settings.table_for(rules))


def is_same_table(one: Rules | Variant, other: Rules | Variant) -> bool:
    """Whether both are of one game, for the same number of players."""
    if isinstance(one, Rules) or isinstance(other, Rules):
        return type(one) is type(other)
    return (one.name, one.players) == (other.name, other.players)


def next_preset(rules: Rules) -> Rules:
    """The next of the named rule sets, with the same way of choosing trumps."""
    presets = list(PRESETS.values())
    current = replace(rules, trumps=Trumps.TURNED)
    place = presets.index(current) + 1 if current in presets else 0
    return replace(presets[place % len(presets)], trumps=rules.trumps)


def first_match(rules: Rules | Variant, players: Sequence[Player], seed: str, deals: Sequence[Deal]) -> AnySave:
    """A match of any game, in which no character has a person's name."""
    if isinstance(rules, Rules):
        return new_match(rules, without_namesakes(players), seed, deals)
    return new_variant_match(rules, without_namesakes(players), seed)


def match_after(save: AnySave, *, change_partners: bool) -> tuple[AnySave, tuple[int, ...]]:
    """The next match at that table, and where each seat's player sat before. Several people keep a tally."""
    former_seats = came_from(save.players) if change_partners else seat_numbers(len(save.players))
    if len(people_among(save.players)) > 1 or save.tally:
        return next_game(save, change_partners=change_partners), former_seats
    return rematch(save), former_seats

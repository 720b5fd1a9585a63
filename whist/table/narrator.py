"""What the players at a table are called."""

from collections.abc import Collection, Sequence
from functools import partial

from whist.engine import Seat
from whist.model.player import Player, people_among
from whist.words.games.names import NumberedSeat
from whist.words.glossary import Term
from whist.words.names import Name, seat_name
from whist.words.narration import Narrator
from whist.words.reasons import Listener


def narrator_of(players: Sequence[Player]) -> Narrator:
    """A person with no name is "You" if they are the only one, and otherwise goes by their seat."""
    people = tuple(map(Seat, people_among(players)))
    you = people[0] if len(people) == 1 and not players[people[0]].name else None

    def name(seat: Seat) -> str:
        return Name.YOU() if seat is you else _name_at(players, seat)

    return Narrator(name, people, you)


def seat_title(seat: int, *, is_classic: bool) -> str:
    """A point of the compass, or in the other games a number from 1."""
    return seat_name(Seat(seat)) if is_classic else NumberedSeat.SEAT(number=seat + 1)


def names_at_table(players: Sequence[Player], *, is_classic: bool) -> list[str]:
    """What each player is called, by the same rule, in any game."""
    is_alone = len(people_among(players)) == 1
    names = []
    for seat, player in enumerate(players):
        if player.is_person and not player.name and is_alone:
            names.append(Name.YOU())
        else:
            names.append(player.shown_name or seat_title(seat, is_classic=is_classic))
    return names


def listener_of(players: Sequence[Player], terms: Collection[Term] = ()) -> Listener:
    """Somebody at that table who knows those terms. A reason speaks of a player in the third person, never as "You"."""
    return Listener(partial(_name_at, players), terms)


def _name_at(players: Sequence[Player], seat: Seat) -> str:
    return players[seat].shown_name or seat_name(seat)

"""What the players at a table are called."""

from collections.abc import Collection, Sequence
from functools import partial

from whist.engine import Seat
from whist.model.player import Player, people_among
from whist.words.glossary import Term
from whist.words.names import Name, seat_name
from whist.words.narration import Narrator
from whist.words.reasons import Listener


def narrator_of(players: Sequence[Player]) -> Narrator:
    """A person with no name is "You" if they are the only one, and otherwise goes by their seat."""
    people = people_among(players)
    you = people[0] if len(people) == 1 and not players[people[0]].name else None

    def name(seat: Seat) -> str:
        return Name.YOU() if seat is you else _name_at(players, seat)

    return Narrator(name, people, you)


def listener_of(players: Sequence[Player], terms: Collection[Term] = ()) -> Listener:
    """Somebody at that table who knows those terms. A reason speaks of a player in the third person, never as "You"."""
    return Listener(partial(_name_at, players), terms)


def _name_at(players: Sequence[Player], seat: Seat) -> str:
    return players[seat].shown_name or seat_name(seat)

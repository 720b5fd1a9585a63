"""What the players at a table are called."""

from collections.abc import Sequence

from whist.engine import Seat
from whist.model.player import Player, people_among
from whist.words.names import Name, seat_name
from whist.words.narration import Narrator


def narrator_of(players: Sequence[Player]) -> Narrator:
    """A person with no name is "You" if they are the only one, and otherwise goes by their seat."""
    people = people_among(players)
    you = people[0] if len(people) == 1 and not players[people[0]].name else None

    def name(seat: Seat) -> str:
        return Name.YOU() if seat is you else players[seat].shown_name or seat_name(seat)

    return Narrator(name, people, you)

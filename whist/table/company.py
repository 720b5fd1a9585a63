"""The players at a table of any game, with what each of them and each seat is called."""

from collections.abc import Sequence
from typing import NamedTuple

from whist.model.player import Player, first_person_of, main_seat_of, people_among
from whist.table.narrator import names_at_table, seat_title
from whist.words.new_game import Setup


class Company(NamedTuple):
    """Those who sit at one table. In classic whist its seats are points of the compass, and otherwise numbers."""

    players: Sequence[Player]
    is_classic: bool

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def main_seat(self) -> int:
        return main_seat_of(self.players) if self.is_classic else first_person_of(self.players)

    def name(self, seat: int) -> str:
        return names_at_table(self.players, is_classic=self.is_classic)[seat]

    def title(self, seat: int) -> str:
        """What the seat is called, whoever sits there."""
        return seat_title(seat, is_classic=self.is_classic)

    def question(self, seat: int) -> str:
        """The heading of a page that asks who sits there."""
        return Setup.ASK_NAME(seat=self.title(seat)) if self.is_classic else Setup.ASK_NAME_BY_NUMBER(number=seat + 1)

    def initial(self, seat: int) -> str:
        """The letter in the cameo of a person with no portrait. The one who is called "You" has none."""
        if self.players[seat].name:
            return self.name(seat)[:1]
        if people_among(self.players) == (seat,):
            return ""
        return self.title(seat)[:1] if self.is_classic else str(seat + 1)

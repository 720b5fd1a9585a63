"""What a served table's host has in place of files."""

from collections.abc import Callable, Sequence

from whist.model.any_save import AnySave
from whist.model.player import Player
from whist.model.profile import Profile


class NothingKept:
    """The profiles and the save store of a served table's host. It has no profiles, and is stored as a whole."""

    def __init__(self) -> None:
        self.everyone: list[Profile] = []

    def seat(self, players: Sequence[Player]) -> tuple[Player, ...]:
        return tuple(players)

    def labelled(self, player: Player) -> Player:
        return player

    def write(self, save: AnySave, done: Callable[[bool], object]) -> None:
        done(True)

    def discard(self) -> None:
        """There is nothing to forget."""

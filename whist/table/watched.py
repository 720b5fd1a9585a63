"""What a screen needs of a match, wherever its moves are made."""

from collections.abc import Collection, Sequence
from typing import Protocol

from whist.engine import Seat, Suit
from whist.games.game import GameState
from whist.games.sight import GameSight
from whist.model.player import Player
from whist.table.actions import Action
from whist.table.session import SessionOptions
from whist.table.sight import Sight
from whist.table.watchers import GameWatcher, Watcher
from whist.words.refusals import Refusal


class FinishedDeal(Protocol):
    """What the score sheet of classic whist shows of a deal."""

    @property
    def dealer(self) -> Seat: ...
    @property
    def trump(self) -> Suit | None: ...


class WatchedSession(Protocol):
    """A match as the scenes at a table use it: a `Session`, which says what each does, or one on a server."""

    players: tuple[Player, ...]
    people: tuple[int, ...]
    at_screen: tuple[int, ...]
    is_classic: bool
    options: SessionOptions
    curtained: bool
    plays_only_card: bool
    hint_is_wanted: bool

    @property
    def main_seat(self) -> int: ...
    @property
    def game(self) -> GameState: ...
    @property
    def finished(self) -> bool: ...
    @property
    def finished_deals(self) -> Sequence[FinishedDeal]: ...
    @property
    def offers_undo(self) -> bool: ...
    def sight(self, seats: Collection[int] = ()) -> Sight: ...
    def game_sight(self, seats: Collection[int] = ()) -> GameSight: ...
    def watch(self, watcher: Watcher, seats: Collection[int] = ()) -> None: ...
    def watch_game(self, watcher: GameWatcher, seats: Collection[int] = ()) -> None: ...
    def start(self) -> None: ...
    def think(self) -> object: ...
    def step(self) -> None: ...
    def refusal(self, seat: int, action: Action) -> Refusal | None: ...
    def submit(self, seat: int, action: Action) -> Refusal | None: ...

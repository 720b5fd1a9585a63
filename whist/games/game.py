"""The one protocol by which a table plays any kind of whist."""

from __future__ import annotations

from typing import Protocol, Self

from whist.engine import Card, Event, SeatView
from whist.games.events import VariantEvent
from whist.games.moves import Move
from whist.games.view import GameView

GameEvent = Event | VariantEvent  # none holds a hidden card
AnyView = SeatView | GameView  # both have `seat`, `hand` and `legal`


class GameState(Protocol):
    """The part of a `Game` that needs no hidden card, but for those of the seat that is asked about."""

    @property
    def name(self) -> str:
        """The kind of whist, as `--game` takes it."""

    @property
    def seats(self) -> int: ...

    @property
    def turn(self) -> int | None:
        """The seat that must move, or None while no hand is in play."""

    @property
    def legal(self) -> tuple[Move, ...]:
        """The moves that the seat on turn may make."""

    @property
    def moves(self) -> tuple[tuple[int, Move], ...]:
        """The moves so far in the latest hand, each with its seat."""

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won the match. There are none until it is over."""

    def side_of(self, seat: int) -> int:
        """A number that partners share, and nobody else."""

    def held(self, seat: int) -> tuple[Card, ...]: ...

    def view(self, seat: int) -> AnyView:
        """All that `seat` may know of the latest hand, and nothing else."""


class Game(GameState, Protocol):
    """A match of some kind of whist, at one moment. Seats are numbers from 0, clockwise.

    It is a frozen value that holds every card, so show a player only their `view`. It has no clock, no I/O and no
    randomness but its code: the same code and moves always give the same match.
    """

    @property
    def is_mid_trick(self) -> bool:
        """Whether any card lies on the table."""

    @property
    def score(self) -> tuple[int, ...]:
        """The points of each seat, or of its side."""

    def deal(self) -> tuple[Self, tuple[GameEvent, ...]]:
        """The match once the code's next hand is dealt, and what happened. Raises IllegalAction."""

    def apply(self, move: Move) -> tuple[Self, tuple[GameEvent, ...]]:
        """The match after that move by the seat on turn, and what happened. Raises IllegalAction."""

"""The hooks by which a lesson or a puzzle directs a session."""

from whist.games.moves import Move
from whist.table.actions import Action
from whist.table.events import Private
from whist.words.refusals import Refusal


class Script:
    """A director of one hand, who takes the place of the computer players and of the expert's hints.

    The session still checks every card against the rules, and tells its watchers. A script overrides the hooks that it
    needs, and reaches the session only through its public methods.
    """

    def is_over(self) -> bool:
        """Whether play stops here, though cards may be left."""
        raise NotImplementedError

    def think(self) -> None:
        """Do one short slice of any slow work."""

    def is_ready(self) -> bool:
        """Whether play may go on. Until then, each step of the session only calls `think`."""
        return True

    def next_move(self) -> Move | None:
        """The move that is made for the seat on turn, or None if a person must choose it."""
        return None

    def refusal(self, seat: int, action: Action, usual: Refusal | None) -> Refusal | None:
        """The last word on an action, given what the session would say of it."""
        return usual

    def suggestion(self, seat: int, action: Action) -> Move | None:
        """A move to point out, now that `action` has been refused."""
        return None

    def before_move(self, move: Move) -> None:
        """Called just before any move is made."""

    def hint(self, *, asked: bool) -> Private | None:
        """A hint for the person on turn, if one is due. Called at every step while they choose."""
        return None

    def undo(self) -> None:
        """Carry out an undo that `refusal` has allowed, by rewinding the session."""
        raise NotImplementedError

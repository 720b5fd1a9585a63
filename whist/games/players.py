"""The computer players of German, knock-out and nomination whist: pure functions of one seat's view.

A game's players are imported only when it is played, and numpy only when an expert is asked.

At every level, a player whose bid is made plays a card that cannot win if it has one. None bids below the top trumps
that it holds, unless the dealer's restriction forces it to.
"""

from typing import Protocol

from whist.ai.advice import Level
from whist.games.choice import MoveChoice
from whist.games.moves import Move
from whist.games.view import GameView
from whist.words.games.for_programs import Misuse
from whist.words.phrase import Wording


class GamePlayers(Protocol):
    """The module `players` in a game's folder."""

    def move(self, view: GameView, level: Level) -> Move:
        """One of two or more legal moves."""

    def reason(self, view: GameView, move: Move) -> Wording:
        """What is to be said for a legal move, whoever chose it. It states only what the view shows."""


def choose(view: GameView, level: str) -> MoveChoice:
    """The move that a player of that level makes, and why. The same view always gives the same move."""
    if not view.legal:
        raise ValueError(Misuse.OUT_OF_TURN.format(seat=view.seat))
    if len(view.legal) == 1:
        return explained(view, view.legal[0])
    return explained(view, _players_of(view).move(view, Level(level)))


def explained(view: GameView, move: Move) -> MoveChoice:
    return MoveChoice(move, _players_of(view).reason(view, move))


def _players_of(view: GameView) -> GamePlayers:
    if view.rules.name == "german":
        from whist.games.german import players as german

        return german
    if view.rules.name == "knock-out":
        from whist.games.knock_out import players as knock_out

        return knock_out
    if view.rules.name == "nomination":
        from whist.games.nomination import players as nomination

        return nomination
    raise LookupError(Misuse.NO_PLAYERS.format(game=view.rules.name))

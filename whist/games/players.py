"""The computer players of German, knock-out and nomination whist."""

from whist.games.choice import MoveChoice
from whist.games.view import GameView


def choose(view: GameView, manner: str) -> MoveChoice:
    """The move of that level or character. So far every one of them makes the last legal move, with no reason."""
    return MoveChoice(view.legal[-1], str)

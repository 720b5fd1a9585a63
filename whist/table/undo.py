"""Where an undo goes back to."""

from collections.abc import Collection

from whist.games.game import Game


def last_choice(dealt: Game, now: Game, seats: Collection[int]) -> int | None:
    """How many moves had been made when one of `seats` last had a choice, or failing that last moved.

    `dealt` is the match as it was at the deal of the hand that is being played in `now`.
    """
    last_chosen = last_moved = None
    game = dealt
    for place, (seat, move) in enumerate(now.moves):
        if seat in seats:
            last_moved = place
            if len(game.legal) > 1:
                last_chosen = place
        game, _ = game.apply(move)
    return last_moved if last_chosen is None else last_chosen

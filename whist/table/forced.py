"""The cards that play themselves, because nobody has anything to choose.

Behind a curtain, an only card that is set to play itself waits until the curtain is lifted. Any sooner would tell
everybody that it was the only one.
"""

from whist.engine import Card
from whist.games.game import Game
from whist.games.match import VariantMatch


def only_card(game: Game) -> Card | None:
    """The card of the seat on turn, if it has no other move."""
    legal = game.legal
    return legal[0] if len(legal) == 1 and isinstance(legal[0], Card) else None


def last_card(game: Game) -> Card | None:
    """The same, if everybody can see that it is the only one that the seat holds."""
    assert game.turn is not None
    return only_card(game) if len(game.held(game.turn)) == 1 else None


def unopposed_card(game: Game) -> Card | None:
    """A card to lead when no other seat has any left, as after the dog's card in a knock-out for two."""
    if not isinstance(game, VariantMatch) or not game.public or game.turn is None or game.public.trick.plays:
        return None
    is_alone = sum(game.public.held) == game.public.held[game.turn]
    return game.held(game.turn)[0] if is_alone else None

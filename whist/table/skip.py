"""The rest of a match in which every person has been knocked out."""

from whist.ai import Level
from whist.games.game import Game, GameEvent
from whist.games.match import VariantMatch
from whist.games.players import choose
from whist.model.any_save import AnySave
from whist.table.deals import deal_next


def is_out(game: Game, seat: int) -> bool:
    """Whether that seat has been put out of the match."""
    return isinstance(game, VariantMatch) and any(seat in line.out for line in game.sheet)


def played_to_the_end(save: AnySave, game: Game) -> tuple[AnySave, Game, list[GameEvent]]:
    """The finished match, and all that happened in it. The book plays every seat, so that it takes no time."""
    happened: list[GameEvent] = []
    while not game.winners:
        if game.turn is None:
            save, game, events = deal_next(save, game)
        else:
            assert isinstance(game, VariantMatch)
            game, events = game.apply(choose(game.view(game.turn), Level.BOOK).move)
            save = save.with_last_hand(save.hands[-1].up_to(game))
        happened += events
    return save, game, happened

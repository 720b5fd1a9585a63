"""The stored form of a match of German, knock-out or nomination whist, and of those games' rules."""

from dataclasses import asdict, replace
from typing import Any

from whist.engine import IllegalAction
from whist.games.catalogue import VARIANTS
from whist.games.match import VariantMatch
from whist.games.moves import parse_move
from whist.games.variant import Variant
from whist.model.any_save import AnySave
from whist.model.variant_save import SavedMoves, VariantSave
from whist.store.limits import Unusable, require
from whist.store.stored_hand import StoredMoves, load_player, load_players, store_player, store_players
from whist.words.troubles import Cause


def store_options(rules: Variant) -> dict[str, Any]:
    return asdict(rules)


def load_variant(game: str, options: dict[str, Any]) -> Variant:
    """Raises ValueError, TypeError or LookupError."""
    return VARIANTS[game](**options)


def store_match(save: AnySave) -> dict[str, Any]:
    """The stored fields that only these games' saves have."""
    assert isinstance(save, VariantSave)
    return {"game": save.rules.name, "options": store_options(save.rules), "hands": list(map(_store_moves, save.hands))}


def _store_moves(hand: SavedMoves) -> StoredMoves:
    return StoredMoves(
        moves=[str(move) for _, move in hand.moves],
        help=list(hand.help),
        unaided=list(hand.unaided),
        seats=store_players(hand.players),
        others=[(place, store_player(player)) for place, player in hand.others],
        left=store_players(hand.left),
    )


def load_match(table: dict[str, Any], rules: Variant, stored: list[StoredMoves]) -> VariantSave:
    """The save with the fields of `table` and those hands. It is played again, so that every move is checked."""
    require(bool(stored), Cause.HAND_MISSING)
    save = VariantSave(**table, rules=rules)
    game = VariantMatch(save.rules, save.seed)
    hands = []
    for hand in stored:
        require(not game.winners, Cause.PAST_THE_END)
        require(game.turn is None, Cause.HAND_MISSING)
        game = _after(game.deal()[0], hand.moves)
        hands.append(_load_moves(hand, game))
    return replace(save, hands=tuple(hands))


def _after(game: VariantMatch, moves: list[str]) -> VariantMatch:
    try:
        for text in moves:
            game, _ = game.apply(parse_move(text))
    except IllegalAction as error:
        raise Unusable(Cause.AGAINST_RULES()) from error
    return game


def _load_moves(stored: StoredMoves, game: VariantMatch) -> SavedMoves:
    require(all(0 <= place < len(stored.moves) for place, _ in stored.others), Cause.SEATS)
    hand = SavedMoves(
        game.seats,
        help=tuple(stored.help),
        unaided=tuple(stored.unaided),
        players=load_players(stored.seats, game.seats) if stored.seats else (),
        others=tuple((place, load_player(player)) for place, player in stored.others),
        left=tuple(map(load_player, stored.left)),
    )
    return hand.up_to(game)

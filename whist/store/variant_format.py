"""The stored form of a match of German, knock-out or nomination whist, and of those games' rules."""

from dataclasses import asdict, replace
from typing import Any

from msgspec import Struct

from whist.engine import IllegalAction
from whist.games.catalogue import VARIANTS
from whist.games.match import VariantMatch
from whist.games.moves import parse_move
from whist.games.variant import Variant
from whist.model.variant_save import SavedMoves, VariantSave
from whist.store.limits import Unusable, require
from whist.store.stored_hand import StoredPlayer, load_player, load_players, store_player, store_players
from whist.words.troubles import Cause


class StoredMoves(Struct):
    """A `SavedMoves` as it is stored. Its cards come from the match's code, and its score from its moves."""

    moves: list[str]
    help: list[str]
    unaided: list[int]
    seats: list[StoredPlayer]
    others: list[tuple[int, StoredPlayer]]
    left: list[StoredPlayer]


def store_options(rules: Variant) -> dict[str, Any]:
    return asdict(rules)


def load_variant(game: str, options: dict[str, Any]) -> Variant:
    """Raises ValueError, TypeError or LookupError."""
    return VARIANTS[game](**options)


def store_moves(hand: SavedMoves) -> StoredMoves:
    return StoredMoves(
        moves=[str(move) for _, move in hand.moves],
        help=list(hand.help),
        unaided=list(hand.unaided),
        seats=store_players(hand.players),
        others=[(place, store_player(player)) for place, player in hand.others],
        left=store_players(hand.left),
    )


def with_hands(save: VariantSave, stored: list[StoredMoves]) -> VariantSave:
    """`save`, with those hands. The whole match is played again, and so every move is checked against the rules."""
    require(bool(stored), Cause.HAND_MISSING)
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

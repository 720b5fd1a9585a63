"""A view of German, knock-out or nomination whist as JSON, for the game's own worker, which trusts it."""

from dataclasses import asdict
from typing import Any

import msgspec

from whist.engine import Card
from whist.games.catalogue import VARIANTS
from whist.games.moves import parse_move
from whist.games.public_hand import PublicHand, ScoreLine, TableTrick
from whist.games.view import GameView

Cards = tuple[Card, ...]
Numbers = tuple[int, ...]
_PUBLIC_TYPES: dict[str, Any] = {  # every field of a PublicHand but its moves
    "dealer": int,
    "sizes": Numbers,
    "held": Numbers,
    "trick": TableTrick,
    "tricks": tuple[TableTrick, ...],
    "turn_up": Card | None,
    "chooser": int | None,
    "bids": tuple[int | None, ...],
    "dogs": Numbers,
    "stock": int,
    "shown": Cards,
    "uncounted": int,
}


def write_game_view(view: GameView) -> dict[str, Any]:
    return {
        "game": view.rules.name,
        "options": asdict(view.rules),
        "public": {name: getattr(view.public, name) for name in _PUBLIC_TYPES},
        "moves": [(seat, str(move)) for seat, move in view.public.moves],
        "seat": view.seat,
        "hand": view.hand,
        "drawn": view.drawn,
        "sheet": view.sheet,
    }


def read_game_view(plain: dict[str, Any]) -> GameView:
    public = {name: msgspec.convert(plain["public"][name], kind) for name, kind in _PUBLIC_TYPES.items()}
    moves = tuple((seat, parse_move(move)) for seat, move in plain["moves"])
    return GameView(
        rules=VARIANTS[plain["game"]](**plain["options"]),
        public=PublicHand(moves=moves, **public),
        seat=plain["seat"],
        hand=msgspec.convert(plain["hand"], Cards),
        drawn=msgspec.convert(plain["drawn"], Cards),
        sheet=msgspec.convert(plain["sheet"], tuple[ScoreLine, ...]),
    )

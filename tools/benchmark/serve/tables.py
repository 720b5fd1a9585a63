"""Tables that are already being played, written into a server's file before it starts."""

import random
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from whist.engine import PRESETS, Seat
from whist.model.any_save import AnySave
from whist.model.cast import CHARACTERS
from whist.model.player import Player
from whist.net.clients import digest_of, new_token
from whist.net.serve.options import DAY
from whist.net.serve.secret import new_key
from whist.store.served_tables import ServedTables, TableRow, TableState
from whist.table.deals import deal_next, new_match

MOST_CARDS = 5 * 52  # about a match of Short whist


class Invitation(NamedTuple):
    """A table's key, and the tokens of its people. The first is its maker's."""

    key: str
    tokens: list[str]


def lay_tables(
    folder: Path, count: int, characters: Sequence[str] = (), most_cards: int = MOST_CARDS
) -> list[Invitation]:
    """Short whist, with people in the seats that the `characters` leave, and up to `most_cards` played at random.

    So even a short run has tricks ending, hands being scored and dealt, and saves of every length.
    """
    chance = random.Random(count)
    invitations = []
    rows = []
    for number in range(count):
        tokens = [new_token() for _ in range(len(Seat) - len(characters))]
        players = [Player(f"Kit {seat}", phone=digest_of(token)) for seat, token in enumerate(tokens)]
        players += [CHARACTERS[key] for key in characters]
        secret, next_secret = (f"{chance.getrandbits(128):032X}" for _ in range(2))
        save = _played(new_match(PRESETS["short"], players, secret), chance.randint(0, most_cards), chance)
        state = TableState(id=str(number), keys=(new_key(),), maker=players[0].phone, next_secret=next_secret)
        rows.append((TableRow(state, save), time.time() + DAY))
        invitations.append(Invitation(state.keys[0], tokens))
    with closing(ServedTables(folder)) as file:
        file.write(rows)
    return invitations


def _played(save: AnySave, cards: int, chance: random.Random) -> AnySave:
    save, game, _ = deal_next(save, save.game)
    for _ in range(cards):
        if game.winners:
            break
        if game.turn is None:
            save, game, _ = deal_next(save, game)
        game, _ = game.apply(chance.choice(game.legal))
        save = save.with_last_hand(save.hands[-1].up_to(game))
    return save

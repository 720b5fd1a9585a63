"""The bytes of a saved match: a pickle of built-in values only, so that a save outlives any class.

A classic match is a dict with the keys of `StoredSave`, and any other has those of `StoredVariantSave`. After the
pickle comes a line `# checksum` with its CRC-32, and a save without one is accepted. On opening, every card is checked
against the rules, and each score against the one before. Finished hands of classic whist are not scored again.

Format 1 lacks `trumps`, `evening`, `had_secrets`, `cameo`, `phone`, `guest`, `plays_as`, `shuffled` and
`opening_score`, and names every person. Format 2 lacks `profile`, so its people are matched by name, and `unaided` and
`others`, so its help counts for both sides.
"""

import pickle
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from whist.engine import Honours, Match, Rules, Seat, Trumps
from whist.engine.scoring import score_game
from whist.model.any_save import AnySave, Standing
from whist.model.save import Save
from whist.store.limits import NewerVersion, Unusable, cause_of, require
from whist.store.plain_pickle import unpickle
from whist.store.stored_hand import (
    StoredHand,
    StoredMoves,
    StoredPair,
    StoredPlayer,
    load_hand,
    load_player,
    load_players,
    store_hand,
    store_player,
    store_players,
)
from whist.store.type_check import convert
from whist.words.troubles import Cause

VERSION = 3
MOST_POINTS_A_GAME = 199  # thirteen exact bids at nomination come to 185

Count = Annotated[int, Meta(ge=0, le=10**7)]


class Versioned(Struct):
    """What every version of a save has."""

    version: int


class StoredRules(Struct):
    """`Rules` as they are stored."""

    target: int
    honours: Honours
    rubber: bool
    trumps: Trumps = Trumps.TURNED


class StoredStanding(Struct):
    """A line of the table's tally as it is stored."""

    player: StoredPlayer
    games: Count
    won: Count
    points: Count


class StoredTable(Versioned, kw_only=True):
    """What the save of every game has."""

    id: str  # the match's name in the statistics
    seed: str  # the code of the deals
    seats: list[StoredPlayer]  # clockwise, and in classic whist from North
    open_hands: bool  # people see each other's cards
    evening: list[StoredStanding] = []  # the tally of the earlier matches at this table
    had_secrets: bool = False  # hands were hidden from people before some change of seats, so the code is kept back
    others_elsewhere: bool = False  # the phones are in another room, so one person at the screen needs no curtain


class StoredSave(StoredTable, kw_only=True):
    """A `Save` as it is stored."""

    rules: StoredRules
    hands: list[StoredHand]
    imported: list[StoredHand] | None  # the deals still to come from a file, at most 1,000
    opening_score: StoredPair = (0, 0)  # where the game was taken over at a score
    for_tricks: bool = False  # it is one hand in which only tricks count, and `rules` are only for the engine
    occasion: str = ""  # where it is played: "daily", an evening's key, or nothing


class StoredVariantSave(StoredTable, kw_only=True):
    """A `VariantSave` as it is stored. It alone names its `game`."""

    game: str
    options: dict[str, Any]
    hands: list[StoredMoves]


def encode(save: AnySave) -> bytes:
    table: dict[str, Any] = {
        "version": VERSION,
        "id": save.id,
        "seed": save.seed,
        "seats": store_players(save.players),
        "open_hands": save.open_hands,
        "evening": [
            StoredStanding(store_player(line.player), line.games, line.won, line.points) for line in save.tally
        ],
        "had_secrets": save.had_secrets,
        "others_elsewhere": save.others_elsewhere,
    }
    stored: StoredTable
    if isinstance(save, Save):
        rules = save.rules
        stored = StoredSave(
            **table,
            rules=StoredRules(rules.target, rules.honours, rules.rubber, rules.trumps),
            hands=[store_hand(hand) for hand in save.hands],
            imported=None if save.imported is None else [store_hand(hand) for hand in save.imported],
            opening_score=save.opening_score,
            for_tricks=save.for_tricks,
            occasion=save.occasion,
        )
    else:
        from whist.store import variant_format  # classic whist's title does not wait for the other games

        stored = StoredVariantSave(**table, **variant_format.store_match(save))
    return pickle.dumps(msgspec.to_builtins(stored), protocol=4)


def decode(data: bytes) -> AnySave:
    """The save in `data`, of any version so far, with every move checked against the rules. Raises Unusable."""
    plain = unpickle(data)
    try:
        version = convert(plain, Versioned).version
        if version > VERSION:
            raise NewerVersion(Cause.VERSION(version=version))
        if version < 1:
            raise Unusable(Cause.VERSION(version=version))
        if "game" in plain:
            return _load_variant(convert(plain, StoredVariantSave))
        if version < VERSION:
            from whist.store.migration import upgrade_save  # which the title needs only once

            plain = upgrade_save(plain)
        return _load_classic(convert(plain, StoredSave))
    except Unusable:
        raise
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise Unusable(cause_of(error)) from error


def _load_table(stored: StoredTable, seats: int) -> dict[str, Any]:
    """The fields that every kind of save has."""
    require(stored.id.isalnum(), Cause.IMPOSSIBLE)
    return {
        "id": stored.id,
        "seed": stored.seed,
        "players": load_players(stored.seats, seats),
        "open_hands": stored.open_hands,
        "tally": tuple(map(_load_standing, stored.evening)),
        "had_secrets": stored.had_secrets,
        "others_elsewhere": stored.others_elsewhere,
    }


def _load_variant(stored: StoredVariantSave) -> AnySave:
    from whist.store import variant_format

    rules = variant_format.load_variant(stored.game, stored.options)
    return variant_format.load_match(_load_table(stored, rules.players), rules, stored.hands)


def _load_classic(stored: StoredSave) -> Save:
    save = Save(
        **_load_table(stored, len(Seat)),
        rules=Rules(**msgspec.structs.asdict(stored.rules)),
        hands=tuple(map(load_hand, stored.hands)),
        imported=None if stored.imported is None else tuple(map(load_hand, stored.imported)),
        opening_score=stored.opening_score,
        for_tricks=stored.for_tricks,
        occasion=stored.occasion,
    )
    _check(save)
    return save


def _load_standing(line: StoredStanding) -> Standing:
    require(line.won <= line.games and line.points <= MOST_POINTS_A_GAME * line.games, Cause.SCORES)
    return Standing(load_player(line.player), line.games, line.won, line.points)


def _check(save: Save) -> None:
    """Finished hands are not scored again, but each result must follow from the last."""
    require(bool(save.hands) and all(hand.result for hand in save.hands[:-1]), Cause.HAND_MISSING)
    score = save.opening_score
    require(not score_game(save.rules, score), Cause.SCORES)
    for result in save.sheet:
        require(result.before == score and max(result.honours) <= 4, Cause.SCORES)
        score = (0, 0) if score_game(save.rules, result.after) else result.after
    before_the_last_hand = Match(save.rules, sheet=save.sheet[: len(save.hands) - 1])
    require(not before_the_last_hand.over, Cause.PAST_THE_END)

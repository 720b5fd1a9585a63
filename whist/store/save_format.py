"""The bytes of a saved match: a pickle of built-in values only, so that a save outlives any class."""

import pickle
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from whist.engine import Honours, Match, Rules, Trumps
from whist.engine.scoring import score_game
from whist.model.save import Save, Standing
from whist.store.limits import NewerVersion, Unusable, cause_of, require
from whist.store.plain_pickle import unpickle
from whist.store.stored_hand import (
    StoredHand,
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
MOST_POINTS_A_GAME = 99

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


class StoredSave(Versioned):
    """A `Save` as it is stored. docs/files.md gives the meaning of each field."""

    id: str
    rules: StoredRules
    seed: str
    seats: list[StoredPlayer]
    open_hands: bool
    hands: list[StoredHand]
    imported: list[StoredHand] | None
    evening: list[StoredStanding] = []
    opening_score: StoredPair = (0, 0)
    had_secrets: bool = False
    others_elsewhere: bool = False
    for_tricks: bool = False
    occasion: str = ""


def encode(save: Save) -> bytes:
    rules = save.rules
    stored = StoredSave(
        version=VERSION,
        id=save.id,
        rules=StoredRules(rules.target, rules.honours, rules.rubber, rules.trumps),
        seed=save.seed,
        seats=store_players(save.players),
        open_hands=save.open_hands,
        hands=[store_hand(hand) for hand in save.hands],
        imported=None if save.imported is None else [store_hand(hand) for hand in save.imported],
        evening=[StoredStanding(store_player(line.player), line.games, line.won, line.points) for line in save.tally],
        opening_score=save.opening_score,
        had_secrets=save.had_secrets,
        others_elsewhere=save.others_elsewhere,
        for_tricks=save.for_tricks,
        occasion=save.occasion,
    )
    return pickle.dumps(msgspec.to_builtins(stored), protocol=4)


def decode(data: bytes) -> Save:
    """The save in `data`, of any version so far, with every card checked against the rules. Raises Unusable."""
    plain = unpickle(data)
    try:
        version = convert(plain, Versioned).version
        if version > VERSION:
            raise NewerVersion(Cause.VERSION(version=version))
        if version < 1:
            raise Unusable(Cause.VERSION(version=version))
        if version < VERSION:
            from whist.store.migration import upgrade_save  # which the title needs only once

            plain = upgrade_save(plain)
        save = _load(convert(plain, StoredSave))
        _check(save)
    except Unusable:
        raise
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise Unusable(cause_of(error)) from error
    return save


def _load(stored: StoredSave) -> Save:
    return Save(
        id=stored.id,
        rules=Rules(**msgspec.structs.asdict(stored.rules)),
        seed=stored.seed,
        players=load_players(stored.seats),
        open_hands=stored.open_hands,
        hands=tuple(map(load_hand, stored.hands)),
        imported=None if stored.imported is None else tuple(map(load_hand, stored.imported)),
        tally=tuple(map(_load_standing, stored.evening)),
        opening_score=stored.opening_score,
        had_secrets=stored.had_secrets,
        others_elsewhere=stored.others_elsewhere,
        for_tricks=stored.for_tricks,
        occasion=stored.occasion,
    )


def _load_standing(line: StoredStanding) -> Standing:
    require(line.won <= line.games and line.points <= MOST_POINTS_A_GAME * line.games, Cause.SCORES)
    return Standing(load_player(line.player), line.games, line.won, line.points)


def _check(save: Save) -> None:
    """Finished hands are not scored again, but each result must follow from the last."""
    require(save.id.isalnum(), Cause.IMPOSSIBLE)
    require(bool(save.hands) and all(hand.result for hand in save.hands[:-1]), Cause.HAND_MISSING)
    score = save.opening_score
    require(not score_game(save.rules, score), Cause.SCORES)
    for result in save.sheet:
        require(result.before == score and max(result.honours) <= 4, Cause.SCORES)
        score = (0, 0) if score_game(save.rules, result.after) else result.after
    before_the_last_hand = Match(save.rules, sheet=save.sheet[: len(save.hands) - 1])
    require(not before_the_last_hand.over, Cause.PAST_THE_END)

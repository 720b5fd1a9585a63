"""A match as it is saved: built-in values only, so that a save outlives any class."""

from __future__ import annotations

import pickle
from dataclasses import replace
from typing import Any, TypeVar

from whist.engine import Card, Deal, Hand, HandResult, HonoursRuling, IllegalAction, Match, Rules, Seat, Side, Suit
from whist.engine.scoring import score_game
from whist.engine.seats import Pair
from whist.model.cast import EVERYBODY
from whist.model.player import LEVELS, Player, with_guests
from whist.model.profile import CAMEOS
from whist.model.save import Save, SavedHand, Standing, plain_seat
from whist.store.limits import Unusable, cause_of
from whist.store.plain_pickle import unpickle
from whist.words.troubles import Cause

VERSION = 3
T = TypeVar("T")


class NewerSave(Unusable):
    pass


def encode(save: Save) -> bytes:
    plain = {
        "version": VERSION,
        "id": save.id,
        "rules": vars(save.rules) | {"honours": str(save.rules.honours), "trumps": str(save.rules.trumps)},
        "seed": save.seed,
        "seats": list(map(plain_seat, save.players)),
        "open_hands": save.open_hands,
        "hands": [hand.plain for hand in save.hands],
        "imported": None if save.imported is None else [hand.plain for hand in save.imported],
        "journalled": save.journalled,
        "opening_score": save.opening_score,
        "evening": [line._asdict() | {"player": plain_seat(line.player)} for line in save.tally],
        "had_secrets": save.had_secrets,
        "others_elsewhere": save.others_elsewhere,
    }
    return pickle.dumps(plain, protocol=4)


def decode(data: bytes) -> Save:
    """The save in `data`, with every card checked against the rules. Raises Unusable."""
    plain = unpickle(data)
    try:
        version = _a(int, _a(dict, plain)["version"])
        if version not in range(1, VERSION + 1):
            raise (NewerSave if version > VERSION else Unusable)(Cause.VERSION(version=version))
        return _save(_from_version_one(plain) if version == 1 else plain)
    except Unusable:
        raise
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise Unusable(cause_of(error)) from error


def _from_version_one(plain: dict[str, Any]) -> dict[str, Any]:
    """It gave a person with no name an English one, and counted each hand before saving it."""
    alone = [seat["level"] for seat in plain["seats"]].count(None) == 1
    for place, seat in zip(Seat, plain["seats"], strict=False):
        if seat == {"name": "You" if alone else place.label, "level": None}:
            seat["name"] = ""
    plain["seats"] = list(map(plain_seat, with_guests(read_players(plain["seats"]))))
    for hand in plain["hands"] + (plain["imported"] or []):
        hand.update(shuffled=plain["imported"] is None, seats=[])
    return plain | {"evening": [], "journalled": sum(hand["result"] is not None for hand in plain["hands"])}


def _save(plain: dict[str, Any]) -> Save:
    ruled = {"trumps": "turned"} | plain["rules"]  # version 1 had no other kind
    rules = Rules(_a(int, ruled["target"]), ruled["honours"], _a(bool, ruled["rubber"]), ruled["trumps"])
    players = read_players(plain["seats"])
    hands = tuple(map(read_hand, plain["hands"]))
    _require(bool(hands) and all(hand.result for hand in hands[:-1]), Cause.HAND_MISSING)
    _require(_a(str, plain["id"]).isalnum() and 0 <= _a(int, plain["journalled"]) <= len(hands), Cause.IMPOSSIBLE)
    imported = None if plain["imported"] is None else tuple(map(read_hand, plain["imported"]))
    seed, open_hands = _a(str, plain["seed"]), _a(bool, plain["open_hands"])
    evening = tuple(map(_standing, plain["evening"]))
    save = Save(plain["id"], rules, seed, players, open_hands, hands, imported, plain["journalled"], tally=evening)
    opening_score, had_secrets = _pair(plain.get("opening_score", (0, 0))), _a(bool, plain.get("had_secrets", False))
    elsewhere = _a(bool, plain.get("others_elsewhere", False))
    save = replace(save, opening_score=opening_score, had_secrets=had_secrets, others_elsewhere=elsewhere)
    _check_sheet(save)
    return save


def read_players(seats: list[dict[str, Any]]) -> tuple[Player, ...]:
    _require(len(seats) == 4, Cause.SEATS)
    return tuple(map(_player, seats))


def _player(seat: dict[str, Any]) -> Player:
    player = Player(_a(str, seat["name"]), seat["level"], _a(str, seat.get("phone", "")), seat.get("cameo", ""))
    _require(player.level in (*LEVELS, None) and player.cameo in CAMEOS, Cause.SEATS)
    key = _a(str, seat.get("plays_as", ""))
    _require(not key or (key in EVERYBODY and EVERYBODY[key].level == player.level), Cause.SEATS)
    profile = _a(int, seat.get("profile", 0))  # before version 3 a person had only their name
    _require(abs(profile) < 2**63, Cause.SEATS)
    return player._replace(plays_as=key, guest=_a(bool, seat.get("guest", False)), profile=profile)


def _standing(line: dict[str, Any]) -> Standing:
    games, won, points = (_a(int, line[name]) for name in Standing._fields[1:])
    _require(0 <= won <= games and 0 <= points <= 99 * games <= 10**9, Cause.SCORES)
    return Standing(_player(line["player"]), games, won, points)


def _check_sheet(save: Save) -> None:
    """The results are kept as they were scored, but each must follow from the last."""
    score = save.opening_score
    _require(not score_game(save.rules, score), Cause.SCORES)
    for line in save.sheet:
        _require(line.before == score and max(line.honours) <= 4, Cause.SCORES)
        score = (0, 0) if score_game(save.rules, line.after) else line.after
    _require(not Match(save.rules, sheet=save.sheet[: len(save.hands) - 1]).over, Cause.PAST_THE_END)


def read_hand(plain: dict[str, Any]) -> SavedHand:
    hands = tuple(tuple(map(Card.parse, hand.split())) for hand in plain["hands"])
    turn_up = None if plain["turn_up"] is None else Card.parse(plain["turn_up"])
    trump = None if plain["trump"] is None else Suit(plain["trump"])
    deal = Deal(hands, Seat.parse(plain["dealer"]), trump, turn_up)
    try:
        played = Hand.start(deal, map(Card.parse, plain["plays"]))
    except IllegalAction as error:
        raise Unusable(Cause.AGAINST_RULES()) from error
    result = None if plain["result"] is None else _result(plain["result"])
    earned = (played.won, deal.honours) if played.over else None
    _require(earned == (result and (result.tricks, result.honours_held)), Cause.RESULT)
    aids, players = tuple(_a(str, aid) for aid in plain["help"]), read_players(plain["seats"]) if plain["seats"] else ()
    unaided = tuple(Side(_a(int, side)) for side in plain.get("unaided", []))  # before version 3, help reached both
    others = tuple((_a(int, play), _player(player)) for play, player in plain.get("others", []))
    _require(all(0 <= play < len(played.plays) for play, _ in others), Cause.SEATS)
    left = tuple(map(_player, plain.get("left", [])))
    return SavedHand(deal, played.plays, aids, result, _a(bool, plain["shuffled"]), players, unaided, others, left)


def _result(plain: dict[str, Any]) -> HandResult:
    before, tricks, held, honours = (_pair(plain[name]) for name in ("before", "tricks", "honours_held", "honours"))
    return HandResult(before, tricks, held, honours, HonoursRuling(plain["ruling"]))


def _pair(plain: Any) -> Pair:
    ours, theirs = (_a(int, number) for number in plain)
    _require(0 <= ours <= 13 and 0 <= theirs <= 13, Cause.SCORES)
    return ours, theirs


def _a(kind: type[T], value: object) -> T:
    if type(value) is not kind:
        raise Unusable(Cause.WRONG_TYPE(found=type(value).__name__, wanted=kind.__name__))
    return value


def _require(holds: bool, cause: Cause) -> None:
    if not holds:
        raise Unusable(cause())

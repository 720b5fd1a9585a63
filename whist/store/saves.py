"""A match as it is saved: built-in values only, so that a save outlives any class."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from whist.engine import Card, Deal, Hand, HandResult, HonoursRuling, IllegalAction, Match, Rules, Seat, Side, Suit
from whist.engine.scoring import score_game
from whist.engine.seats import Pair
from whist.store.company import CAMEOS, EVERYBODY, LEVELS, Player, at_the_screen, with_guests
from whist.store.limits import Unusable, cause_of
from whist.store.plain_pickle import unpickle
from whist.words.troubles import Cause

VERSION = 3
T = TypeVar("T")


class NewerSave(Unusable):
    pass


@dataclass(frozen=True)
class SavedHand:
    """One hand of a match: its cards, the help that was had in it, and who played it."""

    deal: Deal
    plays: tuple[Card, ...] = ()
    help: tuple[str, ...] = ()  # "hint", "seats", "undo"
    result: HandResult | None = None
    shuffled: bool = False  # by the game, and not brought from a file
    players: tuple[Player, ...] = ()  # who finished it, if the seats have changed since
    unaided: tuple[Side, ...] = ()  # the sides that none of the help reached
    # The cards that a stand-in played, or somebody who then gave up the seat, each by its place in `plays`.
    others: tuple[tuple[int, Player], ...] = ()

    @cached_property
    def plain(self) -> dict[str, Any]:
        """Worked out once, as every save repeats the hands that have not changed."""
        deal, result = self.deal, self.result
        return {
            "dealer": deal.dealer.letter,
            "trump": deal.trump and str(deal.trump),
            "turn_up": deal.turn_up and str(deal.turn_up),
            "hands": [" ".join(map(str, hand)) for hand in deal.hands],
            "plays": [str(card) for card in self.plays],
            "help": list(self.help),
            "result": result and vars(result) | {"ruling": str(result.ruling)},
            "shuffled": self.shuffled,
            "seats": list(map(_plain_seat, self.players)),
            "unaided": list(map(int, self.unaided)),
            "others": [[play, _plain_seat(player)] for play, player in self.others],
        }

    def helped(self, side: Side) -> bool:
        return bool(self.help) and side not in self.unaided

    def with_help(self, kind: str, sides: Collection[Side]) -> SavedHand:
        unaided = tuple(side for side in Side if side not in sides and not self.helped(side))
        return replace(self, help=tuple(sorted({*self.help, kind})), unaided=unaided)

    def who_played(self, players: Sequence[Player]) -> list[tuple[Seat, Player]]:
        """The seat and the player of each card so far, where `players` are those who held the seats last."""
        hand, others = self.replayed(), dict(self.others)
        seats = [trick.leader.after(place) for trick in (*hand.tricks, hand.trick) for place in range(len(trick.cards))]
        return [(seat, others.get(play, players[seat])) for play, seat in enumerate(seats[: len(self.plays)])]

    def given_up(self, seat: Seat, players: Sequence[Player]) -> SavedHand:
        """The cards so far from `seat` stay with whoever played them, though somebody else now takes it."""
        theirs = {play: player for play, (at, player) in enumerate(self.who_played(players)) if at is seat}
        return replace(self, others=tuple(sorted((dict(self.others) | theirs).items())))

    def with_each_player(self, change: Callable[[Player], Player]) -> SavedHand:
        others = tuple((play, change(player)) for play, player in self.others)
        return replace(self, players=tuple(map(change, self.players)), others=others)

    def replayed(self) -> Hand:
        return Hand.start(self.deal, self.plays)


class Standing(NamedTuple):
    """One player's tally for the evening."""

    player: Player
    games: int = 0
    won: int = 0
    points: int = 0


@dataclass(frozen=True)
class Save:
    id: str
    rules: Rules
    seed: str
    players: tuple[Player, ...]
    open_hands: bool = False
    hands: tuple[SavedHand, ...] = ()
    imported: tuple[SavedHand, ...] | None = None  # the deals of a file that are still to come
    journalled: int = 0  # the first hands, which version 1 has already counted
    attempt: str = ""  # a name for one replay of a hand, which is never written
    opening_score: Pair = (0, 0)  # of a replay, or of a game that is taken over
    evening: tuple[Standing, ...] = ()  # from the matches before this one at the same table
    had_secrets: bool = False  # before some change of seats
    others_elsewhere: bool = False  # the people on phones cannot see the screen

    @property
    def sheet(self) -> tuple[HandResult, ...]:
        return tuple(hand.result for hand in self.hands if hand.result)

    @cached_property
    def match(self) -> Match:
        """Finished hands keep their stored results; the last one is replayed through the engine."""
        hand = self.hands[-1].replayed() if self.hands else None
        return Match(self.rules, self.seed, self.sheet, hand, self.opening_score)

    @property
    def has_phones(self) -> bool:
        return any(player.phone for player in self.players)

    @property
    def is_curtained(self) -> bool:
        """Whether a hand at the screen must be hidden from somebody else who is playing."""
        at_screen = len(at_the_screen(self.players))
        overlooked = at_screen == 1 and self.has_phones and not self.others_elsewhere
        return (at_screen > 1 or overlooked) and not self.open_hands

    @property
    def has_secrets(self) -> bool:
        """Whether there are people who may not see each other's cards."""
        return self.is_curtained or self.has_phones

    @property
    def everybody(self) -> list[Player]:
        """Every player that the save names, some of them more than once."""
        earlier = [player for hand in self.hands for player in hand.players]
        earlier += [player for hand in self.hands for _, player in hand.others]
        return [*self.players, *earlier, *(line.player for line in self.evening)]

    def players_of(self, number: int) -> tuple[Player, ...]:
        return self.hands[number].players or self.players

    def reseated(self, players: tuple[Player, ...]) -> Save:
        """The finished hands stay with those who played them. Whoever has just sat down may see the screen."""
        hands = (replace(hand, players=hand.players or self.players) if hand.result else hand for hand in self.hands)
        had_secrets = self.had_secrets or self.has_secrets
        return replace(self, players=players, hands=tuple(hands), had_secrets=had_secrets, others_elsewhere=False)

    def with_each_player(self, change: Callable[[Player], Player]) -> Save:
        """The same match, with `change` made to every player that it names."""
        hands = tuple(hand.with_each_player(change) for hand in self.hands)
        evening = tuple(line._replace(player=change(line.player)) for line in self.evening)
        return replace(self, players=tuple(map(change, self.players)), hands=hands, evening=evening)


def encode(save: Save) -> bytes:
    plain = {
        "version": VERSION,
        "id": save.id,
        "rules": vars(save.rules) | {"honours": str(save.rules.honours), "trumps": str(save.rules.trumps)},
        "seed": save.seed,
        "seats": list(map(_plain_seat, save.players)),
        "open_hands": save.open_hands,
        "hands": [hand.plain for hand in save.hands],
        "imported": None if save.imported is None else [hand.plain for hand in save.imported],
        "journalled": save.journalled,
        "opening_score": save.opening_score,
        "evening": [line._asdict() | {"player": _plain_seat(line.player)} for line in save.evening],
        "had_secrets": save.had_secrets,
        "others_elsewhere": save.others_elsewhere,
    }
    return pickle.dumps(plain, protocol=4)


def _plain_seat(player: Player) -> dict[str, Any]:
    return player._asdict() | {"level": player.level and str(player.level)}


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
    plain["seats"] = list(map(_plain_seat, with_guests(read_players(plain["seats"]))))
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
    save = Save(plain["id"], rules, seed, players, open_hands, hands, imported, plain["journalled"], evening=evening)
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
    return SavedHand(deal, played.plays, aids, result, _a(bool, plain["shuffled"]), players, unaided, others)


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

"""The stored form of a player and of a hand, which the saved match, the records and `phones.json` share.

msgspec checks the types. The functions here check the cards against the rules, and raise Unusable.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from whist.engine import Card, Deal, Hand, HandResult, HonoursRuling, IllegalAction, Seat, Side, Suit
from whist.model.cast import EVERYBODY
from whist.model.player import LEVELS, Player
from whist.model.profile import CAMEOS
from whist.model.save import SavedHand
from whist.store.limits import Unusable, cause_of, require
from whist.words.troubles import Cause

CACHED_HANDS = 1100  # a match, and the thousand deals that a file may bring to it

UpToThirteen = Annotated[int, Meta(ge=0, le=13)]
StoredPair = tuple[UpToThirteen, UpToThirteen]


class StoredPlayer(Struct):
    """A `Player` as it is stored."""

    name: str  # a person may leave it empty
    level: str | None  # None for a person
    phone: str = ""
    cameo: str = ""
    plays_as: str = ""  # a character's key, or empty for the plain level
    guest: bool = False
    profile: Annotated[int, Meta(gt=-(2**63), lt=2**63 - 1)] = 0


class StoredResult(Struct):
    """A `HandResult` as it is stored."""

    before: StoredPair
    tricks: StoredPair
    honours_held: StoredPair
    honours: StoredPair
    ruling: HonoursRuling  # why the honours scored as they did


class StoredHand(Struct):
    """A `SavedHand` as it is stored."""

    dealer: str
    trump: str | None  # None for no trumps
    turn_up: str | None
    hands: list[str]
    plays: list[str]
    help: list[str]  # the kinds that were had
    result: StoredResult | None
    shuffled: bool  # by the game
    seats: list[StoredPlayer]  # its own, if they have changed since
    unaided: list[Side] = []  # the sides that no help reached. 0 is North and South
    others: list[tuple[int, StoredPlayer]] = []  # a card's place and its player, if that was not the seat's last holder
    left: list[StoredPlayer] = []  # the people who gave up a seat in it
    occasion: str = ""


class StoredMoves(Struct):
    """A `SavedMoves` as it is stored. Its cards come from the match's code, and its score from its moves."""

    moves: list[str]  # such as "bid 2", "trumps H", "knock" and "SA"
    help: list[str]
    unaided: list[int]
    seats: list[StoredPlayer]
    others: list[tuple[int, StoredPlayer]]
    left: list[StoredPlayer]


def store_player(player: Player) -> StoredPlayer:
    return StoredPlayer(**player._asdict())


def store_players(players: Iterable[Player]) -> list[StoredPlayer]:
    return [store_player(player) for player in players]


def load_player(stored: StoredPlayer) -> Player:
    require(stored.level in (*LEVELS, None) and stored.cameo in CAMEOS, Cause.SEATS)
    if stored.plays_as:
        require(stored.plays_as in EVERYBODY and EVERYBODY[stored.plays_as].level == stored.level, Cause.SEATS)
    return Player(**msgspec.structs.asdict(stored))


def load_players(seats: list[StoredPlayer], count: int = len(Seat)) -> tuple[Player, ...]:
    require(len(seats) == count, Cause.SEATS)
    return tuple(load_player(seat) for seat in seats)


@lru_cache(CACHED_HANDS)  # every save repeats the hands that have not changed
def store_hand(hand: SavedHand) -> StoredHand:
    deal = hand.deal
    return StoredHand(
        dealer=deal.dealer.letter,
        trump=None if deal.trump is None else str(deal.trump),
        turn_up=None if deal.turn_up is None else str(deal.turn_up),
        hands=[" ".join(map(str, cards)) for cards in deal.hands],
        plays=[str(card) for card in hand.plays],
        help=list(hand.help),
        result=None if hand.result is None else StoredResult(**vars(hand.result)),
        shuffled=hand.shuffled,
        seats=store_players(hand.players),
        unaided=list(map(Side, hand.unaided)),
        others=[(play, store_player(player)) for play, player in hand.others],
        left=store_players(hand.left),
        occasion=hand.occasion,
    )


def load_hand(stored: StoredHand) -> SavedHand:
    played = _replay(stored)
    result = None if stored.result is None else HandResult(**msgspec.structs.asdict(stored.result))
    require(played.over == (result is not None), Cause.RESULT)
    if result:
        require(result.tricks == played.won and result.honours_held == played.deal.honours, Cause.RESULT)
    require(all(0 <= play < len(played.plays) for play, _ in stored.others), Cause.SEATS)
    return SavedHand(
        deal=played.deal,
        plays=played.plays,
        help=tuple(stored.help),
        result=result,
        shuffled=stored.shuffled,
        players=load_players(stored.seats) if stored.seats else (),
        unaided=tuple(stored.unaided),
        others=tuple((play, load_player(player)) for play, player in stored.others),
        left=tuple(map(load_player, stored.left)),
        occasion=stored.occasion,
    )


def hand_to_json(hand: SavedHand) -> str:
    """The column `cards` of the records."""
    return msgspec.json.encode(store_hand(hand)).decode()


def hand_from_json(cards: str) -> SavedHand:
    """Raises ValueError."""
    return load_hand(msgspec.json.decode(cards, type=StoredHand))


def players_from_json(seats: str) -> tuple[Player, ...]:
    """The column `seats` of the records, where a player is a list of its fields. Raises ValueError."""
    return load_players(store_players(msgspec.json.decode(seats, type=list[Player])))


def _replay(stored: StoredHand) -> Hand:
    try:
        hands = tuple(tuple(map(Card.parse, cards.split())) for cards in stored.hands)
        trump = None if stored.trump is None else Suit(stored.trump)
        turn_up = None if stored.turn_up is None else Card.parse(stored.turn_up)
        deal = Deal(hands, Seat.parse(stored.dealer), trump, turn_up)
        return Hand.start(deal, map(Card.parse, stored.plays))
    except IllegalAction as error:
        raise Unusable(Cause.AGAINST_RULES()) from error
    except ValueError as error:
        raise Unusable(cause_of(error)) from error

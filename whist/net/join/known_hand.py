"""One hand of a served table, played over by the rules from what the seats at this screen have been sent."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec

from whist.engine import Card, Rules, Seat
from whist.games.catalogue import VARIANTS
from whist.games.game import GameEvent
from whist.games.kinds import CLASSIC
from whist.games.moves import parse_move
from whist.games.variant import Variant
from whist.model.cast import EVERYBODY
from whist.model.player import Player
from whist.model.profile import NAME_LENGTH, PORTRAITS
from whist.net.join.reading import Garbled, require
from whist.net.join.seen_classic import SeenClassic
from whist.net.join.seen_variant import SeenVariant
from whist.net.replies import DetailsReply, SeatData, TableReply
from whist.net.table_data import RecordData

ELSEWHERE = "link"  # as the `phone` of a person who is not at this screen
SeenGame = SeenClassic | SeenVariant
HandKey = tuple[str, int]  # a match's id, and the number of a hand in it


class Position(NamedTuple):
    """A hand after its deal or one of its moves, and the events of that."""

    game: SeenGame
    events: tuple[GameEvent, ...]


class KnownHand(NamedTuple):
    """A hand so far, with its players."""

    key: HandKey
    players: tuple[Player, ...]
    positions: Sequence[Position]  # after the deal, and after each move
    gives_help: bool

    @property
    def moves(self) -> int:
        return len(self.positions) - 1


def known_hand(table: TableReply, details: DetailsReply, records: Mapping[int, RecordData]) -> KnownHand:
    """The hand of `table`, as far as all the `records` of this screen's seats go. Raises Garbled."""
    assert table.record
    record = min(records.values(), key=lambda each: len(each.moves), default=table.record)
    rules = rules_of(table.game, details)
    require(len(table.seats) == (len(Seat) if isinstance(rules, Rules) else rules.players))
    require(0 <= record.number <= len(details.results))
    try:
        positions = _positions(rules, details, record, records)
    except (ValueError, LookupError, msgspec.ValidationError) as error:
        raise Garbled from error
    return KnownHand(key_of(record), players_at(table.seats, list(records)), positions, record.gives_help)


def key_of(record: RecordData) -> HandKey:
    return record.match, record.number


def rules_of(game: str, details: DetailsReply) -> Rules | Variant:
    """Raises Garbled."""
    try:
        if game == CLASSIC:
            return msgspec.convert(details.rules, Rules)
        return msgspec.convert(details.rules, VARIANTS[game])
    except (KeyError, msgspec.ValidationError) as error:
        raise Garbled from error


def players_at(seats: Sequence[SeatData], at_screen: Sequence[int]) -> tuple[Player, ...]:
    players = []
    for number, seat in enumerate(seats):
        name = " ".join(seat.name.split())[:NAME_LENGTH]
        if seat.state in ("free", "character") and number not in at_screen:
            players.append(EVERYBODY.get(seat.character or "", Player(name, "book")))
        else:
            cameo = seat.cameo if seat.cameo in PORTRAITS else ""
            players.append(Player(name, phone="" if number in at_screen else ELSEWHERE, cameo=cameo, guest=True))
    return tuple(players)


def _positions(
    rules: Rules | Variant, details: DetailsReply, record: RecordData, records: Mapping[int, RecordData]
) -> list[Position]:
    results = details.results[: record.number]
    hands = {seat: sorted(_cards(each.dealt)) for seat, each in records.items()}
    dealt = [card for cards in hands.values() for card in cards]
    require(len(dealt) == len(set(dealt)))
    if isinstance(rules, Rules):
        positions = [Position(*SeenClassic.dealt(rules, results, record, hands))]
    else:
        positions = [Position(*SeenVariant.dealt(rules, results, record, hands))]
    shown = _cards(record.shown)
    drawn = {seat: _cards(each.drawn) for seat, each in records.items()}
    for move in map(parse_move, record.moves):
        game = positions[-1].game
        if isinstance(game, SeenClassic):
            positions.append(Position(*game.after(move)))
        else:
            positions.append(Position(*game.after(move, shown, drawn)))
    return positions


def _cards(texts: Sequence[str]) -> list[Card]:
    return [Card.parse(text) for text in texts]

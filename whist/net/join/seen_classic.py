"""A hand of classic whist, as far as some of its seats know it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import msgspec

from whist.engine import (
    Card,
    CardPlayed,
    Dealt,
    Event,
    HandResult,
    Match,
    Rules,
    Seat,
    SeatView,
    Side,
    Suit,
    Trick,
    TrickWon,
    TrumpTurned,
    TurnUpTaken,
)
from whist.engine.cards import KNAVE
from whist.engine.scoring import score_game, score_hand
from whist.engine.seats import Pair
from whist.games.moves import Move
from whist.net.games.classic import CARDS_UNTIL_TURN_UP_IS_TAKEN
from whist.net.join.reading import require
from whist.net.table_data import RecordData
from whist.table.sight import Sight

CARDS = 13


class EarlierHand(msgspec.Struct, frozen=True):
    """What is read of each of the `results` in `details`. The score is worked out from it."""

    dealer: Seat
    trump: Suit | None
    tricks: Pair
    honours_held: Pair


class DealHeading(NamedTuple):
    """What the score sheet shows of a deal."""

    dealer: Seat
    trump: Suit | None


@dataclass(frozen=True)
class SeenClassic:
    """A `GameState` that holds only the cards of some seats. `after` checks each move as far as those allow."""

    known: Sight
    earlier: tuple[DealHeading, ...]

    name = "classic"
    seats = len(Seat)

    @classmethod
    def dealt(
        cls, rules: Rules, results: Sequence[dict[str, Any]], record: RecordData, hands: Mapping[int, Sequence[Card]]
    ) -> tuple[SeenClassic, tuple[Event, ...]]:
        """The hand of `record` before its first card. Raises ValueError if it is impossible."""
        earlier = msgspec.convert(results, list[EarlierHand])
        match = Match(rules)
        for hand in earlier:
            require(sum(hand.tricks) == CARDS and sum(hand.honours_held) <= 4)
            require(min(*hand.tricks, *hand.honours_held) >= 0)
            match = _with_result(match, score_hand(rules, _opening_score(match), hand.tricks, hand.honours_held))
            require(not match.over)
        dealer = Seat(record.dealer)
        trump = Suit(record.trump) if record.trump else None
        turn_up = Card.parse(record.shown[0]) if record.shown else None
        require(turn_up is None or turn_up.suit == trump)
        for seat, cards in hands.items():
            require(len(cards) == CARDS and (turn_up is None or (turn_up in cards) == (seat == dealer)))
        held = tuple(tuple(hands[seat]) if seat in hands else (None,) * CARDS for seat in Seat)
        sight = Sight(match, _opening_score(match), dealer, trump, turn_up, held, (), Trick(dealer.left, trump))
        headings = tuple(DealHeading(hand.dealer, hand.trump) for hand in earlier)
        return cls(sight, headings), (Dealt(dealer), TrumpTurned(trump, turn_up))

    def after(self, move: Move) -> tuple[SeenClassic, tuple[Event, ...]]:
        """The hand after that move by the seat on turn, and what happened. Raises ValueError if it is impossible."""
        sight = self.known
        seat = sight.trick.turn
        require(not sight.over and isinstance(move, Card) and self._may_play(seat, move))
        assert isinstance(move, Card)
        hands = list(sight.hands)
        hands[seat] = tuple(card for card in hands[seat] if card != move) if self.held(seat) else hands[seat][1:]
        trick = sight.trick.plus(move)
        sight = replace(sight, hands=tuple(hands), trick=trick)
        happened: list[Event] = [CardPlayed(seat, move)]
        if sight.turn_up and not sight.tricks and len(trick.cards) == CARDS_UNTIL_TURN_UP_IS_TAKEN:
            happened.append(TurnUpTaken(sight.dealer, sight.turn_up))
        if len(trick.cards) == len(Seat):
            sight = replace(sight, tricks=(*sight.tricks, trick), trick=Trick(trick.winner, trick.trump))
            happened.append(TrickWon(trick))
        if sight.over:
            result = score_hand(sight.match.rules, sight.score, sight.won, _honours(sight))
            sight = replace(sight, match=_with_result(sight.match, result), score=result.after)
            happened += sight.match.outcome
        return replace(self, known=sight), tuple(happened)

    def sight(self, seats: Collection[int]) -> Sight:
        hands = tuple(hand if seat in seats else (None,) * len(hand) for seat, hand in enumerate(self.known.hands))
        return replace(self.known, hands=hands)

    @property
    def finished_deals(self) -> tuple[DealHeading, ...]:
        this_one = DealHeading(self.known.dealer, self.known.trump)
        return (*self.earlier, this_one) if self.known.over else self.earlier

    @property
    def turn(self) -> Seat | None:
        return None if self.known.over else self.known.trick.turn

    @property
    def legal(self) -> tuple[Card, ...]:
        return self.known.trick.legal(self.held(self.known.trick.turn))

    @property
    def moves(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple(play for trick in (*self.known.tricks, self.known.trick) for play in trick.plays)

    @property
    def winners(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in Seat if seat.side is self.known.match.winner)

    def side_of(self, seat: int) -> int:
        return Seat(seat).side

    def held(self, seat: int) -> tuple[Card, ...]:
        return self.known.held(Seat(seat))

    def view(self, seat: int) -> SeatView:
        return self.known.view(Seat(seat))

    def _may_play(self, seat: Seat, card: Card) -> bool:
        sight = self.known
        if self.held(seat):
            return card in self.legal
        is_elsewhere = card in sight.plays or any(card in hand for hand in sight.hands)
        return not is_elsewhere and (card != sight.turn_up or seat is sight.dealer)


def _opening_score(match: Match) -> Pair:
    """That of the next hand, which after a game is love all."""
    return (0, 0) if score_game(match.rules, match.score) else match.score


def _with_result(match: Match, result: HandResult) -> Match:
    return replace(match, sheet=(*match.sheet, result))


def _honours(sight: Sight) -> Pair:
    plays = [play for trick in sight.tricks for play in trick.plays]
    holders = [seat.side for seat, card in plays if card.suit == sight.trump and card.rank >= KNAVE]
    return holders.count(Side.NORTH_SOUTH), holders.count(Side.EAST_WEST)

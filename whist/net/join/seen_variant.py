"""A hand of German, knock-out or nomination whist, as far as some of its seats know it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from whist.engine import PACK, Card
from whist.games import events
from whist.games.events import VariantEvent
from whist.games.moves import MOST_TRICKS, Move
from whist.games.public_hand import PublicHand, ScoreLine, Sheet
from whist.games.sight import GameSight
from whist.games.variant import Variant
from whist.games.view import GameView
from whist.net.join.reading import require
from whist.net.table_data import RecordData

MOST_POINTS = 1000
Cards = tuple[Card, ...]


@dataclass(frozen=True)
class SeenVariant:
    """A `GameState` that holds only the cards of some seats. `after` checks each move as far as those allow."""

    rules: Variant
    sheet: Sheet
    public: PublicHand
    hands: Mapping[int, Cards]  # of the seats that are known
    drawn: Mapping[int, Cards]

    @classmethod
    def dealt(
        cls, rules: Variant, results: Sequence[dict[str, Any]], record: RecordData, hands: Mapping[int, Sequence[Card]]
    ) -> tuple[SeenVariant, tuple[VariantEvent, ...]]:
        """The hand of `record` before its first move. Raises ValueError or LookupError if it is impossible."""
        sheet = _read_sheet(rules, results)
        sizes = rules.sizes(sheet)
        require(record.dealer in range(rules.players) and sizes[record.dealer])
        turned = [Card.parse(card) for card in record.shown[:1]]
        public = rules.opening(PublicHand.dealt(record.dealer, sizes), sheet, turned)
        happened: list[VariantEvent] = [events.HandDealt(record.dealer, sizes)]
        if choosers := rules.choosers(sheet):
            require(record.chooser in choosers)
            public = replace(public, chooser=record.chooser)
        else:
            happened.append(events.TrumpsSet(public.trump, public.turn_up))
        require(all(len(cards) == sizes[seat] and public.turn_up not in cards for seat, cards in hands.items()))
        held = {seat: tuple(cards) for seat, cards in hands.items()}
        return cls(rules, sheet, public, held, dict.fromkeys(hands, ())), tuple(happened)

    def after(
        self, move: Move, shown: Sequence[Card], drawn: Mapping[int, Sequence[Card]]
    ) -> tuple[SeenVariant, tuple[VariantEvent, ...]]:
        """The hand after that move by the seat on turn, and what happened. Raises as `dealt` does.

        The stock's cards come from all that have been `shown` in the hand, and all that the known seats have `drawn`.
        """
        seat = self.turn
        require(seat is not None and self._may_make(seat, move))
        assert seat is not None
        public = self.public.after(move)
        hands = {each: tuple(card for card in cards if card != move) for each, cards in self.hands.items()}
        game = replace(self, public=public, hands=hands)
        happened: list[VariantEvent] = [events.Moved(seat, move)]
        if len(public.tricks) > len(self.public.tricks):
            happened.append(events.TrickTaken(public.tricks[-1], counts=len(public.tricks) > public.uncounted))
            if public.stock:
                game, event = game._draw(shown, drawn)
                happened.append(event)
        if game.turn is None:
            game = replace(game, sheet=(*self.sheet, self.rules.scored(public, self.sheet)))
            happened.append(events.HandEnded(game.sheet[-1]))
        if game.winners:
            happened.append(events.MatchEnded(game.winners))
        return game, tuple(happened)

    def sight(self, seats: Collection[int]) -> GameSight:
        views = tuple(self.view(seat) if seat in seats and seat in self.hands else None for seat in range(self.seats))
        score = self.sheet[-1].score if self.sheet else (0,) * self.seats
        return GameSight(self.rules, self.public, self.sheet, score, self.winners, views)

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def seats(self) -> int:
        return self.rules.players

    @property
    def turn(self) -> int | None:
        return self.public.turn

    @property
    def legal(self) -> tuple[Move, ...]:
        turn = self.turn
        return self.view(turn).legal if turn is not None and turn in self.hands else ()

    @property
    def moves(self) -> tuple[tuple[int, Move], ...]:
        return self.public.moves

    @property
    def winners(self) -> tuple[int, ...]:
        return self.rules.winners(self.sheet) if self.sheet else ()

    def side_of(self, seat: int) -> int:
        return seat

    def held(self, seat: int) -> Cards:
        return self.hands.get(seat, ())

    def view(self, seat: int) -> GameView:
        return GameView(self.rules, self.public, seat, self.hands[seat], self.drawn[seat], self.sheet)

    def _may_make(self, seat: int, move: Move) -> bool:
        if seat in self.hands:
            return move in self.legal
        public = self.public
        face_up = public.face_up if public.shown else public.turn_up
        if isinstance(move, Card) and (move == face_up or self._is_held_or_played(move)):
            return False
        any_hand = (move if isinstance(move, Card) else PACK[0],) * public.held[seat]
        return move in self.rules.legal(public, any_hand)

    def _is_held_or_played(self, card: Card) -> bool:
        return card in self.public.plays or any(card in cards for cards in self.hands.values())

    def _draw(self, shown: Sequence[Card], drawn: Mapping[int, Sequence[Card]]) -> tuple[SeenVariant, VariantEvent]:
        """The trick's winner takes the face-up card, and each other seat the next, unseen."""
        public = self.public
        winner = public.tricks[-1].winner
        face_up = public.shown[-1]
        turned = shown[len(public.shown)] if public.stock > self.seats else None
        unseen = {seat: drawn[seat][len(self.drawn[seat])] for seat in self.hands if seat != winner}
        for card in filter(None, (turned, *unseen.values())):
            require(card not in public.shown and not self._is_held_or_played(card))
        require(turned not in unseen.values())
        hands = {seat: tuple(sorted((*cards, unseen.get(seat, face_up)))) for seat, cards in self.hands.items()}
        taken = {seat: (*cards, unseen[seat]) if seat in unseen else cards for seat, cards in self.drawn.items()}
        game = replace(self, public=public.after_draw(turned), hands=hands, drawn=taken)
        return game, events.CardsDrawn(winner, face_up, turned)


def _read_sheet(rules: Variant, results: Sequence[dict[str, Any]]) -> Sheet:
    sheet: Sheet = ()
    seats = range(rules.players)
    for result in results:
        line = msgspec.convert([result[name] for name in ScoreLine._fields], ScoreLine)
        require(
            line.sizes == rules.sizes(sheet) and all(seat in seats for seat in (line.dealer, *line.out, *line.dogs))
        )
        require(len(line.tricks) == len(line.points) == len(line.score) == len(line.bids or seats) == len(seats))
        require(sum(line.tricks) == max(line.sizes) and min(line.tricks) >= 0)
        require(all(0 <= points <= MOST_POINTS for points in (*line.points, *line.score)))
        require(all(bid in range(MOST_TRICKS + 1) for bid in line.bids))
        sheet = (*sheet, line)
        require(not rules.winners(sheet))
    return sheet

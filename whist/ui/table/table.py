"""The table as it is shown. It lags behind the engine by whatever the director has still to act out."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from whist.ai.company import Player
from whist.engine import PACK, Card, Deal, Hand, Seat, Side, Suit, Trick
from whist.engine.seats import Pair
from whist.ui.paint.canvas import Point, Pose
from whist.ui.paint.tween import Tween, ease, ease_out, mix
from whist.ui.table.layout import LIFT, OPEN, PILED, SHOWN, SMALL, Layout, Place, Zone
from whist.ui.table.order import hand_order, row_break

if TYPE_CHECKING:
    from whist.ui.app import App


class Banner(NamedTuple):
    title: str
    line: str = ""
    kind: str = "plain"  # or trumps, game, rubber, slam, lurch
    happy: bool = True


@dataclass
class Piece:
    """One card on the table, at rest or on its way."""

    place: Place
    up: bool = False
    start: Pose = Pose(0, 0, 0)  # noqa: RUF009 (a tuple)
    was_up: bool = False
    travelling: bool = False  # between zones, and so above the rest
    arc: float = 0
    flight: Tween = field(default_factory=Tween)
    shake: Tween = field(default_factory=Tween)
    lift: float = 0
    hidden: bool = False  # squared under another card, until it next moves

    @property
    def face_shows(self) -> bool:
        return self.up if self.flight.share >= 0.5 else self.was_up

    @property
    def turned(self) -> float:
        """The share of its width that shows."""
        return 1 if self.up == self.was_up else abs(math.cos(math.pi * ease(self.flight.share)))


class Table:
    def __init__(self, app: App, players: tuple[Player, ...], viewer: Seat | None) -> None:
        self.app = app
        self.players = players
        self.viewer = viewer  # whose hand is large and face up
        self.open_seats: frozenset[Seat] = frozenset()  # whose small hands are face up
        self.pieces = {card: Piece(Place(Zone.PACK, order=order)) for order, card in enumerate(PACK)}
        self.dealer: Seat | None = None
        self.trump: Suit | None = None
        self.turn: Seat | None = None
        self.trick: Trick | None = None
        self.won: Pair = (0, 0)
        self.score: Pair = (0, 0)
        self.score_before: Pair = (0, 0)
        self.games: Pair = (0, 0)
        self.counting = Tween()  # the counters on their way from `score_before`
        self.gleam = Tween()
        self.banner: Banner | None = None
        self.banner_time = Tween()
        self.focus: Card | None = None
        self.marked: Card | None = None  # by a hint or the review
        self.playable: tuple[Card, ...] | None = None  # the rest of the hand is dimmed
        self.has_panel = False
        self._alone = sum(player.is_person for player in players) <= 1
        self._moving: set[Card] = set()
        self._salt = 0

    @property
    def layout(self) -> Layout:
        canvas = self.app.canvas
        return Layout.of(*canvas.box.size, canvas.upright, self.has_panel, self._alone and self.viewer is Seat.SOUTH)

    @property
    def moving(self) -> bool:
        return bool(self._moving or self.banner) or not (self.counting.done and self.gleam.done)

    @property
    def turn_up_place(self) -> Place:
        assert self.dealer is not None
        return Place(Zone.TURN_UP, self.dealer, among=self.dealer in self.open_seats)

    def is_moving(self, card: Card) -> bool:
        return card in self._moving

    def cards_in(self, zone: Zone, seat: Seat | None = None) -> list[Card]:
        there = {card: piece.place for card, piece in self.pieces.items() if piece.place.zone is zone}
        return sorted((card for card in there if seat in (None, there[card].seat)), key=lambda card: there[card].order)

    def held_by(self, seat: Seat) -> list[Card]:
        return [card for zone in (Zone.HAND, Zone.OPEN, Zone.FAN) for card in self.cards_in(zone, seat)]

    def pose(self, card: Card, layout: Layout) -> Pose:
        piece = self.pieces[card]
        pose = layout.pose(piece.place)
        if not piece.flight.done:
            share = piece.flight.share
            along = ease_out(share) if piece.place.zone in (Zone.TRICK, Zone.FAN, Zone.TRAY) else ease(share)
            x, y, height, angle = (mix(start, end, along) for start, end in zip(piece.start, pose, strict=True))
            rise = piece.arc * math.sin(math.pi * along)
            pose = Pose(x, y - rise, height + rise / 2, angle)
        wobble = 0 if piece.shake.done else 9 * (1 - piece.shake.share) * math.sin(piece.shake.share * 6 * math.pi)
        return pose._replace(x=pose.x + wobble, y=pose.y - LIFT * piece.lift) if wobble or piece.lift else pose

    def card_at(self, point: Point) -> Card | None:
        """The card of the large hand that shows at `point`. A lifted card also keeps the ground that it left."""
        layout = self.layout
        for card in reversed(self.cards_in(Zone.HAND)):
            if self.pose(card, layout).covers(point) or layout.pose(self.pieces[card].place).covers(point):
                return card
        return None

    def move(self, card: Card, place: Place, up: bool, ticks: float, *, arc: float = 0, delay: float = 0) -> None:
        piece = self.pieces[card]
        if (place, up) == (piece.place, piece.up):
            return
        start = self.pose(card, self.layout)
        travelling = place.zone is not piece.place.zone
        lift = 0 if travelling else piece.lift
        start = start._replace(y=start.y + LIFT * lift)
        self.pieces[card] = Piece(place, up, start, piece.face_shows, travelling, arc, Tween(ticks, -delay), lift=lift)
        self._moving.add(card)

    def hold(self, seat: Seat, cards: Iterable[Card], ticks: float, *, stagger: float = 0) -> None:
        """Arrange `cards` as the hand of `seat`."""
        zone = Zone.HAND if seat is self.viewer else Zone.OPEN if seat in self.open_seats else Zone.FAN
        cards = self.in_order(seat, cards)
        split = 0 if zone is Zone.FAN else row_break(cards)
        for order, card in enumerate(cards):
            if zone is Zone.FAN:  # out of sight at once: the next frame may be somebody else's turn
                self.pieces[card].up = self.pieces[card].was_up = False
            place = Place(zone, seat, order, len(cards), split)
            self.move(card, place, zone is not Zone.FAN, ticks, delay=order * stagger)

    def in_order(self, seat: Seat, cards: Iterable[Card]) -> list[Card]:
        if seat is not self.viewer and seat not in self.open_seats:
            # A hidden hand is in no order, or the gap that a card leaves would tell of its neighbours.
            return sorted(cards, key=lambda card: crc32(str(card).encode(), self._salt) * 2654435761 % 2**32)
        return hand_order(cards, self.trump, self.app.settings)

    def show_hand(self, hand: Hand, ticks: float = 0, *, trick_stays: bool = False) -> None:
        """Send every card to where it rests in `hand`. With `trick_stays` the last trick is not yet gathered."""
        deal = hand.deal
        self.shuffle_fans(hand)
        self.dealer, self.trump, self.turn = deal.dealer, deal.trump, None if hand.over else hand.turn
        gathered, self.trick = (hand.tricks[:-1], hand.tricks[-1]) if trick_stays else (hand.tricks, hand.trick)
        self.won = (0, 0)
        for trick in gathered:
            self.stack(trick, ticks)
        for order, (seat, card) in enumerate(self.trick.plays):
            self.move(card, Place(Zone.TRICK, seat, order), True, ticks)
        lying = deal.turn_up if len(hand.plays) < 3 else None
        if lying:
            self.move(lying, self.turn_up_place, True, ticks)
        for seat in Seat:
            self.hold(seat, (card for card in hand.held(seat) if card != lying), ticks)

    def prepare(self, deal: Deal, cut: Iterable[Card] = ()) -> None:
        """Have the pictures that `deal` will need made while the pack is shuffled, the earliest first."""
        layout = self.layout
        seen = [seat for seat in Seat if seat is self.viewer or self.players[seat].is_person]
        self.app.canvas.prepare(
            [
                *((card, layout.trick_height) for card in cut),
                *((None, height) for height in (SMALL, layout.trick_height, PILED)),
                *((card, layout.source(SHOWN, face=True)) for card in (None, deal.turn_up)),
                *((card, layout.hand_height) for seat in seen for card in deal.hands[seat]),
                *((card, OPEN) for seat in self.open_seats for card in deal.hands[seat]),
                *((card, layout.trick_height) for card in (deal.turn_up, *PACK)),
            ]
        )

    def shuffle_fans(self, hand: Hand) -> None:
        self._salt = crc32(str(hand.deal.hands).encode())

    def stack(self, trick: Trick, ticks: float) -> None:
        side = trick.winner.side
        for card in trick.cards:
            self.move(card, Place(Zone.PILE, Seat(side), self.won[side]), False, ticks)
        self.won = self.won[0] + (side is Side.NORTH_SOUTH), self.won[1] + (side is Side.EAST_WEST)

    def show_to(self, viewer: Seat | None) -> None:
        """Make another seat's hand the large one."""
        before, self.viewer = self.viewer, viewer
        self.set_focus(None)
        self.marked = None
        for seat in (before, viewer):
            if seat is not None:
                self.hold(seat, self.held_by(seat), 16, stagger=0.7)

    def set_focus(self, card: Card | None) -> None:
        self._moving.update(card for card in (self.focus, card) if card)
        self.focus = card

    def shake(self, cards: Iterable[Card], ticks: float) -> None:
        for card in () if self.app.settings.reduced_motion else cards:
            self.pieces[card].shake = Tween(ticks)
            self._moving.add(card)

    def update(self, ticks: float) -> None:
        """Move everything on. The focus and a refusal keep their own pace, whatever the speed."""
        for tween in (self.counting, self.gleam, self.banner_time):
            tween.advance(ticks)
        if self.banner_time.done:
            self.banner = None
        for card in list(self._moving):
            piece = self.pieces[card]
            piece.flight.advance(ticks)
            piece.shake.advance()
            lifted = card == self.focus and piece.place.zone is Zone.HAND
            settled = abs(lifted - piece.lift) < 0.06 or self.app.settings.reduced_motion
            piece.lift = lifted if settled else mix(piece.lift, lifted, 0.5)
            if settled and piece.flight.done and piece.shake.done:
                self._moving.remove(card)

"""The cards on the screen, as far as they are the same in every kind of whist."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from whist.engine import PACK, Card, Suit
from whist.model.hand_order import hand_order
from whist.model.player import Player, at_the_screen, people_among
from whist.ui.paint.canvas import Canvas, Point, Pose
from whist.ui.paint.tween import Tween, mix
from whist.ui.table.layout import CardPlace, Layout, Zone
from whist.ui.table.piece import Piece
from whist.words.phrase import Wording


class Banner(NamedTuple):
    """An announcement that is shown over the table for a moment."""

    title: Wording
    line: Wording = str
    kind: str = "plain"  # or trumps, game, rubber, slam, lurch, moment
    happy: bool = True


class CardPicture(ABC):
    """The 52 pieces on a table, with the focus and any banner. A subclass adds the rest of its game.

    It knows no hidden card. It lags behind the session by whatever the director has still to show.
    """

    def __init__(self, canvas: Canvas, players: tuple[Player, ...], viewer: int | None) -> None:
        self.canvas = canvas
        self.settings = canvas.settings
        self.players = players
        self.viewer = viewer  # whose hand is large and face up
        self.open_seats: frozenset[int] = frozenset()  # whose small hands are face up
        self.pieces = [Piece(order % len(players), CardPlace(Zone.PACK, order=order)) for order in range(len(PACK))]
        self.trump: Suit | None = None
        self.trumps_known = False  # until then, `trump` is None whatever is to come
        self.gleam = Tween()
        self.banner: Banner | None = None
        self.banner_time = Tween()
        self.focus: Card | None = None
        self.marked: Card | None = None  # by a hint or the review
        self.playable: tuple[Card, ...] | None = None  # the rest of the hand is dimmed
        self.has_curtain = False  # so the large hand comes and goes, and the chairs must not move with it
        self.in_motion: set[Piece] = set()
        self._no_hand = bool(people_among(players)) and not at_the_screen(players)  # all are on phones

    @property
    @abstractmethod
    def layout(self) -> Layout: ...

    @property
    @abstractmethod
    def best_card(self) -> Card | None:
        """The card that is winning the trick on show."""

    @property
    @abstractmethod
    def has_tricks(self) -> bool:
        """Whether any trick of this hand is finished."""

    @property
    @abstractmethod
    def rotation(self) -> Sequence[Suit | None]:
        """The trumps that are shown in a row in place of a turn-up. There are none where a card is turned."""

    @abstractmethod
    def name(self, seat: int) -> str: ...

    @abstractmethod
    def legal_cards(self, seat: int) -> tuple[Card, ...] | None:
        """The cards that an open seat may play, or None if it must first do something else."""

    @abstractmethod
    def hold(self, seat: int, pieces: list[Piece], ticks: float, *, stagger: float = 0) -> None:
        """Arrange `pieces` as the hand of `seat`. Backs that may now be seen turn over where they lie."""

    @abstractmethod
    def show_hand(self, ticks: float = 0) -> None:
        """Send every card to where it rests in the session now."""

    @abstractmethod
    def prepare(self, coming: Iterable[Card] = ()) -> None:
        """Have the pictures that will be needed made meanwhile, the earliest first: those `coming` to the middle."""

    @property
    def moving(self) -> bool:
        return bool(self.in_motion or self.banner) or not self.gleam.done

    def piece(self, card: Card) -> Piece:
        """The piece of a card that has been seen."""
        return next(piece for piece in self.pieces if piece.card == card)

    def pieces_in(self, zone: Zone, seat: int | None = None) -> list[Piece]:
        there = [piece for piece in self.pieces if piece.place.zone is zone and seat in (None, piece.place.seat)]
        return sorted(there, key=lambda piece: piece.place.order)

    def cards_in(self, zone: Zone, seat: int | None = None) -> list[Card]:
        return [piece.card for piece in self.pieces_in(zone, seat) if piece.card]

    def held_by(self, seat: int) -> list[Piece]:
        return [piece for zone in (Zone.HAND, Zone.OPEN, Zone.FAN) for piece in self.pieces_in(zone, seat)]

    def pose(self, card: Card) -> Pose:
        return self.piece(card).pose(self.layout)

    def card_at(self, point: Point) -> Card | None:
        """The card of the large hand that shows at `point`. A lifted card also keeps the ground that it left."""
        layout = self.layout
        for piece in reversed(self.pieces_in(Zone.HAND)):
            if piece.pose(layout).covers(point) or layout.pose(piece.place).covers(point):
                return piece.card
        return None

    def move(self, piece: Piece, place: CardPlace, up: bool, ticks: float, *, arc: float = 0, delay: float = 0) -> None:
        if (place, up) != (piece.place, piece.up):
            piece.send(self.layout, place, up, Tween(ticks, -delay), arc)
            self.in_motion.add(piece)

    def arrange_hands(self) -> None:
        """The order of a hand is a setting, which may just have changed."""
        for seat in range(len(self.players)):
            self.hold(seat, self.held_by(seat), 14)

    def show_to(self, viewer: int | None) -> None:
        """Make another seat's hand the large one."""
        before = self.viewer
        self.viewer = viewer
        self.set_focus(None)
        self.marked = None
        for seat in (before, viewer):
            if seat is not None:
                self.hold(seat, self.held_by(seat), 16, stagger=0.7)

    def set_focus(self, card: Card | None) -> None:
        self.in_motion.update(piece for piece in self.pieces if piece.card and piece.card in (self.focus, card))
        self.focus = card

    def shake(self, cards: Iterable[Card], ticks: float) -> None:
        if self.settings().reduced_motion:
            return
        for piece in map(self.piece, cards):
            piece.shake = Tween(ticks)
            self.in_motion.add(piece)

    def update(self, ticks: float) -> None:
        """Move everything on. The focus and a refusal keep their own pace, whatever the speed."""
        self.gleam.advance(ticks)
        self.banner_time.advance(ticks)
        if self.banner_time.done:
            self.banner = None
        for piece in list(self.in_motion):
            piece.flight.advance(ticks)
            piece.shake.advance()
            full_lift = 1 if piece.place.zone is Zone.HAND and piece.card == self.focus else 0
            settled = abs(full_lift - piece.lift) < 0.06 or self.settings().reduced_motion
            piece.lift = full_lift if settled else mix(piece.lift, full_lift, 0.5)
            if settled and piece.flight.done and piece.shake.done:
                self.in_motion.remove(piece)

    def _zone_of_hand(self, seat: int) -> Zone:
        if seat == self.viewer:
            return Zone.HAND
        return Zone.OPEN if seat in self.open_seats else Zone.FAN

    def _in_order(self, cards: Iterable[Card]) -> list[Card]:
        return hand_order(cards, self.trump, self.settings())

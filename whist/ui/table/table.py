"""The table as it is shown on the screen."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from whist.engine import PACK, Card, Seat, Side, Suit, Trick, Trumps
from whist.engine.seats import Pair
from whist.model.hand_order import hand_order, row_break
from whist.model.player import Player, at_the_screen, people_among
from whist.table.narrator import narrator_of
from whist.table.sight import Sight
from whist.ui.paint.canvas import Canvas, Point, Pose
from whist.ui.paint.tween import Tween, mix
from whist.ui.table.layout import PILED, SHOWN, SMALL, CardPlace, Layout, Zone
from whist.ui.table.moods import Moods
from whist.ui.table.piece import Piece
from whist.words.names import rules_title
from whist.words.phrase import Wording


def one_more(counts: Pair, side: Side) -> Pair:
    """The two sides' `counts`, with one added for `side`."""
    north_south, east_west = counts
    return (north_south + 1, east_west) if side is Side.NORTH_SOUTH else (north_south, east_west + 1)


class Banner(NamedTuple):
    """An announcement that is shown over the table for a moment."""

    title: Wording
    line: Wording = str
    kind: str = "plain"  # or trumps, game, rubber, slam, lurch
    happy: bool = True


class TablePicture:
    """All that is drawn of a game: the 52 pieces, the scores, whose turn it is and the focus.

    It knows only its `sight`, and so no hidden card. It lags behind that by whatever the director has still to show.
    """

    sight: Sight  # given by whoever watches the session, before anything is drawn

    def __init__(self, canvas: Canvas, players: tuple[Player, ...], viewer: Seat | None) -> None:
        self.canvas = canvas
        self.settings = canvas.settings
        self.players = players
        self.narrator = narrator_of(players)
        self.title: Wording = str  # in place of the rules' own
        self.in_place_of_points: tuple[Wording, ...] = ()  # a line for each side, where only tricks count
        self.viewer = viewer  # whose hand is large and face up
        self.open_seats: frozenset[Seat] = frozenset()  # whose small hands are face up
        self.pieces = [Piece(Seat(order % 4), CardPlace(Zone.PACK, order=order)) for order in range(len(PACK))]
        self.dealer: Seat | None = None
        self.trump: Suit | None = None
        self.trumps_known = False  # until then, `trump` is None whatever is to come
        self.turn: Seat | None = None
        self.trick: Trick | None = None
        self.won: Pair = (0, 0)
        self.score: Pair = (0, 0)
        self.score_before: Pair = (0, 0)
        self.games: Pair = (0, 0)
        self.counting = Tween()  # the counters on their way from `score_before`
        self.gleam = Tween()
        self.moods: Moods = ()
        self.banner: Banner | None = None
        self.banner_time = Tween()
        self.focus: Card | None = None
        self.marked: Card | None = None  # by a hint or the review
        self.playable: tuple[Card, ...] | None = None  # the rest of the hand is dimmed
        self.has_panel = False
        self.has_curtain = False  # so the large hand comes and goes, and the chairs must not move with it
        self.in_motion: set[Piece] = set()
        self._alone = len(at_the_screen(players)) <= 1
        self._no_hand = bool(people_among(players)) and not at_the_screen(players)  # all are on phones

    @property
    def layout(self) -> Layout:
        canvas = self.canvas
        south_is_large = self._alone and not self.has_curtain and self.viewer is Seat.SOUTH
        no_hand = self._no_hand and self.viewer is None
        return Layout.of(*canvas.box.size, canvas.upright, self.has_panel, south_is_large, no_hand)

    @property
    def heading(self) -> str:
        """The title, or the name of the rules. It stands under the trumps, so need not say how they are chosen."""
        return self.title() or rules_title(replace(self.sight.match.rules, trumps=Trumps.TURNED))

    @property
    def moving(self) -> bool:
        return bool(self.in_motion or self.banner) or not (self.counting.done and self.gleam.done)

    @property
    def turn_up_place(self) -> CardPlace:
        assert self.dealer is not None
        return CardPlace(Zone.TURN_UP, self.dealer, among=self.dealer in self.open_seats)

    def dealt_to(self, seat: Seat) -> list[Piece]:
        return self.pieces[seat::4]

    def piece(self, card: Card) -> Piece:
        """The piece of a card that has been seen."""
        return next(piece for piece in self.pieces if piece.card == card)

    def reveal(self, seat: Seat, card: Card) -> Piece:
        """If `card` was hidden, one of the seat's backs becomes it: any one, so that the gap tells nothing."""
        pieces = self.dealt_to(seat)
        if card not in [piece.card for piece in pieces]:
            backs = [piece for piece in pieces if not piece.card]
            backs[crc32(str(card).encode()) % len(backs)].card = card
        return self.piece(card)

    def pieces_in(self, zone: Zone, seat: Seat | None = None) -> list[Piece]:
        there = [piece for piece in self.pieces if piece.place.zone is zone and seat in (None, piece.place.seat)]
        return sorted(there, key=lambda piece: piece.place.order)

    def cards_in(self, zone: Zone, seat: Seat | None = None) -> list[Card]:
        return [piece.card for piece in self.pieces_in(zone, seat) if piece.card]

    def held_by(self, seat: Seat) -> list[Piece]:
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

    def hold(self, seat: Seat, pieces: list[Piece], ticks: float, *, stagger: float = 0) -> None:
        """Arrange `pieces` as the hand of `seat`. Backs that may now be seen turn over where they lie."""
        zone = self._zone_of_hand(seat)
        pieces = sorted(pieces, key=lambda piece: piece.place.order)
        split = 0
        if zone is Zone.FAN:
            for piece in pieces:
                piece.forget()
        else:
            known = [piece.card for piece in self.dealt_to(seat)]
            new = iter(self._in_order(card for card in self.sight.held(seat) if card not in known))
            for piece in pieces:
                piece.card = piece.card or next(new)
            held = {piece.card for piece in pieces if piece.card}
            whole = self._in_order(held.union(self.sight.dealt(seat)))  # so that each suit keeps its place and its row
            pieces = [self.piece(card) for card in whole if card in held]
            split = len(held.intersection(whole[: row_break(whole)]))
        for order, piece in enumerate(pieces):
            place = CardPlace(zone, seat, order, len(pieces), split)
            self.move(piece, place, zone is not Zone.FAN, ticks, delay=order * stagger)

    def _zone_of_hand(self, seat: Seat) -> Zone:
        if seat is self.viewer:
            return Zone.HAND
        return Zone.OPEN if seat in self.open_seats else Zone.FAN

    def show_hand(self, ticks: float = 0, *, trick_stays: bool = False) -> None:
        """Send every card to where it rests in the `sight`. With `trick_stays` the last trick is not yet gathered."""
        sight = self.sight
        self.dealer = sight.dealer
        self.trump = sight.trump
        self.trumps_known = True
        self.turn = None if sight.over else sight.trick.turn
        self.trick = sight.tricks[-1] if trick_stays else sight.trick
        self.won = (0, 0)
        gathered = sight.tricks[:-1] if trick_stays else sight.tricks
        for trick in gathered:
            self.stack(trick, ticks)
        for order, (seat, card) in enumerate(self.trick.plays):
            self.move(self.reveal(seat, card), CardPlace(Zone.TRICK, seat, order), True, ticks)
        laid = set(sight.plays)
        if sight.turn_up and len(sight.plays) < 3:  # the dealer has not yet taken it up
            self.move(self.reveal(sight.dealer, sight.turn_up), self.turn_up_place, True, ticks)
            laid.add(sight.turn_up)
        for seat in Seat:
            self.hold(seat, [piece for piece in self.dealt_to(seat) if piece.card not in laid], ticks)

    def show_score(self) -> None:
        games = [game.winner for game in self.sight.match.games]
        self.score_before = self.score
        self.score = self.sight.score
        self.counting = Tween(0 if self.sight.over else 34)
        self.games = games.count(Side.NORTH_SOUTH), games.count(Side.EAST_WEST)

    def prepare(self, coming: Iterable[Card] = ()) -> None:
        """Have the pictures that will be needed made meanwhile, the earliest first: those `coming` to the middle."""
        layout, sight = self.layout, self.sight
        known = [card for seat in Seat for card in sight.held(seat)]
        people = [card for seat in people_among(self.players) or [Seat.SOUTH] for card in sight.held(Seat(seat))]
        large: Iterable[Card] = people
        if not self.open_seats:
            large = () if self._no_hand else PACK  # behind a curtain it may be any
        wanted: list[tuple[Iterable[Card | None], float]] = [
            (coming, layout.trick_height),
            *(([None], height) for height in (SMALL, layout.trick_height, PILED)),
            ([None, sight.turn_up], layout.source(SHOWN, face=True)),
            (large, layout.hand_height),
            (known if self.open_seats - {self.viewer} else (), layout.open_height),
            ([sight.turn_up, *known], layout.trick_height),
        ]
        pictures = ((card, height) for cards, height in wanted for card in cards)
        self.canvas.prepare(pictures, large_indices=layout.large_indices)

    def stack(self, trick: Trick, ticks: float) -> None:
        """Put a trick on its winners' pile, and count it."""
        side = trick.winner.side
        for seat, card in trick.plays:
            self.move(self.reveal(seat, card), CardPlace(Zone.PILE, Seat(side), self.won[side]), False, ticks)
        self.won = one_more(self.won, side)

    def show_to(self, viewer: Seat | None) -> None:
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
        for tween in (self.counting, self.gleam, self.banner_time):
            tween.advance(ticks)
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

    def _in_order(self, cards: Iterable[Card]) -> list[Card]:
        return hand_order(cards, self.trump, self.settings())

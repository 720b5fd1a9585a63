"""The table as it is shown on the screen."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from zlib import crc32

from whist.engine import PACK, Card, Seat, Side, Suit, Trick, Trumps
from whist.engine.deals import ROTATIONS
from whist.engine.seats import Pair
from whist.model.hand_order import row_break
from whist.model.player import Player, at_the_screen, people_among
from whist.table.narrator import narrator_of
from whist.table.sight import Sight
from whist.ui.paint.cameo import expressions
from whist.ui.paint.canvas import Canvas
from whist.ui.paint.tween import Tween
from whist.ui.table.layout import PILED, SHOWN, SMALL, CardPlace, Layout, Zone
from whist.ui.table.moods import Mood, Moods
from whist.ui.table.picture import CardPicture
from whist.ui.table.piece import Piece
from whist.words.names import rules_title
from whist.words.phrase import Wording


def one_more(counts: Pair, side: Side) -> Pair:
    """The two sides' `counts`, with one added for `side`."""
    north_south, east_west = counts
    return (north_south + 1, east_west) if side is Side.NORTH_SOUTH else (north_south, east_west + 1)


class TablePicture(CardPicture):
    """All that is drawn of classic whist: the cards, the sides' scores and whose turn it is."""

    sight: Sight  # given by whoever watches the session, before anything is drawn
    viewer: Seat | None
    open_seats: frozenset[Seat]

    def __init__(self, canvas: Canvas, players: tuple[Player, ...], viewer: Seat | None) -> None:
        super().__init__(canvas, players, viewer)
        self.narrator = narrator_of(players)
        self.title: Wording = str  # in place of the rules' own
        self.in_place_of_points: tuple[Wording, ...] = ()  # a line for each side, where only tricks count
        self.dealer: Seat | None = None
        self.turn: Seat | None = None
        self.trick: Trick | None = None
        self.won: Pair = (0, 0)
        self.score: Pair = (0, 0)
        self.score_before: Pair = (0, 0)
        self.games: Pair = (0, 0)
        self.counting = Tween()  # the counters on their way from `score_before`
        self.moods: Moods = ()
        self.has_panel = False
        self.nearest = Seat.SOUTH  # whose chair is at the foot
        self.partner = Seat.NORTH if people_among(players) == (Seat.SOUTH,) else None  # who is labelled so
        self._alone = len(at_the_screen(players)) <= 1

    @property
    def layout(self) -> Layout:
        canvas = self.canvas
        south_is_large = self._alone and not self.has_curtain and self.viewer is self.nearest
        no_hand = self._no_hand and self.viewer is None
        return Layout.of(*canvas.box.size, canvas.upright, self.has_panel, south_is_large, no_hand, self.nearest)

    @property
    def sides(self) -> tuple[Side, Side]:
        """In the order of their boards, from the left. Any columns of figures keep to it."""
        return self.nearest.side, self.nearest.side.other

    @property
    def heading(self) -> str:
        """The title, or the name of the rules. It stands under the trumps, so need not say how they are chosen."""
        return self.title() or rules_title(replace(self.sight.match.rules, trumps=Trumps.TURNED))

    @property
    def moving(self) -> bool:
        return super().moving or not self.counting.done

    @property
    def best_card(self) -> Card | None:
        return self.trick.best if self.trick and self.trick.cards else None

    @property
    def has_tricks(self) -> bool:
        return bool(self.sight.tricks)

    @property
    def rotation(self) -> Sequence[Suit | None]:
        if self.sight.turn_up:
            return ()
        rotation = ROTATIONS.get(self.sight.match.rules.trumps, ())
        return rotation if self.trump in rotation else (self.trump,)

    @property
    def turn_up_place(self) -> CardPlace:
        assert self.dealer is not None
        return CardPlace(Zone.TURN_UP, self.dealer, among=self.dealer in self.open_seats)

    def name(self, seat: int) -> str:
        return self.narrator.name(Seat(seat))

    def legal_cards(self, seat: int) -> tuple[Card, ...]:
        return self.sight.view(Seat(seat)).legal

    def dealt_to(self, seat: Seat) -> list[Piece]:
        return self.pieces[seat::4]

    def reveal(self, seat: Seat, card: Card) -> Piece:
        """If `card` was hidden, one of the seat's backs becomes it: any one, so that the gap tells nothing."""
        pieces = self.dealt_to(seat)
        if card not in [piece.card for piece in pieces]:
            backs = [piece for piece in pieces if not piece.card]
            backs[crc32(str(card).encode()) % len(backs)].card = card
        return self.piece(card)

    def hold(self, seat: int, pieces: list[Piece], ticks: float, *, stagger: float = 0) -> None:
        seat = Seat(seat)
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
        faces = []
        for seat, player in zip(Seat, self.players, strict=True):
            faces += expressions(player, layout.chairs[seat].cameo, Mood, turned=self.turns_to_watch(seat))
        self.canvas.prepare(pictures, faces, large_indices=layout.large_indices)

    def turns_to_watch(self, seat: Seat) -> bool:
        """Whether that cameo has to turn to face the trick."""
        return self.layout.chairs[seat].cameo.centerx > self.layout.centre[0]

    def stack(self, trick: Trick, ticks: float) -> None:
        """Put a trick on its winners' pile, and count it."""
        side = trick.winner.side
        for seat, card in trick.plays:
            self.move(self.reveal(seat, card), CardPlace(Zone.PILE, Seat(side), self.won[side]), False, ticks)
        self.won = one_more(self.won, side)

    def update(self, ticks: float) -> None:
        super().update(ticks)
        self.counting.advance(ticks)

"""A round table as it is shown on the screen."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

from whist.engine import PACK, Card, Suit
from whist.games.public_hand import PublicHand
from whist.games.sight import GameSight
from whist.model.player import Player, at_the_screen
from whist.table.company import Company
from whist.table.game_narrator import GameNarrator
from whist.ui.paint.cameo import expressions
from whist.ui.paint.canvas import Canvas
from whist.ui.paint.tween import Tween
from whist.ui.round_table.layout import RoundLayout
from whist.ui.table.layout import PILED, SHOWN, SMALL, CardPlace, Zone
from whist.ui.table.moods import Mood
from whist.ui.table.picture import CardPicture
from whist.ui.table.piece import Piece
from whist.words.games.names import variant_title
from whist.words.phrase import Wording

FACE_UP = CardPlace(Zone.TURN_UP, order=len(PACK), among=1)  # on the rest of the pack
_HELD = Zone.HAND, Zone.OPEN, Zone.FAN


class Call(NamedTuple):
    """Something that a player has just said, such as a bid, in a bubble by their chair."""

    seat: int
    words: Wording


class RoundPicture(CardPicture):
    """All that is drawn of a game in which each plays alone. It is made from a `GameSight`, and nothing else."""

    sight: GameSight  # given by whoever watches the session, before anything is drawn
    hand: PublicHand  # as far as the director has shown it

    def __init__(self, canvas: Canvas, players: tuple[Player, ...], viewer: int | None) -> None:
        super().__init__(canvas, players, viewer)
        self.company = Company(players, is_classic=False)
        self.narrator = GameNarrator(players)
        self.title: Wording = str  # in place of the game's own
        self.score = (0,) * len(players)
        self.turn: int | None = None
        self.moods: dict[int, Mood] = {}
        self.leaving: dict[int, Tween] = {}  # the seats that have just been knocked out, as they fade
        self.cheered: tuple[int, ...] = ()  # the seats that a star is shown on
        self.call: Call | None = None
        self.call_time = Tween()
        self._headroom = 0
        self._nearest = (*at_the_screen(players), self.company.main_seat)[0]  # whose chair is at the foot

    @property
    def layout(self) -> RoundLayout:
        canvas = self.canvas
        no_hand = self._no_hand and self.viewer is None
        has_stock = bool(self.sight.public.shown)
        return RoundLayout.round(
            canvas.box.size, canvas.upright, len(self.players), self._nearest, no_hand, has_stock, self._headroom
        )

    @property
    def heading(self) -> str:
        return self.title() or variant_title(self.sight.rules.name)

    @property
    def best_card(self) -> Card | None:
        return self.hand.trick.best if self.hand.trick.plays and self.pieces_in(Zone.TRICK) else None

    @property
    def has_tricks(self) -> bool:
        return bool(self.sight.public.tricks)

    @property
    def rotation(self) -> Sequence[Suit | None]:
        return () if self.sight.public.turn_up else (self.trump,)

    @property
    def moving(self) -> bool:
        return super().moving or self.call is not None or not all(fade.done for fade in self.leaving.values())

    def exhibit(self) -> None:
        """Lay it for onlookers: nobody holds a hand, and a strip is kept clear along the top."""
        self.viewer = None
        self._no_hand = True
        self._headroom = 64

    def name(self, seat: int) -> str:
        return self.narrator.name(seat)

    def legal_cards(self, seat: int) -> tuple[Card, ...] | None:
        view = self.sight.views[seat]
        cards = tuple(move for move in view.legal if isinstance(move, Card)) if view else ()
        return cards or None

    def reveal(self, seat: int, card: Card) -> Piece:
        """If `card` was hidden, one of the seat's backs becomes it: any one, so that the gap tells nothing."""
        pieces = self.held_by(seat)
        if card not in [piece.card for piece in pieces]:
            pieces[crc32(str(card).encode()) % len(pieces)].card = card
        return self.piece(card)

    def hold(self, seat: int, pieces: list[Piece], ticks: float, *, stagger: float = 0) -> None:
        zone = self._zone_of_hand(seat)
        pieces = sorted(pieces, key=lambda piece: piece.place.order)
        if zone is Zone.FAN:
            for piece in pieces:
                piece.forget()
        else:
            known = [piece.card for piece in pieces]
            new = iter(self._in_order(card for card in self.sight.held(seat) if card not in known))
            for piece in pieces:
                piece.card = piece.card or next(new)
            pieces = [self.piece(card) for card in self._in_order(piece.card for piece in pieces if piece.card)]
        for order, piece in enumerate(pieces):
            place = CardPlace(zone, seat, order, len(pieces))
            self.move(piece, place, zone is not Zone.FAN, ticks, delay=order * stagger)

    def show_hand(self, ticks: float = 0) -> None:
        hand = self.hand = self.sight.public
        self.trump = hand.trump
        self.trumps_known = hand.chooser is None
        self.score = self.sight.score
        self.turn = hand.turn
        self.moods = {}
        self.leaving = {}
        self.cheered = self.sight.winners
        spare = list(self.pieces)
        for card, place in sorted(self._resting_places(), key=lambda wanted: wanted[0] is None):
            piece = min(spare, key=lambda each: _distance(each, card, place))
            spare.remove(piece)
            piece.card = card
            piece.covered = False
            self.move(piece, place, card is not None, ticks)
        for piece in spare:
            self.put_away(piece, 0)

    def put_away(self, piece: Piece, seat: int) -> None:
        """Take a card of a finished trick out of sight."""
        piece.forget()
        piece.place = CardPlace(Zone.PILE, seat)
        piece.flight = Tween()
        piece.covered = True

    def prepare(self, coming: Iterable[Card] = ()) -> None:
        layout = self.layout
        known = [card for seat in range(len(self.players)) for card in self.sight.held(seat)]
        turn_up = self.sight.public.turn_up
        wanted: list[tuple[Iterable[Card | None], float]] = [
            (coming, layout.trick_height),
            *(([None], height) for height in (SMALL, layout.trick_height, PILED)),
            ([None, turn_up], layout.source(SHOWN, face=True)),
            (known, layout.hand_height),
            ([turn_up, *known], layout.trick_height),
        ]
        pictures = ((card, height) for cards, height in wanted for card in cards)
        faces = []
        for seat, player in enumerate(self.players):
            faces += expressions(player, layout.seats[seat].cameo, [Mood.PLEASED], turned=self.turns_to_watch(seat))
        self.canvas.prepare(pictures, faces, large_indices=layout.large_indices)

    def turns_to_watch(self, seat: int) -> bool:
        """Whether that cameo has to turn to face the trick."""
        return self.layout.seats[seat].box.centerx > self.layout.centre[0] + 1

    def update(self, ticks: float) -> None:
        super().update(ticks)
        for tween in (self.call_time, *self.leaving.values()):
            tween.advance(ticks)
        if self.call_time.done:
            self.call = None

    def _resting_places(self) -> list[tuple[Card | None, CardPlace]]:
        """Every card that is in sight, with None for a back."""
        hand = self.sight.public
        places: list[tuple[Card | None, CardPlace]] = []
        for order, (seat, card) in enumerate(hand.trick.plays):
            places.append((card, CardPlace(Zone.TRICK, seat, order)))
        for seat, count in enumerate(hand.held):
            zone = self._zone_of_hand(seat)
            cards: Sequence[Card | None] = [None] * count
            if zone is not Zone.FAN:
                cards = self._in_order(self.sight.held(seat))
            places += [(card, CardPlace(zone, seat, order, count)) for order, card in enumerate(cards)]
        face_up = hand.face_up if hand.shown else hand.turn_up
        undealt = hand.stock if hand.shown else len(PACK) - sum(hand.sizes)
        if face_up:
            places.append((face_up, FACE_UP))
            undealt -= 1
        return places + [(None, CardPlace(Zone.TURN_UP, order=order)) for order in range(undealt)]


def _distance(piece: Piece, card: Card | None, place: CardPlace) -> tuple[bool, ...]:
    """How badly `piece` would do for that card in that place. It is best if nothing has to change."""
    in_the_same_hand = piece.place.zone in _HELD and place.zone in _HELD and piece.place.seat == place.seat
    is_another_card = piece.card not in (card, None)
    return is_another_card, piece.card != card, piece.place != place, not in_the_same_hand, not piece.covered

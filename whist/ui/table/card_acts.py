"""The animations that every kind of whist has: the shuffle, a card's flight, and a trick pushed together."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from whist.engine import Card
from whist.ui.paint.tween import Tween
from whist.ui.shell.audio import Audio
from whist.ui.table.layout import CardPlace, Zone
from whist.ui.table.picture import Banner, CardPicture
from whist.ui.table.piece import Piece
from whist.words.phrase import Wording

TRICK_SEEN = 26  # ticks: over 0.4 s
PictureKind = TypeVar("PictureKind", bound=CardPicture)


class Unhurried(NamedTuple):
    """A wait that no speed and no key shortens."""

    ticks: int


Act = Iterator[float | Unhurried]


class CardActs(Generic[PictureKind]):
    """The maker of acts. An act is a generator that moves cards and yields the ticks to wait, at normal speed."""

    def __init__(self, table: PictureKind, audio: Audio) -> None:
        self.table = table
        self.linger = 0.0  # ticks more that each trick lies on the table, to be read about
        self._sound = audio.play

    def _shuffle_pack(self) -> Act:
        table = self.table
        pack = sorted(table.pieces, key=lambda piece: piece.place)
        for piece in pack:
            piece.card = None
        if len(table.pieces_in(Zone.PACK)) < len(pack):
            self._sound("sweep")
            self._square(pack, 22)
            yield 24
        if table.settings().reduced_motion:
            return
        self._square(pack[:26], 10, packet=-1)
        self._square(pack[26:], 10, packet=1)
        yield 12
        self._sound("riffle")
        pack = [piece for pair in zip(pack[:26], pack[26:], strict=True) for piece in pair]
        for order, piece in enumerate(pack):
            table.move(piece, CardPlace(Zone.PACK, order=order), False, 7, arc=8)
            yield 0.7
        yield 10
        self._sound("cut")
        self._square(pack[26:], 10, packet=1)
        yield 12
        self._square(pack[26:], 10)
        for order, piece in enumerate(pack[:26], 26):
            table.move(piece, CardPlace(Zone.PACK, order=order), False, 12, arc=34)
        yield 16

    def _hold_up(self, piece: Piece, card: Card) -> Act:
        """Lift a back to the middle, and turn it over."""
        piece.card = card
        self.table.move(piece, CardPlace(Zone.SHOWN), False, 16)
        yield 18
        self._sound("flip")
        self.table.move(piece, CardPlace(Zone.SHOWN), True, 16, arc=16)
        yield 12

    def _announce_trumps(self, words: Wording) -> float:
        self.table.trumps_known = True
        return self._announce(Banner(words, kind="trumps"), 84, "trump") - 10

    def _lay_card(self, seat: int, piece: Piece, before: Sequence[Card]) -> Act:
        """Send a card from a hand to the trick, which holds the cards `before`. A ruff lands harder."""
        table = self.table
        assert piece.card
        ruff = bool(before) and piece.card.suit == table.trump != before[0].suit
        table.prepare([piece.card])  # a hidden card's face is not needed until it has turned over
        table.move(piece, CardPlace(Zone.TRICK, seat, len(before)), True, 20, arc=70 if ruff else 26)
        table.hold(seat, table.held_by(seat), 14)
        yield 13
        self._sound("ruff" if ruff else "card")
        if ruff:
            table.shake(before, 10)
        yield 7

    def _show_winner(self) -> Act:
        self.table.gleam = Tween(44)
        yield Unhurried(TRICK_SEEN)
        yield self.linger + (0 if self.table.settings().speed == "fast" else 20)

    def _sweep(self, cards: Sequence[Card], best: Card, winner: int) -> Act:
        """Push a trick together in front of its winner, and turn it over."""
        table = self.table
        self._sound("sweep")
        pieces = [table.piece(card) for card in sorted(cards, key=lambda card: card == best)]
        for order, piece in enumerate(pieces):
            table.move(piece, CardPlace(Zone.SWEPT, winner, order, 1), True, 13)
        yield 13
        for order, piece in enumerate(pieces):
            table.move(piece, CardPlace(Zone.SWEPT, winner, order), True, 4)
        yield 4
        *under, top = pieces
        for piece in under:  # squared under the winner, they can turn with it as one card
            piece.covered = True
        table.move(top, CardPlace(Zone.SWEPT, winner, len(under)), False, 11, arc=10)
        yield 11
        for piece in under:
            piece.up = piece.was_up = False

    def _announce(self, banner: Banner, ticks: float, sound: str = "") -> float:
        self.table.banner = banner
        self.table.banner_time = Tween(ticks)
        if sound:
            self._sound(sound)
        return ticks

    def _square(self, pieces: list[Piece], ticks: float, packet: int = 0) -> None:
        for order, piece in enumerate(pieces):
            self.table.move(piece, CardPlace(Zone.PACK, order=order, among=packet), False, ticks)

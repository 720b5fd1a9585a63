"""The animations at the table, one for each thing that can happen."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from whist.engine import (
    CardPlayed,
    CutForDeal,
    Event,
    GameWon,
    HandScored,
    RubberWon,
    Seat,
    Side,
    Trick,
    TrumpTurned,
    TurnUpTaken,
)
from whist.ui.paint.tween import Tween
from whist.ui.shell.audio import Audio
from whist.ui.table.layout import CardPlace, Zone
from whist.ui.table.moods import after_hand, after_trick
from whist.ui.table.piece import Piece
from whist.ui.table.table import Banner, TablePicture, one_more
from whist.words.events import Happened
from whist.words.phrase import Wording

TRICK_SEEN = 26  # ticks: over 0.4 s


class Unhurried(NamedTuple):
    """A wait that no speed and no key shortens."""

    ticks: int


Act = Iterator[float | Unhurried]


class Acts:
    """The maker of acts. An act is a generator that moves cards and yields the ticks to wait, at normal speed."""

    def __init__(self, table: TablePicture, audio: Audio, linger: Callable[[], float]) -> None:
        """`linger` gives the extra ticks for which a trick lies on the table."""
        self.table = table
        self._narrator = table.narrator
        self._sound = audio.play
        self._linger = linger

    def cut_for_deal(self, event: CutForDeal) -> Act:
        table = self.table
        yield 8
        for number, cut in enumerate(event.cuts):
            for order, (seat, card) in enumerate(cut):
                piece = table.dealt_to(seat)[0]
                piece.card = card
                piece.place = CardPlace(Zone.PACK, order=51)
                table.move(piece, CardPlace(Zone.CUT, seat, order), True, 18)
                self._sound("flip")
                yield 6
            yield 14
            if again := event.cuts[number + 1 :]:
                yield self._announce(Banner(partial(self._narrator.tie, [seat for seat, _ in again[0]])), 76)
            else:
                table.dealer = table.turn = event.dealer
                yield self._announce(Banner(self._headline(event)), 76)
                if self._narrator.tell(event).detail:
                    yield self._announce(Banner(self._detail(event)), 130)
            self._square(table.pieces, 14)
            yield 14

    def shuffle(self) -> Act:
        table = self.table
        table.trump = table.trick = table.turn = None
        table.trumps_known = False
        table.won = (0, 0)
        table.moods = ()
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

    def deal(self) -> Act:
        table = self.table
        deal = table.sight
        table.dealer = deal.dealer
        hands = [table.dealt_to(seat) for seat in Seat]
        order = [(deal.dealer.after(1 + n), n // 4) for n in range(52)]
        self._square([hands[seat][number] for seat, number in reversed(order)], 0)
        for seat, number in order[: 51 if deal.turn_up else 52]:
            zone = Zone.TRAY if seat is table.viewer else Zone.FAN
            table.move(hands[seat][number], CardPlace(zone, seat, number, 13), False, 13)
            if seat.side is Side.NORTH_SOUTH:
                self._sound("deal")
            yield 2.2
        yield 10

    def turn_up(self, event: TrumpTurned) -> Act:
        table = self.table
        piece = table.dealt_to(table.sight.dealer)[-1]
        if event.card:
            piece.card = event.card
            table.move(piece, CardPlace(Zone.SHOWN), False, 16)
            yield 18
            self._sound("flip")
            table.move(piece, CardPlace(Zone.SHOWN), True, 16, arc=16)
            yield 12
        table.trump = event.trump
        table.trumps_known = True
        yield self._announce(Banner(self._headline(event), kind="trumps"), 84, "trump") - 10
        if event.card:
            table.move(piece, table.turn_up_place, True, 20)
            yield 14

    def pick_up(self) -> Act:
        table = self.table
        self._sound("sweep")
        for seat in Seat:
            table.hold(seat, [piece for piece in table.dealt_to(seat) if not piece.card], 11, stagger=2.6)
        yield 44
        table.trick = Trick(table.sight.dealer.left, table.sight.trump)
        table.turn = table.trick.turn

    def play(self, event: CardPlayed) -> Act:
        table, trick = self.table, self.table.trick
        assert trick
        ruff = bool(trick.cards) and event.card.suit == trick.trump != trick.led
        place = CardPlace(Zone.TRICK, event.seat, len(trick.cards))
        table.prepare([event.card])  # a hidden card's face is not needed until it has turned over
        table.move(table.reveal(event.seat, event.card), place, True, 20, arc=70 if ruff else 26)
        table.hold(event.seat, table.held_by(event.seat), 14)
        yield 13
        self._sound("ruff" if ruff else "card")
        if ruff:
            table.shake(trick.cards, 10)
        yield 7
        table.trick = trick.plus(event.card)
        table.turn = table.trick.turn if len(table.trick.cards) < 4 else None

    def take_up(self, event: TurnUpTaken) -> Act:
        self._sound("flip")
        self.table.hold(event.seat, [*self.table.held_by(event.seat), self.table.piece(event.card)], 20)
        yield 20

    def gather(self, trick: Trick) -> Act:
        table = self.table
        table.gleam = Tween(44)
        table.moods = after_trick(trick)
        yield Unhurried(TRICK_SEEN)
        yield self._linger() + (0 if table.settings().speed == "fast" else 20)
        table.trick = Trick(trick.winner, trick.trump)
        self._sound("sweep")
        pieces = [table.piece(card) for card in sorted(trick.cards, key=lambda card: card == trick.best)]
        for order, piece in enumerate(pieces):
            table.move(piece, CardPlace(Zone.SWEPT, trick.winner, order, 1), True, 13)
        yield 13
        for order, piece in enumerate(pieces):
            table.move(piece, CardPlace(Zone.SWEPT, trick.winner, order), True, 4)
        yield 4
        for piece in pieces[:3]:  # squared under the winner, they can turn with it as one card
            piece.covered = True
        table.move(pieces[-1], CardPlace(Zone.SWEPT, trick.winner, 3), False, 11, arc=10)
        yield 11
        for piece in pieces[:3]:
            piece.up = piece.was_up = False
        table.stack(trick, 17)
        yield 14
        table.moods = ()
        table.turn = trick.winner if sum(table.won) < 13 else None

    def score(self, event: HandScored) -> Act:
        table, result = self.table, event.result
        happy = self._narrator.is_ours(result.winner)
        table.moods = after_hand(result.winner)
        if result.slam:
            yield self._announce(Banner(Happened.SLAM, self._detail(event), "slam", happy), 150, "slam")
        yield 8
        table.score_before = result.before
        table.score = result.after
        table.counting = Tween(34)
        if not table.in_place_of_points:
            for _ in range(3):
                self._sound("counter")
                yield 12
        if max(result.after) < table.sight.match.rules.target:
            self._sound("hand")
        yield 12

    def game(self, event: GameWon) -> Act:
        game = event.game
        happy = self._narrator.is_ours(game.winner)
        self.table.games = one_more(self.table.games, game.winner)
        banner = Banner(self._headline(event), self._detail(event), "game", happy)
        yield self._announce(banner, 150, "win" if happy else "loss")
        if game.lurched:
            banner = Banner(Happened.LURCHED, partial(self._narrator.lurch, game), "lurch", happy)
            yield self._announce(banner, 130, "lurch")

    def rubber(self, event: RubberWon) -> Act:
        happy = self._narrator.is_ours(event.rubber.winner)
        banner = Banner(self._headline(event), self._detail(event), "rubber", happy)
        yield self._announce(banner, 190, "rubber" if happy else "")

    def _announce(self, banner: Banner, ticks: float, sound: str = "") -> float:
        self.table.banner = banner
        self.table.banner_time = Tween(ticks)
        if sound:
            self._sound(sound)
        return ticks

    def _headline(self, event: Event) -> Wording:
        return lambda: self._narrator.tell(event).headline

    def _detail(self, event: Event) -> Wording:
        return lambda: self._narrator.tell(event).detail

    def _square(self, pieces: list[Piece], ticks: float, packet: int = 0) -> None:
        for order, piece in enumerate(pieces):
            self.table.move(piece, CardPlace(Zone.PACK, order=order, among=packet), False, ticks)

"""The animations of classic whist, one for each thing that can happen."""

from functools import partial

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
from whist.engine.cards import ACE
from whist.ui.paint.tween import Tween
from whist.ui.shell.audio import Audio
from whist.ui.table.card_acts import Act, CardActs
from whist.ui.table.layout import CardPlace, Zone
from whist.ui.table.moods import after_hand, after_trick
from whist.ui.table.picture import Banner
from whist.ui.table.table import TablePicture, one_more
from whist.words.events import Happened
from whist.words.phrase import Wording


class Acts(CardActs[TablePicture]):
    """The maker of classic whist's acts."""

    def __init__(self, table: TablePicture, audio: Audio) -> None:
        super().__init__(table, audio)
        self._narrator = table.narrator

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
                tie = Happened.TIE_OF_ACES if any(card.rank == ACE for _, card in cut) else Happened.TIE
                tied = [seat for seat, _ in again[0]]
                yield self._announce(Banner(tie, partial(self._narrator.cut_again, tied)), 100)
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
        yield from self._shuffle_pack()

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
            yield from self._hold_up(piece, event.card)
        table.trump = event.trump
        yield self._announce_trumps(self._headline(event))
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
        yield from self._lay_card(event.seat, table.reveal(event.seat, event.card), trick.cards)
        table.trick = trick.plus(event.card)
        table.turn = table.trick.turn if len(table.trick.cards) < 4 else None

    def take_up(self, event: TurnUpTaken) -> Act:
        self._sound("flip")
        self.table.hold(event.seat, [*self.table.held_by(event.seat), self.table.piece(event.card)], 20)
        yield 20

    def gather(self, trick: Trick) -> Act:
        table = self.table
        table.moods = after_trick(trick)
        yield from self._show_winner()
        table.trick = Trick(trick.winner, trick.trump)
        yield from self._sweep(trick.cards, trick.best, trick.winner)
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

    def _headline(self, event: Event) -> Wording:
        return lambda: self._narrator.tell(event).headline

    def _detail(self, event: Event) -> Wording:
        return lambda: self._narrator.tell(event).detail

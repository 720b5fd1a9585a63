"""The animations at a round table, one for each thing that can happen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from whist.engine import Card
from whist.games import events
from whist.games.cut import PackCut
from whist.games.match import dealing_order
from whist.games.moves import Knock, NameTrumps
from whist.games.public_hand import PublicHand, ScoreLine, TableTrick
from whist.games.variant import seats_with_most
from whist.table.game_narrator import exact_bidders
from whist.ui.paint.tween import Tween
from whist.ui.round_table.picture import FACE_UP, Call, RoundPicture
from whist.ui.table.card_acts import Act, CardActs
from whist.ui.table.layout import CardPlace, Zone
from whist.ui.table.moods import Mood
from whist.ui.table.picture import Banner
from whist.ui.table.piece import Piece
from whist.words.games.narration import InGame, OnRoundTable
from whist.words.phrase import Wording


class RoundActs(CardActs[RoundPicture]):
    """The maker of the acts of German, knock-out and nomination whist."""

    def cut(self, event: events.DealerCut | events.ChooserCut) -> Act:
        """The cards are cut from the pack, or once the deal is over from what is left of it."""
        table = self.table
        pack = table.pieces_in(Zone.PACK) or table.pieces_in(Zone.TURN_UP)
        yield 8
        for number, cards in enumerate(event.cut.rounds):
            taken = [(piece, piece.place) for piece in pack[-len(cards) :]]
            for order, ((seat, card), (piece, _)) in enumerate(zip(cards, taken, strict=True)):
                piece.card = card
                table.move(piece, CardPlace(Zone.CUT, seat, order), True, 18)
                self._sound("flip")
                yield 6
            yield 14
            yield self._announce(Banner(self._after_cut(event, event.cut, number)), 76)
            for piece, place in taken:
                table.move(piece, place, False, 14)
            yield 14
            for piece, _ in taken:
                piece.forget()

    def deal(self, event: events.HandDealt) -> Act:
        table = self.table
        dealt = table.sight.public
        table.hand = replace(PublicHand.dealt(event.dealer, event.sizes), bids=dealt.bids, dogs=dealt.dogs)
        table.trump = table.turn = None
        table.trumps_known = False
        table.moods = {}
        table.leaving = {}
        table.cheered = ()
        yield from self._shuffle_pack()
        pack = table.pieces_in(Zone.PACK)
        given = [0] * len(event.sizes)
        for number, seat in enumerate(dealing_order(table.hand)):
            zone = Zone.TRAY if seat == table.viewer else Zone.FAN
            table.move(pack.pop(), CardPlace(zone, seat, given[seat], event.sizes[seat]), False, 13)
            given[seat] += 1
            if number % 2 == 0:
                self._sound("deal")
            yield 2.6
        yield 10
        for order, piece in enumerate(pack):
            table.move(piece, CardPlace(Zone.TURN_UP, order=order), False, 18)
        yield 18

    def set_trumps(self, event: events.TrumpsSet) -> Act:
        table = self.table
        piece = table.pieces_in(Zone.TURN_UP)[-1]
        if event.card:
            yield from self._hold_up(piece, event.card)
        table.trump = event.trump
        yield self._announce_trumps(self._told(event))
        if event.card:
            table.move(piece, FACE_UP, True, 20)
            yield 14

    def pick_up(self) -> Act:
        table = self.table
        self._sound("sweep")
        for seat in range(len(table.players)):
            table.hold(seat, table.pieces_in(Zone.TRAY, seat) + table.held_by(seat), 11, stagger=2.6)
        yield 18 + 2 * max(table.hand.sizes)
        table.hand = table.sight.public
        table.turn = table.hand.turn

    def move(self, event: events.Moved) -> Act:
        table = self.table
        seat, move = event.seat, event.move
        before = table.hand
        if isinstance(move, Card):
            yield from self._lay_card(seat, table.reveal(seat, move), before.trick.cards)
            table.hand = replace(before, trick=before.trick._replace(plays=(*before.trick.plays, (seat, move))))
        elif isinstance(move, Knock):
            table.hand = replace(before, trick=before.trick._replace(knocks=(*before.trick.knocks, seat)))
            yield self._call(seat, OnRoundTable.KNOCKED, "knock")
        elif isinstance(move, NameTrumps):
            table.trump = move.suit
            yield self._announce_trumps(self._told(event))
            table.arrange_hands()
        else:
            table.hand = before.after(move)
            yield self._call(seat, partial(str, move.tricks), "counter")
        after = before.after(move)
        ends_trick = len(after.tricks) > len(before.tricks)
        table.turn = None if ends_trick else after.turn
        if not ends_trick:
            table.hand = after

    def gather(self, trick: TableTrick) -> Act:
        table = self.table
        table.moods = {trick.winner: Mood.PLEASED}
        yield from self._show_winner()
        pieces = [table.piece(card) for card in trick.cards]
        top = table.piece(trick.best)
        yield from self._sweep(trick.cards, trick.best, trick.winner)
        table.move(top, CardPlace(Zone.PILE, trick.winner), False, 14)
        yield 14
        for piece in pieces:
            table.put_away(piece, trick.winner)
        table.hand = replace(table.sight.public, stock=table.hand.stock)  # until the draw has been shown
        table.turn = table.hand.turn
        table.moods = {}

    def draw(self, event: events.CardsDrawn) -> Act:
        """The trick's winner takes the face-up card, the other takes the next unseen, and one more is turned."""
        table = self.table
        yield from self._take(table.piece(event.taken), event.winner)
        for seat in table.hand.round_from(event.winner)[1:]:
            yield from self._take(table.pieces_in(Zone.TURN_UP)[-1], seat)
        table.hand = table.sight.public
        if event.turned is None:
            yield self._announce(Banner(InGame.STOCK_IS_GONE), 110, "trump")
            return
        piece = table.pieces_in(Zone.TURN_UP)[-1]
        piece.card = event.turned
        table.prepare([event.turned])
        self._sound("flip")
        table.move(piece, FACE_UP, True, 16, arc=16)
        yield 18

    def score(self, event: events.HandEnded) -> Act:
        table, line = self.table, event.line
        exact = exact_bidders(line)
        table.moods = _moods(line)
        table.cheered = tuple(exact)
        table.leaving = {seat: Tween(70) for seat in line.out}
        table.score = line.score
        told = self._told(event)
        if self._concerns_the_room(exact):
            yield self._announce(Banner(told, InGame.TEN_MORE, "moment"), 110, "exact")
        elif line.out:
            yield self._announce(Banner(told, InGame.OUT_RULE, "lurch", happy=False), 130, "out")
        elif line.dogs:
            yield self._announce(Banner(told, InGame.DOGS_RULE, "moment", happy=False), 130, "knock")
        else:
            self._sound("hand")
            yield 40

    def end_match(self, event: events.MatchEnded) -> Act:
        happy = self._concerns_the_room(event.winners)
        self.table.cheered = event.winners
        banner = Banner(self._told(event), lambda: self.table.heading, "game", happy)
        yield self._announce(banner, 160, "win" if happy else "loss")

    def _take(self, piece: Piece, seat: int) -> Act:
        """A card leaves the stock for a hand. It is held a moment on the way, so that the eye can follow."""
        table = self.table
        self._sound("draw")
        table.move(piece, CardPlace(Zone.SWEPT, seat), piece.up, 14, arc=20)
        yield 18
        table.hold(seat, [*table.held_by(seat), piece], 14)
        yield 8

    def _call(self, seat: int, words: Wording, sound: str) -> float:
        self.table.call = Call(seat, words)
        self.table.call_time = Tween(46)
        self._sound(sound)
        return 40

    def _concerns_the_room(self, seats: Sequence[int]) -> bool:
        """Whether one of them is a person, or there are only onlookers."""
        people = self.table.narrator.people
        return any(seat in people or not people for seat in seats)

    def _after_cut(self, event: events.VariantEvent, cut: PackCut, number: int) -> Wording:
        again = cut.rounds[number + 1 :]
        if again:
            return lambda: InGame.CUT_AGAIN(names=self.table.narrator.names(seat for seat, _ in again[0]))
        return self._told(event)

    def _told(self, event: events.VariantEvent) -> Wording:
        return partial(self.table.narrator.tell, event)


def _moods(line: ScoreLine) -> dict[int, Mood]:
    """How each takes a finished hand."""
    pleased = exact_bidders(line) if line.bids else seats_with_most(line.tricks)
    missed = [seat for seat in range(len(line.bids)) if seat not in pleased]
    return dict.fromkeys((*missed, *line.out, *line.dogs), Mood.VEXED) | dict.fromkeys(pleased, Mood.PLEASED)

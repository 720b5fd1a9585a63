"""The play in words, for one seat or a watcher."""

from collections.abc import Iterator

from whist.engine import Card, Seat
from whist.net import messages
from whist.net.feed import SeatFeed
from whist.net.games.view import ShownGame
from whist.net.replies import CardNote, OfferButton, PlayWords, SheetView
from whist.net.table_data import MovesData, SightData
from whist.table.actions import Finish, Hint
from whist.table.events import Hinted, MoveHinted
from whist.table.host import Host
from whist.table.host_events import Phase
from whist.table.tally import next_partner, tally
from whist.words.games.narration import OnRoundTable
from whist.words.names import SIGNS, card_sign
from whist.words.people import TallyWords
from whist.words.phones import AboutSeat, OnPhone, Turned
from whist.words.reasons import Listener
from whist.words.refusals import Refuse
from whist.words.table import OnTable, Tools

_SIGNS = {str(suit): sign for suit, sign in SIGNS.items()}


class PlayView:
    """Builds the moves and the `PlayWords` that are the same in every game, from a `ShownGame` and the host's state."""

    def __init__(self, host: Host, you: int | None, shown: ShownGame, feed: SeatFeed) -> None:
        assert host.session, "no hand has been dealt"
        self._host = host
        self._seating = host.seating
        self._session = host.session
        self._you = you
        self._shown = shown
        self._game = shown.game
        self._feed = feed
        self._stand_in = None if you is None else host.seating.stand_in(you)
        self._is_your_turn = you is not None and host.awaited == you and not host.paused and not self._stand_in
        self.sight: SightData = shown.sight
        self.moves = shown.game.moves() if self._is_your_turn else MovesData()

    def words(self) -> PlayWords:
        hint = None if self._you is None else self._feed.hints.get(self._you)
        weighed = None if self._you is None else self._feed.weighed.get(self._you)
        return PlayWords(
            status=self._status(),
            news=self._shown.last_move,
            why_not=self._why_not(),
            caption=self._shown.caption,
            boards=self._shown.boards,
            tags=self._shown.tags,
            trumps=self._shown.trumps,
            hint=self._note_of(hint) if hint else None,
            weighed=CardNote(str(weighed.card), weighed.say()) if weighed else None,
            offers=[] if self._you is None else list(self._offers(self._you)),
            summary=self._sheet(),
        )

    def _note_of(self, hint: Hinted | MoveHinted) -> CardNote:
        if isinstance(hint, Hinted):
            card = hint.reason.card
            return CardNote(str(card), f"{card_sign(card)}  {hint.reason.say(Listener(self._seating.name_at))}")
        if isinstance(hint.move, Card):
            return CardNote(str(hint.move), f"{card_sign(hint.move)}  {hint.reason()}")
        return CardNote(None, hint.reason())

    def _why_not(self) -> str:
        if self._is_your_turn:
            return self._game.why_not()
        if self._host.paused:
            return Turned.PAUSED()
        if self._stand_in:
            return Turned.STOOD_IN()
        return Turned.NOT_YET() if self.sight.turn == self._you else Refuse.OUT_OF_TURN()

    def _status(self) -> str:
        sight = self.sight
        awaited = self._host.awaited
        if self._host.paused:
            return Turned.PAUSED()
        if self._stand_in:
            return OnPhone.STANDING_IN(character=self._stand_in.shown_name)
        if self._is_your_turn:
            return OnTable.THINKING() if self._session.hint_is_wanted else self._game.prompt()
        if awaited is not None:
            phrase = OnPhone.WAITING_AWAY if self._seating.is_away(awaited) else OnPhone.WAITING
            phrase = OnPhone.WAITING_VACANT if self._seating.is_freed(awaited) else phrase
            return phrase(name=self._seating.name_at(awaited))
        if sight.turn is None or (sight.tricks and not sight.trick.plays):
            return self._game.trick_won()
        last_move = self._shown.last_move
        if not last_move:
            return OnPhone.DEALING()
        return last_move if sight.turn == self._you else OnPhone.WHOSE_TURN(name=self._seating.name_at(sight.turn))

    def _offers(self, you: int) -> Iterator[OfferButton]:
        host = self._host
        number = self._feed.number
        if self._stand_in:
            yield OfferButton(OnPhone.RETURN(), messages.ReturnMessage())
        if host.ways_on:
            for way in host.ways_on:
                yield OfferButton(way.label, messages.NextMessage(number, way), ready=not host.paused)
            return
        yield from self._other_moves()
        awaited = host.awaited
        if awaited is not None and self._seating.is_away(awaited) and not host.paused:
            label = AboutSeat.STAND_IN(character=self._seating.understudy(awaited).shown_name)
            yield OfferButton(label, messages.StandInMessage(number, int(awaited)))
        if self._session.options.gives_help and not self._stand_in:
            yield OfferButton(Tools.HINT(), messages.HintMessage(number), ready=self._can(you, Hint()))
            if self._can(you, Finish()):
                yield OfferButton(OnPhone.FINISH(), messages.FinishMessage(number))
        if host.requests.can_give_back(you):
            yield OfferButton(OnPhone.GIVE_BACK(), messages.LeaveMessage())

    def _other_moves(self) -> Iterator[OfferButton]:
        """A button for each move that is not a card."""
        number = self._feed.number
        for bid in self.moves.bids:
            yield OfferButton(str(bid), messages.BidMessage(number, bid))
        for suit in ("S", "H", "D", "C"):
            if suit in self.moves.trumps:
                yield OfferButton(_SIGNS[suit], messages.TrumpsMessage(number, suit))
        if self.moves.knock:
            yield OfferButton(OnRoundTable.KNOCK(), messages.KnockMessage(number))

    def _can(self, you: int, action: Hint | Finish) -> bool:
        return self._is_your_turn and not self._session.refusal(you, action)

    def _sheet(self) -> SheetView | None:
        if self._host.phase is Phase.TALLY:
            sheet = self._tally()
        elif self._host.phase is Phase.SUMMARY:
            sheet = self._game.summary()
        else:
            return None
        if self._host.paused:  # the sheet covers the status, which would say so
            sheet.lines.append(Turned.PAUSED())
        return sheet

    def _tally(self) -> SheetView:
        lines = []
        if self._you is not None and self._session.is_classic:
            partner = next_partner(self._seating.players, Seat(self._you))
            lines.append(TallyWords.YOUR_NEXT(name=self._seating.name_at(partner)))
        return SheetView(
            headline=TallyWords.HEADING(),
            columns=[TallyWords.GAMES(), TallyWords.WON(), TallyWords.POINTS()],
            rows=[[str(cell) for cell in row] for row in tally(self._session.save)],
            total=False,
            lines=lines,
        )

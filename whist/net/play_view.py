"""A match as one seated phone shows it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import asdict

from whist.engine import PACK, Card, CardPlayed, Seat, Side, Suit, Trick, TrickWon, TrumpTurned
from whist.model.hand_order import hand_order
from whist.model.settings import Settings
from whist.net import messages
from whist.net.feed import SeatFeed
from whist.net.replies import (
    CardNote,
    CardView,
    ChairView,
    HeldCard,
    OfferButton,
    PlayedCard,
    PlayReply,
    SheetView,
    SideView,
    TrumpView,
)
from whist.net.seats_view import sitter_view
from whist.table.actions import Finish, Hint, Play
from whist.table.host import Host
from whist.table.host_events import Phase
from whist.table.tally import next_partner, tally
from whist.words.names import card_name, card_sign
from whist.words.narration import Narrator, had_honours
from whist.words.people import TallyWords
from whist.words.phones import AboutSeat, OnPhone, Turned
from whist.words.reasons import Listener
from whist.words.refusals import Refuse
from whist.words.table import OnTable, Summary, Tools

CARDS_UNTIL_TURN_UP_IS_TAKEN = 3
_LETTERS: tuple[messages.SeatCode, ...] = ("N", "E", "S", "W")


class HandStyle(NamedTuple):
    """How the screen sorts, colours and letters its cards, so that a phone's look the same."""

    settings: Callable[[], Settings]
    ink: Callable[[Suit, bool], str]  # of a suit, with or without four colours
    letters: Callable[[], Sequence[tuple[str, str]]]  # see words/letters.py


class PlayView:
    """Builds the `PlayReply` for one seat, in the language that is being spoken.

    Every card in it comes from that seat's own `Sight`.
    """

    def __init__(self, host: Host, you: Seat, feed: SeatFeed, style: HandStyle) -> None:
        assert host.session, "no hand has been dealt"
        self._host = host
        self._seating = host.seating
        self._session = host.session
        self._you = you
        self._feed = feed
        self._style = style
        self._sight = host.session.sight([you])
        self._narrator = Narrator(host.seating.name_at, [you], you)
        self._stand_in = host.seating.stand_in(you)
        self._is_your_turn = host.awaited is you and not host.paused and not self._stand_in

    def reply(self) -> PlayReply:
        sight = self._sight
        you = self._you
        hint = self._feed.hints.get(you)
        weighed = self._feed.weighed.get(you)
        listener = Listener(self._seating.name_at)
        dealt = hand_order(sight.dealt(you), sight.trump, self._style.settings())  # so that no suit changes place
        return PlayReply(
            n=self._feed.number,
            you=you.letter,
            turn=self._is_your_turn,
            status=self._status(),
            news=self._last_card(),
            seats=[self._chair(you.after(turns)) for turns in range(len(Seat))],
            sides=[self._side(you.side), self._side(you.side.other)],
            trump=self._trump(),
            hand=[self._held(card) for card in dealt if card in sight.held(you)],
            trick=self._played(self._trick_on_table()),
            last=self._played(sight.tricks[-1]) if sight.tricks else [],
            hint=CardNote(str(hint.card), f"{card_sign(hint.card)}  {hint.say(listener)}") if hint else None,
            weighed=CardNote(str(weighed.card), weighed.say()) if weighed else None,
            offers=list(self._offers()),
            summary=self._sheet(),
        )

    def _trick_on_table(self) -> Trick:
        """A finished trick lies there until the table has moved on from it."""
        sight = self._sight
        if sight.tricks and not sight.trick.cards and self._host.awaited is None:
            return sight.tricks[-1]
        return sight.trick

    def _ink(self, suit: Suit) -> str:
        return self._style.ink(suit, self._style.settings().four_colours)

    def _card(self, card: Card, label: str) -> CardView:
        return CardView(str(card), face=PACK.index(card), ink=self._ink(card.suit), label=label)

    def _held(self, card: Card) -> HeldCard:
        return HeldCard(**asdict(self._card(card, card_name(card))), why=self._why_not(card))

    def _why_not(self, card: Card) -> str:
        """Why that card may not be played now. Empty if it may."""
        if self._is_your_turn:
            refusal = self._session.refusal(self._you, Play(card))
            return refusal.say() if refusal else ""
        if self._host.paused:
            return Turned.PAUSED()
        if self._stand_in:
            return Turned.STOOD_IN()
        return Turned.NOT_YET() if self._sight.trick.turn is self._you else Refuse.OUT_OF_TURN()

    def _played(self, trick: Trick) -> list[PlayedCard]:
        played = []
        for seat, card in trick.plays:
            name = self._narrator.name(seat)
            winning = card == trick.best
            phrase = OnPhone.WINNING if winning else OnPhone.PLAYED
            view = self._card(card, phrase(name=name, card=card_name(card)))
            played.append(PlayedCard(**asdict(view), seat=seat.letter, name=name, winning=winning))
        return played

    def _chair(self, seat: Seat) -> ChairView:
        return ChairView(
            **asdict(sitter_view(self._seating, seat)),
            dealer=self._sight.dealer is seat,
            turn=not self._sight.over and self._sight.trick.turn is seat,
            away=self._seating.is_away(seat) and not self._seating.stand_in(seat),
        )

    def _side(self, side: Side) -> SideView:
        match = self._sight.match
        name = self._narrator.side(side)
        score = self._sight.score[side]
        won = self._sight.won[side]
        games = sum(game.winner is side for game in match.games)
        return SideView(
            name=name,
            score=score,
            target=OnTable.OF_TARGET(target=match.rules.target),
            won=won,
            tricks=OnPhone.TRICKS(won),
            games=OnTable.GAMES(games) if games and match.rules.rubber else "",
            label=OnPhone.SIDE(won, side=name, score=score, target=match.rules.target),
        )

    def _trump(self) -> TrumpView:
        trump = self._sight.trump
        turn_up = self._sight.turn_up
        turned = None
        if turn_up and len(self._sight.plays) < CARDS_UNTIL_TURN_UP_IS_TAKEN:
            turned = self._card(turn_up, OnPhone.TURNED(card=card_name(turn_up)))
        return TrumpView(
            suit=str(trump) if trump else None,
            ink=self._ink(trump) if trump else None,
            text=self._narrator.tell(TrumpTurned(trump, None)).headline,
            turned=turned,
        )

    def _status(self) -> str:
        sight = self._sight
        trick = self._trick_on_table()
        if self._host.paused:
            return Turned.PAUSED()
        if self._stand_in:
            return OnPhone.STANDING_IN(character=self._stand_in.shown_name)
        if self._is_your_turn and self._session.hint_is_wanted:
            return OnTable.THINKING()
        if self._is_your_turn:
            can_follow = any(card.suit == sight.trick.led for card in sight.held(self._you))
            return self._narrator.prompt(sight.trick, can_follow)
        if self._host.awaited is not None:
            return self._seating.waiting_for(self._host.awaited)
        if len(trick.cards) == len(Seat):
            return self._narrator.tell(TrickWon(trick)).headline
        if not sight.plays:
            return OnPhone.DEALING()
        if sight.trick.turn is self._you:
            return self._last_card()
        return OnPhone.TO_PLAY(name=self._narrator.name(sight.trick.turn))

    def _last_card(self) -> str:
        plays = [play for trick in (*self._sight.tricks[-1:], self._sight.trick) for play in trick.plays]
        return self._narrator.tell(CardPlayed(*plays[-1])).headline if plays else ""

    def _offers(self) -> Iterator[OfferButton]:
        host = self._host
        number = self._feed.number
        if self._stand_in:
            yield OfferButton(OnPhone.RETURN(), True, messages.ReturnMessage())
        if host.ways_on:
            for way in host.ways_on:
                yield OfferButton(way.label, not host.paused, messages.NextMessage(number, way))
            return
        if host.awaited is not None and self._seating.is_away(host.awaited) and not host.paused:
            label = AboutSeat.STAND_IN(character=self._seating.understudy(host.awaited).shown_name)
            yield OfferButton(label, True, messages.StandInMessage(number, _LETTERS[host.awaited]))
        elif self._session.options.gives_help and not self._stand_in:
            yield OfferButton(Tools.HINT(), self._can(Hint()), messages.HintMessage(number))
            if self._can(Finish()):
                yield OfferButton(OnPhone.FINISH(), True, messages.FinishMessage(number))
        if host.requests.can_give_back(self._you):
            yield OfferButton(OnPhone.GIVE_BACK(), True, messages.LeaveMessage())

    def _can(self, action: Hint | Finish) -> bool:
        return self._is_your_turn and not self._session.refusal(self._you, action)

    def _sheet(self) -> SheetView | None:
        if self._host.phase is Phase.TALLY:
            sheet = self._tally()
        elif self._host.phase is Phase.SUMMARY:
            sheet = self._summary()
        else:
            return None
        if self._host.paused:  # the sheet covers the status, which would say so
            sheet.lines.append(Turned.PAUSED())
        return sheet

    def _tally(self) -> SheetView:
        partner = next_partner(self._seating.players, self._you)
        return SheetView(
            headline=TallyWords.HEADING(),
            columns=[TallyWords.GAMES(), TallyWords.WON(), TallyWords.POINTS()],
            rows=[list(row) for row in tally(self._session.save)],
            total=False,
            lines=[TallyWords.YOUR_NEXT(name=self._seating.name_at(partner))],
        )

    def _summary(self) -> SheetView:
        match = self._sight.match
        result = match.sheet[-1]
        sides = (self._you.side, self._you.side.other)
        lines = [self._narrator.account(event, match) for event in match.outcome]
        figures = {Summary.TRICKS: result.tricks, Summary.TRICK_POINTS: result.odd_tricks}
        if had_honours(result):
            figures[Summary.HONOUR_POINTS] = result.honours
        figures[Summary.SCORE] = result.after
        return SheetView(
            headline=self._narrator.tell(match.outcome[-1]).headline,
            columns=[self._narrator.side(side) for side in sides],
            rows=[[label(), *(pair[side] for side in sides)] for label, pair in figures.items()],
            total=True,
            lines=[line for line in lines if line],
        )

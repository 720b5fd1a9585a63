"""The whole table as one phone is to show it, in its words. Every card in it comes from that seat's own `Sight`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from whist.engine import (
    PACK,
    Card,
    CardPlayed,
    Honours,
    RubberWon,
    Seat,
    Side,
    Suit,
    Trick,
    TrickWon,
    TrumpTurned,
)
from whist.model.cast import character_of
from whist.model.profile import EMBLEMS, PORTRAITS
from whist.model.settings import Settings
from whist.net.game import Game
from whist.net.messages import Json
from whist.net.requests import SeatRequest
from whist.net.seats import Seats
from whist.table.actions import Finish, Hint, Play
from whist.table.tally import came_from, tally
from whist.words.names import SIGNS, card_name, card_sign, seat_name
from whist.words.narration import Narrator
from whist.words.people import TallyWords
from whist.words.phones import AboutSeat, AtPhones, OnPhone, PageLabel, SeatIs, Turned
from whist.words.refusals import Refuse
from whist.words.table import LastTrickPage, OnTable, Summary, Tools


class HandStyle(NamedTuple):
    """So that a hand on a phone is held and coloured like one on the screen."""

    settings: Callable[[], Settings]
    order: Callable[[Iterable[Card], Suit | None, Settings], list[Card]]
    ink: Callable[[Suit, bool], str]
    letters: Callable[[], Sequence[tuple[str, str]]] = tuple  # see words/letters.py


def labels() -> Json:
    shared = {"last_trick": Tools.LAST_TRICK, "dealer": OnTable.DEALER, "last_heading": LastTrickPage.HEADING}
    return {"words": {each.name.lower(): each() for each in PageLabel} | {key: say() for key, say in shared.items()}}


def table_for(
    you: Seat | None, borrowed: Seat | None, request: SeatRequest | None, seats: Seats, look: HandStyle
) -> Json:
    """A phone with no seat is told only who sits where, even if it has asked for one."""
    if you is not None and seats.game and you in seats.game.sights:
        return _View(you, seats, seats.game, look).table()
    places = []
    for seat in Seat:
        may_ask = you is None and seats.may_be_asked_for(seat) and not seats.are_fixed
        yours, asked = seat in (you, borrowed), request is not None and request.seat is seat
        places.append(_place(seat, seats, yours=yours, asked=asked) | {"open": yours or may_ask or seats.is_free(seat)})
    person, status = None, ""
    if you is not None:
        person, status = seats.players[you], OnPhone.SEATED(seat=seat_name(you))
    elif request:
        waiting = OnPhone.ASKED if request.holder.is_person else OnPhone.ASKED_OR_WAIT
        person, status = request.person, waiting(number=request.number)
    elif not any(place["open"] for place in places):
        status = OnPhone.FULL()
    elif not any(map(seats.is_free, Seat)):
        status = OnPhone.ASK_FOR_ONE()
    return {
        "stage": "seats",
        "you": None if you is None else you.letter,
        "asked": request and request.seat.letter,
        "seats": places,
        "status": status,
        "welcome": seats.names.welcome(person) if person else "",
        "profiles": seats.names.to_pick(),
    }


def name_at(seat: Seat, seats: Seats) -> str:
    return seats.players[seat].shown_name or seat_name(seat)


def _sitter(seat: Seat, seats: Seats) -> Json:
    player = seats.stand_in(seat) or seats.players[seat]
    name, portrait = name_at(seat, seats), character_of(player) or (player.cameo if player.cameo in PORTRAITS else "")
    initial = "" if portrait else SIGNS[Suit(player.cameo)] if player.cameo in EMBLEMS else name[:1].upper()
    return {"seat": seat.letter, "name": name, "cameo": portrait or "guest", "initial": initial}


def _place(seat: Seat, seats: Seats, *, yours: bool, asked: bool) -> Json:
    place = _sitter(seat, seats) | {"title": seat_name(seat)}
    if seats.is_free(seat):
        label, note = OnPhone.FREE_SEAT(seat=seat_name(seat)), SeatIs.OR_CHARACTER(name=place["name"])
        return place | {"name": SeatIs.FREE(), "note": note, "label": label, "free": True}
    note = SeatIs.YOURS() if yours else SeatIs.ASKED_FOR() if asked else seats.describe(seat)
    label = OnPhone.SEAT(seat=seat_name(seat), who=place["name"], state=note)
    return place | {"note": note, "label": label, "free": False}


class _View:
    def __init__(self, you: Seat, seats: Seats, game: Game, look: HandStyle) -> None:
        self.you, self.seats, self.game, self.look = you, seats, game, look
        self.sight = game.sights[you]
        self.narrator = Narrator(lambda seat: name_at(seat, seats), [you], you)
        self.on_turn = game.awaited is you and not game.paused and not seats.stand_in(you)

    def table(self) -> Json:
        sight, game, you = self.sight, self.game, self.you
        # A finished trick lies there until the table has moved on from it.
        lying = sight.tricks[-1] if sight.tricks and not sight.trick.cards and game.awaited is None else sight.trick
        hint, weighed = game.hints.get(you), game.weighed.get(you)
        return {
            "stage": "play",
            "n": game.number,
            "you": you.letter,
            "turn": self.on_turn,
            "status": self._status(lying),
            "news": self._news(),
            "seats": [self._chair(you.after(turns)) for turns in range(4)],
            "sides": [self._side(side) for side in (you.side, you.side.other)],
            "trump": self._trump(),
            "hand": [
                self._held(card)
                for card in self.look.order(sight.dealt(you), sight.trump, self.look.settings())
                if card in sight.held(you)
            ],
            "trick": self._trick(lying),
            "last": self._trick(sight.tricks[-1]) if sight.tricks else [],
            "hint": hint and {"card": str(hint.card), "text": f"{card_sign(hint.card)}  {hint.say()}"},
            "weighed": weighed and {"card": str(weighed.card), "text": weighed.say()},
            "offers": list(self._offers()),
            "summary": self._sheet() if game.ways_on and sight.over else None,
        }

    def _card(self, card: Card) -> Json:
        ink = self.look.ink(card.suit, self.look.settings().four_colours)
        return {"card": str(card), "face": PACK.index(card), "ink": ink, "label": card_name(card)}

    def _held(self, card: Card) -> Json:
        """`why` it may not be played now, if it may not."""
        if self.on_turn:
            refusal = self.game.session.refusal(self.you, Play(card))
            why = refusal.say() if refusal else ""
        elif self.game.paused or self.seats.stand_in(self.you):
            why = Turned.PAUSED() if self.game.paused else Turned.STOOD_IN()
        else:
            why = Turned.NOT_YET() if self.sight.trick.turn is self.you else Refuse.OUT_OF_TURN()
        return self._card(card) | {"why": why}

    def _trick(self, trick: Trick) -> list[Json]:
        def played(seat: Seat, card: Card) -> Json:
            name, winning = self.narrator.name(seat), card == trick.best
            label = (OnPhone.WINNING if winning else OnPhone.PLAYED)(name=name, card=card_name(card))
            return self._card(card) | {"seat": seat.letter, "name": name, "winning": winning, "label": label}

        return [played(seat, card) for seat, card in trick.plays]

    def _chair(self, seat: Seat) -> Json:
        sight, away = self.sight, self.seats.is_away(seat) and not self.seats.stand_in(seat)
        turn = not sight.over and sight.trick.turn is seat
        return _sitter(seat, self.seats) | {"dealer": sight.dealer is seat, "turn": turn, "away": away}

    def _side(self, side: Side) -> Json:
        match, name = self.sight.match, self.narrator.side(side)
        score, won = self.sight.score[side], self.sight.won[side]
        games = sum(game.winner is side for game in match.games) * match.rules.rubber
        return {
            "name": name,
            "score": score,
            "target": OnTable.OF_TARGET(target=match.rules.target),
            "won": won,
            "tricks": OnPhone.TRICKS(won),
            "games": OnTable.GAMES(games) if games else "",
            "label": OnPhone.SIDE(won, side=name, score=score, target=match.rules.target),
        }

    def _trump(self) -> Json:
        trump, turned = self.sight.trump, self.sight.turn_up if len(self.sight.plays) < 3 else None
        return {
            "suit": trump and str(trump),
            "ink": trump and self.look.ink(trump, self.look.settings().four_colours),
            "text": self.narrator.tell(TrumpTurned(trump, None)).headline,
            "turned": turned and self._card(turned) | {"label": OnPhone.TURNED(card=card_name(turned))},
        }

    def _status(self, lying: Trick) -> str:
        sight, game, turn = self.sight, self.game, self.sight.trick.turn
        if game.paused:
            return Turned.PAUSED()
        if stand_in := self.seats.stand_in(self.you):
            return OnPhone.STANDING_IN(character=stand_in.shown_name)
        if self.on_turn:
            can_follow = any(card.suit == sight.trick.led for card in sight.held(self.you))
            return OnTable.THINKING() if game.session.hint_is_wanted else self.narrator.prompt(sight.trick, can_follow)
        if game.awaited is not None:
            return waiting_for(game.awaited, self.seats)
        if len(lying.cards) == 4:
            return self.narrator.tell(TrickWon(lying)).headline
        if not sight.plays:
            return OnPhone.DEALING()
        return self._news() if turn is self.you else OnPhone.TO_PLAY(name=self.narrator.name(turn))

    def _news(self) -> str:
        """The last card played, for a screen reader."""
        plays = [play for trick in (*self.sight.tricks[-1:], self.sight.trick) for play in trick.plays]
        return self.narrator.tell(CardPlayed(*plays[-1])).headline if plays else ""

    def _offers(self) -> Iterator[Json]:
        """Each is a button, and the message that it sends."""
        game, session, you = self.game, self.game.session, self.you

        def offer(label: str, kind: str, ready: object = True, **fields: object) -> Json:
            return {"label": label, "ready": bool(ready), "message": {"type": kind, "n": game.number, **fields}}

        if self.seats.stand_in(you):
            yield {"label": OnPhone.RETURN(), "ready": True, "message": {"type": "return"}}
        if game.ways_on:
            yield from (offer(way(), "next", not game.paused, way=way.name.lower()) for way in game.ways_on)
        elif game.awaited is not None and self.seats.is_away(game.awaited) and not game.paused:
            label = AboutSeat.STAND_IN(character=self.seats.understudy(game.awaited).shown_name)
            yield offer(label, "stand-in", seat=game.awaited.letter)
        elif session.options.gives_help and not self.seats.stand_in(you):
            yield offer(Tools.HINT(), "hint", self.on_turn and not session.refusal(you, Hint()))
            if self.on_turn and not session.refusal(you, Finish()):
                yield offer(OnPhone.FINISH(), "finish")
        if self.seats.may_give_back(you) and not game.ways_on:
            yield {"label": OnPhone.GIVE_BACK(), "ready": True, "message": {"type": "leave"}}

    def _sheet(self) -> Json:
        """It covers the status, so it says itself why nobody can go on."""
        sheet = self._evening() if TallyWords.CHANGE in self.game.ways_on else self._summary()
        sheet["lines"] += [Turned.PAUSED()] * self.game.paused
        return sheet

    def _evening(self) -> Json:
        now_at = came_from(self.seats.players)
        partner = now_at[Seat(now_at.index(self.you)).partner]
        return {
            "headline": TallyWords.HEADING(),
            "columns": [TallyWords.GAMES(), TallyWords.WON(), TallyWords.POINTS()],
            "rows": tally(self.game.session.save),
            "total": False,
            "lines": [TallyWords.YOUR_NEXT(name=name_at(partner, self.seats))],
        }

    def _summary(self) -> Json:
        match, sides, lines = self.sight.match, (self.you.side, self.you.side.other), []
        result = match.sheet[-1]
        for event in match.outcome:
            headline, _, account = self.narrator.tell(event)
            lines.append(self.narrator.rubber_sum(event, match.games) if isinstance(event, RubberWon) else account)
        rows = {OnPhone.TRICKS_TAKEN: result.tricks, Summary.TRICK_POINTS: result.odd_tricks}
        if match.rules.honours is not Honours.OFF:
            rows[Summary.HONOUR_POINTS] = result.honours
        rows[Summary.SCORE] = result.after
        return {
            "headline": headline,
            "columns": list(map(self.narrator.side, sides)),
            "total": True,
            "rows": [[label(), *(pair[side] for side in sides)] for label, pair in rows.items()],
            "lines": list(filter(None, lines)),
        }


def waiting_for(seat: Seat, seats: Seats) -> str:
    phrase = AtPhones.FREED if seats.is_freed(seat) else AtPhones.AWAY if seats.is_away(seat) else AtPhones.WAITING
    return phrase(name=name_at(seat, seats), seat=seat_name(seat))

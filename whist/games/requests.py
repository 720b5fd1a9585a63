"""The bot protocol for German and nomination whist. Nothing in a request is trusted. See docs/players.md."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from whist.engine import Card, Suit
from whist.engine.cards import NO_TRUMPS
from whist.games.choice import MoveChoice
from whist.games.german.rules import CARDS, GermanRules
from whist.games.moves import Bid
from whist.games.nomination.rules import NominationRules
from whist.games.public_hand import PublicHand
from whist.games.view import GameView
from whist.words.games.for_programs import BadRequest

Cards = Annotated[list[str], Meta(max_length=52)]


class Request(Struct, kw_only=True):
    """What a request has in both games."""

    seat: int
    dealer: int
    trump: str
    hand: Cards
    plays: Cards


class NominationRequest(Request, kw_only=True):
    """A request for a bid or a card in nomination whist."""

    players: int
    cards: Annotated[int, Meta(ge=1, le=7)]
    bids: list[int]
    turn_up: str | None = None
    dealer_restricted: bool = True
    misses_score: bool = True


class GermanRequest(Request, kw_only=True):
    """A request for a card in German whist."""

    shown: Cards
    drawn: Cards


def read_request(request: dict[str, Any]) -> GameView:
    """The position in `request`, or a ValueError that says why it is malformed or could not arise."""
    if request["game"] == NominationRules.name:
        return _nomination(msgspec.convert(request, NominationRequest))
    if request["game"] == GermanRules.name:
        return _german(msgspec.convert(request, GermanRequest))
    raise ValueError(BadRequest.GAME.format(game=request["game"]))


def write_reply(choice: MoveChoice) -> dict[str, Any]:
    if isinstance(choice.move, Bid):
        return {"bid": choice.move.tricks, "reason": choice.reason()}
    return {"card": str(choice.move), "reason": choice.reason()}


def _nomination(request: NominationRequest) -> GameView:
    rules = NominationRules(
        request.players, dealer_restricted=request.dealer_restricted, misses_score=request.misses_score
    )
    trump = None if request.trump == NO_TRUMPS else _suit(request.trump)
    turn_up = None if request.turn_up is None else Card.parse(request.turn_up)
    _require(not turn_up or turn_up.suit == trump, BadRequest.TURN_UP.format(card=turn_up))
    hand = _cards(request.hand)
    plays = _cards(request.plays)
    _require_once([*hand, *plays, *filter(None, [turn_up])])
    public = _dealt(request, rules.players, request.cards).with_trumps(trump, turn_up)
    public = replace(public, bids=(None,) * rules.players)
    for bid in request.bids:
        _require(public.is_bidding, BadRequest.TOO_MANY_BIDS)
        _require(0 <= bid <= request.cards and bid != rules.barred_bid(public), BadRequest.BID.format(bid=bid))
        public = public.after(Bid(bid))
    _require(not (plays and public.is_bidding), BadRequest.PLAYED_EARLY)
    for card in plays:
        _require(public.turn is not None, BadRequest.TOO_MANY_PLAYS)
        public = public.after(card)
    later = [(request.seat, card) for card in hand]
    for trick in (public.trick, *reversed(public.tricks)):
        for seat, card in trick.plays:
            held_the_suit = any(who == seat and other.suit == trick.led for who, other in later)
            _require(card.suit == trick.led or not held_the_suit, BadRequest.REVOKE.format(seat=seat, card=card))
        later += trick.plays
    return _on_turn(GameView(rules, public, request.seat, tuple(sorted(hand))))


def _german(request: GermanRequest) -> GameView:
    rules = GermanRules()
    hand = _cards(request.hand)
    plays = _cards(request.plays)
    shown = _cards(request.shown)
    drawn = _cards(request.drawn)
    _require_once([*hand, *plays])
    _require_once([*shown, *drawn])
    turned = min(CARDS, len(plays) // 2 + 1)
    _require(len(shown) == turned, BadRequest.SHOWN.format(given=len(shown), turned=turned))
    _require(shown[0].suit == _suit(request.trump), BadRequest.FIRST_SHOWN.format(card=shown[0]))
    public = rules.opening(_dealt(request, rules.players, CARDS), (), shown)
    for card in plays:
        public = public.after(card)
        if public.stock and not public.trick.plays:
            public = public.after_draw(next(iter(shown[len(public.tricks) :]), None))
    view = _on_turn(GameView(rules, public, request.seat, tuple(sorted(hand)), tuple(drawn)))
    _check_draws(view)
    return view


def _check_draws(view: GameView) -> None:
    """Undo the hand trick by trick, for each card from the stock must have been with whoever drew it."""
    public = view.public
    lost = [trick.winner != view.seat for trick in public.tricks[:CARDS]].count(True)
    _require(len(view.drawn) == lost, BadRequest.DRAWN.format(given=len(view.drawn), lost=lost))
    _require(public.face_up not in (*view.hand, *public.plays), BadRequest.ON_STOCK.format(card=public.face_up))
    own = set(view.hand)
    drawn = list(view.drawn)
    for number, trick in reversed(list(enumerate((*public.tricks, public.trick)))):
        if number < min(CARDS, len(public.tricks)):
            face_up = public.shown[number]
            taken = face_up if trick.winner == view.seat else drawn.pop()
            _require(taken in own, BadRequest.TAKEN.format(card=taken))
            own.remove(taken)
            is_elsewhere = face_up in own or face_up in public.plays[: 2 * number + 2]
            _require(not is_elsewhere, BadRequest.FACE_UP.format(card=face_up, trick=number + 1))
        for seat, card in trick.plays:
            if seat == view.seat:
                own.add(card)
                _require(card in trick.legal(tuple(own)), BadRequest.REVOKE.format(seat=seat, card=card))


def _dealt(request: Request, players: int, cards: int) -> PublicHand:
    for name, seat in (("seat", request.seat), ("dealer", request.dealer)):
        _require(0 <= seat < players, BadRequest.SEAT.format(field=name, last=players - 1, seat=seat))
    return PublicHand.dealt(request.dealer, (cards,) * players)


def _on_turn(view: GameView) -> GameView:
    public = view.public
    _require(public.turn is not None, BadRequest.OVER)
    _require(public.turn == view.seat, BadRequest.TURN.format(turn=public.turn, seat=view.seat))
    held = public.held[view.seat]
    _require(len(view.hand) == held, BadRequest.HAND.format(given=len(view.hand), held=held))
    return view


def _cards(texts: list[str]) -> list[Card]:
    return [Card.parse(text) for text in texts]


def _suit(letter: str) -> Suit:
    _require(letter in tuple(Suit), BadRequest.TRUMP.format(letter=letter))
    return Suit(letter)


def _require_once(cards: Iterable[Card]) -> None:
    for card, count in Counter(cards).items():
        _require(count == 1, BadRequest.TWICE.format(card=card))


def _require(holds: bool, cause: str) -> None:
    if not holds:
        raise ValueError(cause)

"""Views and advice as JSON, for the bot protocol and the worker. Nothing that is read is trusted."""

from collections import Counter
from functools import reduce
from typing import Any

from whist.ai.advice import Advice, Decision, Value
from whist.engine import PACK, Card, Deal, Hand, Honours, Rules, Seat, SeatView, Suit, Trumps
from whist.engine.cards import NO_TRUMPS
from whist.engine.rules import TARGETS
from whist.engine.seats import Pair
from whist.words.reasons import Reason
from whist.words.why import Why

Json = dict[str, Any]


def write_view(view: SeatView) -> Json:
    """`view` as a request of the bot protocol."""
    request: Json = {
        "seat": view.seat.letter,
        "dealer": view.dealer.letter,
        "trump": view.trump or NO_TRUMPS,
        "turn_up": str(view.turn_up) if view.turn_up else None,
        "hand": [str(card) for card in view.hand],
        "plays": [str(card) for card in view.plays],
        "score": list(view.score),
    }
    if rules := view.rules:
        request |= {"target": rules.target, "honours": rules.honours, "rubber": rules.rubber, "trumps": rules.trumps}
    return request


def read_view(request: object) -> SeatView:
    """The position in `request`, or a ValueError that says why it is malformed or could not arise."""
    if not isinstance(request, dict):
        raise ValueError("a request must be a JSON object")
    for field in ("seat", "dealer", "turn_up", "hand", "plays"):
        if field not in request:
            raise ValueError(f"the field {field!r} is missing")
    trump, turn_up = _trump_and_turn_up(request)
    seat = _seat(request, "seat")
    dealer = _seat(request, "dealer")
    hand = _cards(request, "hand")
    plays = _cards(request, "plays")
    score, rules = _score_and_rules(request)
    view = SeatView(seat, dealer, trump, turn_up, hand, plays, score, rules)
    _check_possible(view)
    return view


def write_advice(advice: Advice) -> Json:
    """`advice` as a reply of the bot protocol."""
    reply: Json = {"card": str(advice.card), "reason": advice.reason}
    if advice.values:
        reply["values"] = [{**value._asdict(), "card": str(value.card)} for value in advice.values]
    return reply


def write_decision(decision: Decision) -> Json:
    """`decision` as the worker's reply, with its reason still in no language."""
    values = [(str(card), tricks, error) for card, tricks, error in decision.values]
    why = list(map(_write_sentence, decision.reason.sentences))
    return {"card": str(decision.card), "why": why, "values": values, "edge": decision.edge}


def read_decision(reply: Json) -> Decision:
    """The inverse of `write_decision`."""
    values = tuple(Value(Card.parse(card), tricks, error) for card, tricks, error in reply["values"])
    reason = reduce(Reason.then, map(_read_sentence, reply["why"]))
    return Decision(_card(reply["card"], "card"), reason, values, reply["edge"])


def write_hand(hand: Hand) -> Json:
    """A whole hand, with all four seats' cards, for the worker to survey."""
    deal = hand.deal
    hands = [list(map(str, cards)) for cards in deal.hands]
    return write_view(SeatView.of(hand, hand.turn)) | {"hands": hands}


def read_hand(request: Json) -> Hand:
    """The inverse of `write_hand`."""
    hands = tuple(tuple(map(Card.parse, cards)) for cards in request["hands"])
    return Hand.start(Deal(hands, _seat(request, "dealer"), *_trump_and_turn_up(request)), _cards(request, "plays"))


def _write_sentence(sentence: Reason) -> Json:
    cards = list(map(str, (sentence.card, *sentence.others)))
    return {"kind": sentence.kind.name, "cards": cards, "seat": sentence.seat, "length": sentence.length}


def _read_sentence(said: Json) -> Reason:
    card, *others = _cards(said, "cards")
    seat = None if said["seat"] is None else Seat(said["seat"])
    return Reason(Why[said["kind"]], card, tuple(others), seat, said["length"])


def _trump_and_turn_up(request: Json) -> tuple[Suit | None, Card | None]:
    named = request.get("trump")
    if request["turn_up"] is not None:
        turn_up = _card(request["turn_up"], "turn_up")
        if named == NO_TRUMPS:
            raise ValueError(f"turn_up must be null where there are no trumps, not {turn_up}")
        return turn_up.suit, turn_up
    if named not in (*Suit, NO_TRUMPS):
        raise ValueError(f"turn_up: None is not a card, so trump must be S, H, D, C or N, not {named!r}")
    return None if named == NO_TRUMPS else Suit(named), None


def _seat(request: Json, field: str) -> Seat:
    try:
        return Seat.parse(request[field])
    except ValueError as error:
        raise ValueError(f"{field}: {error}") from None


def _card(text: Any, field: str) -> Card:
    try:
        return Card.parse(text)
    except ValueError as error:
        raise ValueError(f"{field}: {error}") from None


def _cards(request: Json, field: str) -> tuple[Card, ...]:
    if not isinstance(request[field], list):
        raise ValueError(f"{field} must be a list of cards")
    return tuple(_card(text, field) for text in request[field])


def _score_and_rules(request: Json) -> tuple[Pair, Rules | None]:
    """The score and the rules. Without a target there is no game to play for, only tricks."""
    score = request.get("score")
    target = request.get("target")
    honours = request.get("honours")
    trumps = request.get("trumps")
    if target is not None and (type(target) is not int or target not in TARGETS):
        raise ValueError(f"target must be 5, 7, 9 or 10, not {target!r}")
    if honours is not None and honours not in tuple(Honours):
        raise ValueError(f"honours must be off, capped or full, not {honours!r}")
    if score is None:
        score = [0, 0]
    if not isinstance(score, list) or len(score) != 2 or any(type(n) is not int or n < 0 for n in score):
        raise ValueError(f"score must be two whole numbers, North-South then East-West, not {score!r}")
    if target is None:
        return (score[0], score[1]), None
    if max(score) >= target:
        raise ValueError(f"the score {score[0]}-{score[1]} has already reached the target of {target}")
    # A program may have a field of its own by that name, which has always been passed over.
    trumps = trumps if trumps in tuple(Trumps) else Trumps.TURNED
    return (score[0], score[1]), Rules(target, honours or Honours.OFF, request.get("rubber") is True, trumps)


def _check_possible(view: SeatView) -> None:
    """Raise ValueError unless some deal and legal play lead to `view`."""
    for card, count in Counter(view.hand + view.plays).items():
        if count > 1:
            raise ValueError(f"{card} appears twice in the hand and the plays")
    if len(view.plays) == len(PACK):
        raise ValueError("the hand is over: all 52 cards have been played")
    if view.trick.turn != view.seat:
        raise ValueError(f"it is {view.trick.turn.label}'s turn, not {view.seat.label}'s")
    if len(view.hand) != 13 - len(view.tricks):
        raise ValueError(f"the hand has {len(view.hand)} cards, but should have {13 - len(view.tricks)}")

    voids: set[tuple[Seat, Suit]] = set()
    room = dict.fromkeys(Seat, 13)
    holders = dict.fromkeys(view.hand, view.seat)
    for trick in (*view.tricks, view.trick):
        for seat, card in trick.plays:
            if (seat, card.suit) in voids:
                raise ValueError(f"{seat.label} revoked: {card} was played after showing out of {card.suit.plural}")
            if card.suit is not trick.cards[0].suit:
                voids.add((seat, trick.cards[0].suit))
            holders[card] = seat
            room[seat] -= 1
    for card in view.hand:
        if (view.seat, card.suit) in voids:
            raise ValueError(f"{view.seat.label} revoked: {card} is held after showing out of {card.suit.plural}")

    others = [seat for seat in Seat if seat != view.seat]
    places = {card: {s for s in others if (s, card.suit) not in voids} for card in PACK if card not in holders}
    if view.turn_up:
        places[view.turn_up] = places.get(view.turn_up, set()) & {view.dealer}
        if not places[view.turn_up] and holders.get(view.turn_up) != view.dealer:
            raise ValueError(f"the turn-up {view.turn_up} must belong to the dealer, {view.dealer.label}")
    # Hall's condition: no group of seats may be left with more cards than it has room for.
    for bits in range(8):
        group = {seat for bit, seat in enumerate(others) if bits >> bit & 1}
        confined = sum(seats <= group for card, seats in places.items() if card not in holders)
        if confined > sum(room[seat] for seat in group):
            raise ValueError("no deal fits these plays: somebody who showed out of a suit must have revoked")

"""How often what the cards have told is so in the real deal: python -m tools.reasons --signals"""

from collections import Counter
from collections.abc import Callable, Iterable

from tools.reasons.facts import Deal
from whist.engine import Card, Hand, Seat, SeatView
from whist.engine.cards import ACE, KNAVE, QUEEN
from whist.features.coach.signals import signals
from whist.model.cast import CHARACTERS
from whist.model.player import Player
from whist.words.coach.signals import Signal, Told


def _dealt(d: Deal, s: Signal) -> list[Card]:
    return sorted((card for card in d.hand.deal.hands[s.seat] if card.suit is s.cards[0].suit), reverse=True)


def _ranks(d: Deal, s: Signal) -> set[int]:
    return {card.rank for card in d.has(s.seat, s.cards[0].suit)}


def _meant_call(d: Deal, s: Signal) -> bool:
    return sum(card.suit is d.trump for card in d.hand.deal.hands[s.seat]) >= 4


TRUTHS: dict[Told, Callable[[Deal, Signal], object]] = {
    Told.CALL: _meant_call,
    Told.OWN_CALL: _meant_call,
    Told.LONG_TRUMPS: lambda d, s: s.cards[0].suit is d.trump and len(_dealt(d, s)) >= 5,
    Told.FOURTH_BEST: lambda d, s: len(_dealt(d, s)) >= 4,
    Told.KING_LEAD: lambda d, s: _ranks(d, s) & {ACE, QUEEN},
    Told.KING_FROM: lambda d, s: s.cards[1].rank in _ranks(d, s),
    Told.QUEEN_LEAD: lambda d, s: KNAVE in _ranks(d, s),
    Told.COULD_NOT_BEAT: lambda d, s: max(_ranks(d, s), default=0) < s.cards[0].rank,
    Told.CHEAPEST: lambda d, s: s.cards[1].rank not in _ranks(d, s),
    Told.DID_NOT_RUFF: lambda d, s: not d.has(s.seat, d.trump),
    Told.VOID: lambda d, s: not d.has(s.seat, s.suits[0]),
    Told.VOIDS: lambda d, s: not any(d.has(s.seat, suit) for suit in s.suits),
    Told.HAS_THE_REST: lambda d, s: len(d.has(s.seat, s.suits[0])) == len(d.out(s.suits[0])) == s.number,
    Told.TURN_UP: lambda d, s: s.cards[0].rank in _ranks(d, s),
}


def tally(hands: Iterable[Hand], player: str) -> Counter[tuple[Told, bool]]:
    """By kind, the true and the false, as told to the seat on turn. Each is counted once a deal."""
    players = [CHARACTERS.get(player) or Player("", player)] * len(Seat)
    found: dict[object, tuple[Told, bool]] = {}
    for hand in hands:
        deal = Deal(hand)
        for signal in signals(SeatView.of(hand, hand.turn), players, public=False):
            found.setdefault((hand.deal, signal), (signal.kind, bool(TRUTHS[signal.kind](deal, signal))))
    return Counter(found.values())

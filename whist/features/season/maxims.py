"""The maxims that an evening may ask for. Each applies only where the case is plain, on what one seat knows."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from whist.ai.leads import trumps_for_partner
from whist.ai.manners import has_strong_suit
from whist.ai.memory import Memory
from whist.engine import Card, SeatView
from whist.engine.cards import KING, KNAVE, TEN
from whist.table.claims import rest_is_certain
from whist.words.season import Maxim

IN_FOLLOWING = Maxim.WIN_CHEAPLY, Maxim.SPARE_PARTNER, Maxim.LOSE_CHEAPLY, Maxim.SECOND_LOW, Maxim.THIRD_HIGH


class DueMaxim(NamedTuple):
    """A maxim that bears on a turn, and the cards that keep it. There is always a legal card that does not."""

    maxim: Maxim
    cards: list[Card]


def maxim_for(view: SeatView, maxims: Collection[Maxim]) -> DueMaxim | None:
    """The one of `maxims` that bears on this turn, if any."""
    memory = Memory(view)
    for maxim, cards_that_keep in _KEEPING.items():
        cards = cards_that_keep(memory) if maxim in maxims else []
        if 0 < len(cards) < len(view.legal):
            return DueMaxim(maxim, cards)
    return None


def maxim_due(view: SeatView, maxims: Collection[Maxim]) -> DueMaxim | None:
    """The same, but none counts once the rest is certain, as the cards may then play themselves."""
    return None if rest_is_certain(view) else maxim_for(view, maxims)


# Each of these gives the cards that keep its maxim, or none if the maxim does not apply.


def _win_cheaply(memory: Memory) -> list[Card]:
    winners = _winners(memory)
    if memory.position != 3 or memory.partner_is_winning or not winners:
        return []
    may_hold_up = memory.trump is None and winners[0].rank >= KING
    return [] if may_hold_up else memory.equals(winners[0])


def _spare_partner(memory: Memory) -> list[Card]:
    if not memory.partner_has_it or memory.trump is None:  # without trumps it can be right to overtake
        return []
    return [card for card in memory.view.legal if not memory.beats(card)]


def _lose_cheaply(memory: Memory) -> list[Card]:
    held = _suit_led(memory)
    if not held or memory.beats(held[0]) or held[0].rank < KNAVE or memory.trump is None:
        return []
    return [card for card in held if card.rank < KNAVE]


def _second_low(memory: Memory) -> list[Card]:
    held = _suit_led(memory)
    if memory.position != 1 or not held or held[0].rank < KNAVE or memory.trick.best.rank >= TEN:
        return []
    suit = held[0].suit
    is_first_round = not memory.leaders[suit] and suit is not memory.trump
    has_touching_honours = len(memory.equals(held[0])) > 1
    if has_touching_honours or not memory.may_hold(memory.me.left, suit):
        return []
    if memory.is_master(held[0]) and not is_first_round:
        return []
    return [card for card in held if card.rank < TEN]


def _third_high(memory: Memory) -> list[Card]:
    held = _suit_led(memory)
    if memory.position != 2 or not held or held[0].rank < TEN or not memory.beats(held[0]):
        return []
    if not memory.may_hold(memory.me.left, held[0].suit):
        return []
    best = memory.trick.best
    if memory.partner_is_winning and (best.rank >= TEN or memory.above(best) <= 1):
        return []
    # Any honour that heads the trick will do, as a finesse is a matter of judgement.
    high = [card for card in _winners(memory) if card.rank >= TEN or memory.above(card) <= 1]
    return sorted({equal for card in high for equal in memory.equals(card)})


def _lead_trumps(memory: Memory) -> list[Card]:
    due = len(memory.trumps) >= 5 or trumps_for_partner(memory)
    return memory.trumps if due and _is_first_lead(memory) and memory.opponents_may_have_trumps else []


def _return_suit(memory: Memory) -> list[Card]:
    suit = next((trick.led for trick in memory.view.tricks if trick.leader is memory.partner), None)
    if memory.trump is None:
        return []
    if not suit or suit is memory.trump or memory.opener(suit) is not memory.partner or not _is_first_lead(memory):
        return []
    ruffed = any(memory.can_ruff(seat, suit) for seat in (*memory.opponents, memory.partner))
    return [] if ruffed or has_strong_suit(memory, besides=suit) or _lead_trumps(memory) else memory.held[suit]


def _long_suit(memory: Memory) -> list[Card]:
    tricks = memory.view.tricks
    if memory.position or len(tricks) > 4 or any(trick.leader.side is memory.me.side for trick in tricks):
        return []
    long = [suit for suit in memory.plain_suits if len(memory.held[suit]) >= 4 and not memory.leaders[suit]]
    if memory.trump is None and any(seat is memory.me for seat, suit in memory.played if len(memory.held[suit]) >= 3):
        return []  # without trumps, a long suit that somebody else has opened may be as good
    return [] if _lead_trumps(memory) else [card for suit in long for card in memory.held[suit]]


def _lead_high(memory: Memory) -> list[Card]:
    """Only the small cards of a suit that is headed by its best card, or by two touching honours, break it."""
    if memory.position or memory.trump is None:
        return []
    underleads = [card for suit in memory.plain_suits for card in _under_the_top(memory, memory.held[suit])]
    return [card for card in memory.view.legal if card not in underleads]


def _under_the_top(memory: Memory, held: list[Card]) -> list[Card]:
    top = memory.equals(held[0])
    suit = held[0].suit
    is_a_winner = memory.is_master(held[0]) and bool(memory.leaders[suit])
    is_a_sequence = len(top) > 1 and held[0].rank >= KING
    if memory.can_ruff(memory.partner, suit) or not (is_a_winner or is_a_sequence):
        return []
    return [card for card in held if card not in top]


def _winners(memory: Memory) -> list[Card]:
    """The legal cards that would head the trick, from the lowest."""
    return [card for card in memory.view.legal if memory.beats(card)]


def _suit_led(memory: Memory) -> list[Card]:
    """The cards held in the suit that was led, from high to low."""
    return memory.held[memory.trick.led] if memory.position else []


def _is_first_lead(memory: Memory) -> bool:
    return not memory.position and all(trick.leader is not memory.me for trick in memory.view.tricks)


_KEEPING: dict[Maxim, Callable[[Memory], list[Card]]] = {
    Maxim.WIN_CHEAPLY: _win_cheaply,
    Maxim.SPARE_PARTNER: _spare_partner,
    Maxim.SECOND_LOW: _second_low,
    Maxim.THIRD_HIGH: _third_high,
    Maxim.LOSE_CHEAPLY: _lose_cheaply,
    Maxim.LEAD_TRUMPS: _lead_trumps,
    Maxim.RETURN_SUIT: _return_suit,
    Maxim.LONG_SUIT: _long_suit,
    Maxim.LEAD_HIGH: _lead_high,
}
